import type { Experiment } from '../../../experiment/experiment'
import type { Collision } from '../../../physics/collision'
import { describeEntry } from '../log/describeEntry'

/** Who took part, in the Log's words.  */
export function describeCollision(collision: Collision, experiment: Experiment): string {
  const { kind, contacts, balls, links } = collision
  return describeEntry(
    { kind, links, firstContact: contacts[0], contactCount: contacts.length, ballCount: balls.length },
    experiment
  )
}
