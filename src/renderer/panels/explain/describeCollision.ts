import type { Experiment } from '../../../experiment/experiment'
import type { Collision } from '../../../physics/collision'
import type { Digits } from '../../numbers/digits'
import { describeEntry } from '../log/describeEntry'

/** Who took part, in the Log's words.  */
export function describeCollision(collision: Collision, experiment: Experiment): string {
  const { kind, contacts, balls, links } = collision
  return describeEntry(
    { kind, links, firstContact: contacts[0], contactCount: contacts.length, ballCount: balls.length },
    experiment
  )
}

/** What decided its outcome, such as `e = 0.8`. At a hot or cold wall, no restitution did. */
export function describeSetting(digits: Digits, { kind, restitution, released, heat }: Collision) {
  if (kind === 'burst') return `with ${digits.givenQuantity(released, 'J')}`
  const hasRestitution = kind === 'bounce' && !Number.isNaN(restitution) && heat === undefined
  if (hasRestitution) return `e = ${digits.given(restitution)}`
}
