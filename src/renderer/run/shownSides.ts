import type { Collision } from '../../physics/collision'

type Side = 'before' | 'after'

/**
 * The sides of a collision whose velocities may be shown. Hidden results leave only what came before the
 * first, since the balls bring to any later collision the result of an earlier one.
 */
export function shownSides({ number }: Collision, concealed: boolean): readonly Side[] {
  if (!concealed) return ['before', 'after']
  return number === 1 ? ['before'] : []
}
