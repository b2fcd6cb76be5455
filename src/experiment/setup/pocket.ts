import type { Vector } from '../../physics/vector'
import { MAX_POCKETS } from '../limits'
import { CENTRE, NAME, RADIUS } from './common'
import type { Identified, Kind } from './field'

export interface Pocket extends Identified {
  readonly name?: string
  readonly position: Vector
  readonly radius: number
}

export const POCKET: Kind<Pocket> = {
  noun: 'pocket',
  about: 'A ball whose centre enters one leaves the run.',
  most: MAX_POCKETS,
  fields: { name: NAME, position: CENTRE, radius: RADIUS }
}
