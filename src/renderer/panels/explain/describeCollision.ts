import type { Experiment } from '../../../experiment/experiment'
import type { Collision } from '../../../physics/collision'
import { describeEntry } from '../log/describeEntry'

/** Who took part, in the Log's words. Concealed, it does not say whether they stuck or jammed. */
export function describeCollision(collision: Collision, experiment: Experiment, concealed = false): string {
  const { contacts, balls } = collision
  const kind = concealed && collision.kind !== 'burst' ? 'bounce' : collision.kind
  return describeEntry(
    { kind, firstContact: contacts[0], contactCount: contacts.length, ballCount: balls.length },
    experiment
  )
}
