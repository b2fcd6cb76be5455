import type { Vector } from '../../physics/vector'
import { MAX_FIXED } from '../limits'
import { CENTRE, FIXED_FRICTION, FIXED_RESTITUTION, NAME, RADIUS } from './common'
import type { Identified, Kind } from './field'

export interface Peg extends Identified {
  readonly name?: string
  readonly position: Vector
  readonly radius: number
  readonly restitution?: number
  readonly friction?: number
}

export const PEG: Kind<Peg> = {
  noun: 'peg',
  about: 'Fixed circles.',
  most: MAX_FIXED,
  fields: {
    name: NAME,
    position: CENTRE,
    radius: RADIUS,
    restitution: FIXED_RESTITUTION,
    friction: FIXED_FRICTION
  }
}
