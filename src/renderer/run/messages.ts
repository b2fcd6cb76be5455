import type { Experiment } from '../../experiment/experiment'
import { targetName } from '../../experiment/names'
import type { Overlap } from '../../physics/overlaps'
import type { Jam } from '../../physics/simulation'
import { formatShort } from '../ui/formatNumber'

const MOST_NAMED = 4

export const NO_NEXT_COLLISION = 'No collision lies ahead within an hour of playing.'

export function describeOverlap({ ball, other }: Overlap, experiment: Experiment): string {
  const verb = other.kind === 'side' ? 'crosses the' : 'overlaps'
  return `Cannot play: ${experiment.balls[ball].name} ${verb} ${targetName(experiment, other)}.`
}

export function describeJam({ time, balls }: Jam, experiment: Experiment): string {
  const names = balls.slice(0, MOST_NAMED).map((ball) => experiment.balls[ball].name)
  if (balls.length > MOST_NAMED) names.push(`${balls.length - MOST_NAMED} more`)
  const who = new Intl.ListFormat('en-GB').format(names)
  return `${who} jammed at ${formatShort(time)} s, with no room to move. The energy of that motion counts as lost.`
}
