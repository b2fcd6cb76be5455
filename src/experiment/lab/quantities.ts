// What can be read off a collision, for the lab sheet and for sweeps. Files and scripts depend on these keys.
import { cross, dot, magnitude, scale, subtract, type Vector } from '../../physics/vector'
import { directionOf } from '../edits/polar'
import type { KeptBall, KeptCollision } from './records'

export interface Measure<Subject> {
  readonly label: string
  readonly unit: string
  /** A vector has an x and a y. An angle means nothing on a track. */
  readonly shape?: 'vector' | 'angle'
  of(subject: Subject): number | Vector | undefined
}

export const SPEED = 'm/s'
export const MOMENTUM = 'kg·m/s'

const energyOf = (mass: number, velocity: Vector) => (mass * dot(velocity, velocity)) / 2
const moves = (velocity: Vector, other: Vector) => magnitude(velocity) > 1e-12 * magnitude(other)

export const vectorOf = <Subject>(
  label: string,
  unit: string,
  of: (subject: Subject) => Vector
): Measure<Subject> => ({ label, unit, shape: 'vector', of })

export const BALL_MEASURES: Record<string, Measure<KeptBall>> = {
  mass: { label: 'Mass', unit: 'kg', of: ({ mass }) => mass },
  velocityBefore: vectorOf('Velocity before', SPEED, ({ before }) => before),
  velocityAfter: vectorOf('Velocity after', SPEED, ({ after }) => after),
  velocityChange: vectorOf('Change in velocity', SPEED, ({ before, after }) => subtract(after, before)),
  speedBefore: { label: 'Speed before', unit: SPEED, of: ({ before }) => magnitude(before) },
  speedAfter: { label: 'Speed after', unit: SPEED, of: ({ after }) => magnitude(after) },
  directionAfter: {
    label: 'Direction after',
    unit: '°',
    shape: 'angle',
    of: ({ before, after }) => (moves(after, before) ? directionOf(after) : undefined)
  },
  deflection: {
    label: 'Deflection',
    unit: '°',
    shape: 'angle',
    of: ({ before, after }) =>
      moves(before, after) && moves(after, before)
        ? directionOf([dot(before, after), cross(before, after)])
        : undefined
  },
  momentumBefore: vectorOf('Momentum before', MOMENTUM, ({ mass, before }) => scale(before, mass)),
  momentumAfter: vectorOf('Momentum after', MOMENTUM, ({ mass, after }) => scale(after, mass)),
  momentumChange: vectorOf('Change in momentum', MOMENTUM, ({ mass, before, after }) =>
    scale(subtract(after, before), mass)
  ),
  kineticBefore: { label: 'KE before', unit: 'J', of: ({ mass, before }) => energyOf(mass, before) },
  kineticAfter: { label: 'KE after', unit: 'J', of: ({ mass, after }) => energyOf(mass, after) }
}

/** Of the collision's two balls, if it is between balls. */
const ofPair =
  (measure: (first: KeptBall, second: KeptBall, normal: Vector) => number) =>
  ({ otherIs, normal, balls: [first, second] }: KeptCollision) =>
    otherIs === 'ball' && normal && second ? measure(first, second, normal) : undefined

export const COLLISION_MEASURES: Record<string, Measure<KeptCollision>> = {
  time: { label: 'Time', unit: 's', of: ({ time }) => time },
  massRatio: { label: 'Mass ratio', unit: '', of: ofPair((a, b) => a.mass / b.mass) },
  approachSpeed: {
    label: 'Speed of approach',
    unit: SPEED,
    of: ofPair((a, b, normal) => dot(subtract(a.before, b.before), normal))
  },
  separationSpeed: {
    label: 'Speed of separation',
    unit: SPEED,
    of: ofPair((a, b, normal) => dot(subtract(b.after, a.after), normal))
  },
  impulse: { label: 'Impulse', unit: MOMENTUM, of: ({ impulse }) => impulse },
  totalMomentumBefore: vectorOf('Total momentum before', MOMENTUM, ({ before }) => before.momentum),
  totalMomentumAfter: vectorOf('Total momentum after', MOMENTUM, ({ after }) => after.momentum),
  totalKineticBefore: { label: 'Total KE before', unit: 'J', of: ({ before }) => before.kinetic },
  totalKineticAfter: { label: 'Total KE after', unit: 'J', of: ({ after }) => after.kinetic },
  energyLost: { label: 'Energy lost', unit: 'J', of: ({ dissipated }) => dissipated },
  shareLost: {
    label: 'Share of KE lost',
    unit: '%',
    of: ({ dissipated, before }) => (100 * dissipated) / before.kinetic
  }
}

export const SHEET_COLUMNS = [...Object.keys(BALL_MEASURES), ...Object.keys(COLLISION_MEASURES)]

export type Axis = 'x' | 'y'

/** One entry for each number that a measure of this shape gives. */
export function axesOf(shape: Measure<never>['shape'], track: boolean): (Axis | undefined)[] {
  if (shape === 'vector') return track ? ['x'] : ['x', 'y']
  return shape === 'angle' && track ? [] : [undefined]
}

/** Rounding leaves less than this share of the terms that a result was worked out from. */
const ROUNDING = 1e-13

/** One number of a measure, with what is only rounding beside `size` as 0. */
export function numberOf(
  value: number | Vector | undefined,
  axis: Axis | undefined,
  size = 0
): number | undefined {
  const number = typeof value === 'object' ? value[axis === 'y' ? 1 : 0] : value
  if (number === undefined || !Number.isFinite(number)) return undefined
  return Math.abs(number) <= ROUNDING * size ? 0 : number
}

/** Reads a key of `COLLISION_MEASURES`; or, given a ball's name, one of `BALL_MEASURES`. */
export function readCollision(
  collision: KeptCollision,
  key: string,
  name?: string,
  axis?: Axis
): number | undefined {
  if (name === undefined) {
    const { of, unit } = COLLISION_MEASURES[key]
    return numberOf(of(collision), axis, sizeIn(unit, collision.balls))
  }
  const { of, unit } = BALL_MEASURES[key]
  const ball = collision.balls.find((other) => other.name === name)
  return ball && numberOf(of(ball), axis, sizeIn(unit, [ball]))
}

function sizeIn(unit: string, balls: readonly KeptBall[]): number {
  const sizes = balls.map(({ mass, before, after }) => {
    const speed = Math.max(magnitude(before), magnitude(after))
    return { [SPEED]: speed, [MOMENTUM]: mass * speed, '°': 180, '%': 1 }[unit] ?? 0
  })
  return Math.max(0, ...sizes)
}

/** A measure's name when it stands alone: `Velocity after, B x`. */
export function fullLabel(label: string, ...parts: (string | undefined)[]): string {
  const part = parts.filter(Boolean).join(' ')
  return part ? `${label}, ${part}` : label
}
