import type { Experiment } from '../../../experiment/experiment'
import type { Collision } from '../../../physics/collision'
import { describeEntry } from '../run/describeEntry'

/** Who took part, in the Log's words. */
export function describeCollision({ contacts, balls, ...record }: Collision, experiment: Experiment): string {
  const impulse = contacts.reduce((sum, contact) => sum + contact.impulse, 0)
  const counts = { contactCount: contacts.length, ballCount: balls.length }
  return describeEntry({ ...record, ...counts, firstContact: contacts[0], impulse }, experiment)
}
