import type { Experiment } from '../../experiment/experiment'
import { whoOverlaps } from '../../experiment/names'
import { listed } from '../../experiment/wording'
import type { Overlap } from '../../physics/overlaps'
import type { Jam } from '../../physics/simulation'
import { formatShort } from '../ui/numbers/formatNumber'

const MOST_NAMED = 4

export const noNextCollision = ({ stop }: Experiment): string =>
  `No collision lies ahead ${stop ? 'before the run stops' : 'within an hour of playing'}.`

export const describeOverlap = (overlap: Overlap, experiment: Experiment): string =>
  `Cannot play: ${whoOverlaps(overlap, experiment)}.`

export const describeIncomparable = (overlap: Overlap, experiment: Experiment): string =>
  `Cannot compare: ${whoOverlaps(overlap, experiment)} at the start, which the exact solver does not allow.`

export function describeJam({ time, balls }: Jam, experiment: Experiment): string {
  const names = balls.slice(0, MOST_NAMED).map((ball) => experiment.balls[ball].name)
  if (balls.length > MOST_NAMED) names.push(`${balls.length - MOST_NAMED} more`)
  return `${listed(names)} jammed at ${formatShort(time)} s, with no room to move. The energy of that motion counts as lost.`
}
