import { originOf, type Reference } from '../../../physics/measure/reference'
import type { Scene, SceneBalls } from '../../../physics/scene'
import { add, scale, subtract, type Vector } from '../../../physics/vector'

interface SetUp {
  readonly arena: Pick<Scene['arena'], 'boundary'>
  readonly balls: Pick<SceneBalls, 'state' | 'mass'>
  readonly walls: { readonly length: number }
  readonly pegs: { readonly length: number }
  readonly pockets?: { readonly length: number }
  readonly table?: object
}

/**
 * How far a frame of reference has moved since the start. The view goes with it, so whatever is at a place
 * in the lab is seen at that place less this shift.
 */
export function frameShift(
  { arena, balls, walls, pegs, pockets, table }: SetUp,
  reference: Reference,
  time: number,
  state: Float64Array
): Vector {
  const [start, now] = [balls.state, state].map((each) => originOf(reference, each, balls.mass))
  // The mean position jumps whenever a ball wraps round. With nothing fixed to hit, the centre falls freely.
  const isBare = !table && walls.length + pegs.length + (pockets?.length ?? 0) === 0
  const isFree = reference === 'centre' && arena.boundary === 'periodic' && isBare
  return isFree ? scale(add(start.velocity, now.velocity), time / 2) : subtract(now.position, start.position)
}
