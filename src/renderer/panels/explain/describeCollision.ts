import type { Experiment } from '../../../experiment/experiment'
import type { Collision } from '../../../physics/collision'
import { describeEntry } from '../log/describeEntry'

/** Who took part, in the Log's words. */
export const describeCollision = ({ kind, contacts, balls }: Collision, experiment: Experiment): string =>
  describeEntry(
    { kind, firstContact: contacts[0], contactCount: contacts.length, ballCount: balls.length },
    experiment
  )
