import type { Setup } from '../../experiment/experiment'
import type { Played } from '../../experiment/lab/recordRun'
import type { RunState } from '../run/runState'

/** Up to this many balls, a kept run has every line of each; among more, those of the first few plotted. */
const MOST_FOLLOWED = 6

/** Among more balls than this, playing a run again to keep it could take as long as watching it did. */
const CROWD = 30

/** A run as far as the window has it. */
export function playedSoFar(
  setup: Setup,
  { end, series, collisionCount }: Pick<RunState, 'end' | 'series' | 'collisionCount'>
): Played {
  const count = setup.balls.length
  const plotted = [...(series?.balls.keys() ?? [])].slice(0, MOST_FOLLOWED)
  const followed = count <= MOST_FOLLOWED ? [...setup.balls.keys()] : plotted
  const seenUntil = series?.totals.kinetic.times.at(-1)
  if (count <= CROWD || series?.reference !== 'lab' || !seenUntil) return { setup, duration: end, followed }
  return { setup, duration: seenUntil, followed, seen: { series, collisionCount } }
}
