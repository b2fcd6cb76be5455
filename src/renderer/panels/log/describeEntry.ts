import type { Experiment } from '../../../experiment/experiment'
import type { LogEntry } from '../../../experiment/recording/log/logPage'
import { nameOf, targetName } from '../../../experiment/names'
import { capitalised, counted } from '../../../experiment/wording'

const VERBS = {
  bounce: 'with',
  stick: 'sticks to',
  burst: 'bursts from',
  jam: 'jams with',
  overlap: 'is moved off',
  jerk: 'jerks'
}

/** Who took part, such as `A with B`. */
export function describeEntry(
  {
    kind,
    links,
    firstContact,
    contactCount,
    ballCount
  }: Pick<LogEntry, 'kind' | 'links' | 'firstContact' | 'contactCount' | 'ballCount'>,
  experiment: Experiment
) {
  if (kind === 'jerk' && links) {
    const name = capitalised(nameOf(experiment, 'links', links[0].index))
    const does = experiment.links[links[0].index].kind === 'string' ? 'snaps taut' : 'takes a jerk'
    return `${name} ${does}${links.length > 1 ? `, with ${counted(links.length - 1, 'other link')}` : ''}`
  }
  if (!firstContact) return `${ballCount} balls ${kind}`
  const { ball, other } = firstContact
  const pair = `${experiment.balls[ball].name} ${VERBS[kind]} ${targetName(experiment, other)}`
  return contactCount > 1 ? `${pair}, and ${contactCount - 1} more at once` : pair
}
