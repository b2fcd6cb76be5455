import type { Experiment } from '../../../experiment/experiment'
import type { LogEntry } from '../../../experiment/recording/log/logPage'
import { targetName } from '../../../experiment/names'

const VERBS = {
  bounce: 'with',
  stick: 'sticks to',
  burst: 'bursts from',
  jam: 'jams with',
  overlap: 'is moved off',
  jerk: 'pulls taut'
}

/** Who took part, such as `A with B`. */
export function describeEntry(
  {
    kind,
    firstContact,
    contactCount,
    ballCount
  }: Pick<LogEntry, 'kind' | 'firstContact' | 'contactCount' | 'ballCount'>,
  experiment: Experiment
) {
  if (!firstContact) return `${ballCount} balls ${kind}`
  const { ball, other } = firstContact
  const pair = `${experiment.balls[ball].name} ${VERBS[kind]} ${targetName(experiment, other)}`
  return contactCount > 1 ? `${pair}, and ${contactCount - 1} more at once` : pair
}
