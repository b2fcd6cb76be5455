import type { Experiment } from '../../experiment/experiment'
import { whoOverlaps } from '../../experiment/names'
import { listedFew } from '../../experiment/wording'
import type { Overlap } from '../../physics/overlaps'
import type { Jam } from '../../physics/simulation'
import { formatShort } from '../numbers/formatNumber'

export const noNextCollision = ({ stop }: Experiment): string =>
  `No collision lies ahead ${stop ? 'before the run stops' : 'within an hour of playing'}.`

/** For when results are hidden, and the balls may or may not meet. */
export const NOT_TELLING = 'Results are hidden. Predict what will happen, and then press Play to see.'

export const describeOverlap = (overlap: Overlap, experiment: Experiment): string =>
  `Cannot play: ${whoOverlaps(overlap, experiment)}.`

export const describeIncomparable = (overlap: Overlap, experiment: Experiment): string =>
  `Cannot compare: ${whoOverlaps(overlap, experiment)} at the start, which the exact solver does not allow.`

export function describeJam({ time, balls }: Jam, experiment: Experiment): string {
  const names = listedFew(balls, (ball) => experiment.balls[ball].name)
  return `${names} jammed at ${formatShort(time)} s, with no room to move. The energy of that motion counts as lost.`
}
