// What can be measured of one ball at one instant.
import { travelEnergy } from '../../physics/explain/rigid'
import { magnitude, scale, type Vector } from '../../physics/vector'
import { directionOf } from '../edits/polar'
import { CHANGING, type BallState } from '../setup/ball'
import { isVector, valueOf } from '../setup/field'
import { MOMENTUM, SPEED, vectorOf, type Quantity } from './quantity'

export interface Body extends BallState {
  readonly mass: number
  /** The energy of its own turning. */
  readonly rotational?: number
}

export interface BallQuantity extends Quantity<Body> {
  /** As a field has them. */
  readonly symbol?: string
  readonly aliases?: readonly string[]
  /** Its sum over the balls means something. */
  readonly isSummed?: boolean
  /** It goes straight between collisions, or nearly, so that a line against time can show it. */
  readonly isPlotted?: boolean
}

export const DERIVED = {
  speed: { label: 'Speed', unit: SPEED, of: ({ velocity }) => magnitude(velocity) },
  direction: {
    label: 'Direction',
    unit: '°',
    shape: 'angle',
    aliases: ['angle', 'θ'],
    of: ({ velocity }) => (velocity.some(Boolean) ? directionOf(velocity) : undefined)
  },
  momentum: {
    ...vectorOf<Body>('Momentum', MOMENTUM, ({ mass, velocity }) => scale(velocity, mass)),
    symbol: 'p',
    isSummed: true,
    isPlotted: true
  },
  kinetic: {
    label: 'KE',
    unit: 'J',
    aliases: ['kineticenergy'],
    isSummed: true,
    isPlotted: true,
    of: (body) => travelEnergy(body) + (body.rotational ?? 0)
  }
} satisfies Record<string, BallQuantity>

/** The fields that a run changes, and what follows from them. */
export const BALL_QUANTITIES: Record<string, BallQuantity> = {
  ...Object.fromEntries(
    CHANGING.map((field): [string, BallQuantity] => {
      const { key, label, unit = '', symbol, idle } = field
      const of = (body: Body) => valueOf(body, key) as number | Vector
      return [
        key,
        { label, unit, symbol, idle, shape: isVector(field) ? 'vector' : undefined, isPlotted: true, of }
      ]
    })
  ),
  ...DERIVED
}
