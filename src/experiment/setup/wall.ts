import type { Vector } from '../../physics/vector'
import { MAX_FIXED } from '../limits'
import { FIXED_FRICTION, FIXED_RESTITUTION, NAME, POINT } from './common'
import type { Fields, Identified, Kind } from './field'

export interface Wall extends Identified {
  readonly name?: string
  readonly from: Vector
  readonly to: Vector
  readonly restitution?: number
  readonly friction?: number
}

export const WALL: Kind<Fields<Wall>> = {
  noun: 'wall',
  about: 'Fixed segments of no thickness.',
  most: MAX_FIXED,
  fields: {
    name: NAME,
    from: { ...POINT, label: 'From', about: 'One end: [x, y], in m.' },
    to: { ...POINT, label: 'To', about: 'The other end: [x, y], in m.' },
    restitution: FIXED_RESTITUTION,
    friction: FIXED_FRICTION
  }
}
