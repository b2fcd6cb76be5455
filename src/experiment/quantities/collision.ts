// What can be read off a collision, for the lab sheet and for sweeps.
import { dot, magnitude, subtract, type Vector } from '../../physics/vector'
import { angleBetween, directionOf, fromPolar } from '../edits/polar'
import type { Setup } from '../experiment'
import type { KeptBall, KeptCollision } from '../lab/records'
import { unlessSpinning } from '../setup/common'
import { BALL_QUANTITIES } from './ball'
import { MOMENTUM, numberOf, SPEED, vectorOf, type Axis, type Quantity } from './quantity'

const moves = (velocity: Vector, other: Vector) => magnitude(velocity) > 1e-12 * magnitude(other)

const ON_TABLE = { idle: ({ table }: Setup) => !table && 'there is no table.' }
const SOFT = { idle: ({ physics }: Setup) => !physics.stiffness && 'contact is rigid, and takes no time.' }
const SPINNING = { unit: 'rad/s', idle: unlessSpinning }

function just(when: 'before' | 'after', key: string): Quantity<KeptBall> {
  const { label, unit, shape, of } = BALL_QUANTITIES[key]
  const rotational = when === 'before' ? 'rotationalBefore' : 'rotationalAfter'
  return {
    label: `${label} ${when}`,
    unit,
    shape,
    of: (ball) => of({ ...ball, velocity: ball[when], rotational: ball[rotational] })
  }
}

/** Of a vector that is proportional to the velocity. */
function changeIn(key: string): Quantity<KeptBall> {
  const { label, unit, of } = BALL_QUANTITIES[key]
  const change = (ball: KeptBall) => of({ ...ball, velocity: subtract(ball.after, ball.before) }) as Vector
  return vectorOf(`Change in ${label.toLowerCase()}`, unit, change)
}

export const BALL_MEASURES: Record<string, Quantity<KeptBall>> = {
  mass: { label: 'Mass', unit: 'kg', of: ({ mass }) => mass },
  velocityBefore: just('before', 'velocity'),
  velocityAfter: just('after', 'velocity'),
  velocityChange: changeIn('velocity'),
  speedBefore: just('before', 'speed'),
  speedAfter: just('after', 'speed'),
  directionAfter: {
    ...just('after', 'direction'),
    of: ({ before, after }) => (moves(after, before) ? directionOf(after) : undefined)
  },
  deflection: {
    label: 'Deflection',
    unit: '°',
    shape: 'angle',
    of: ({ before, after }) =>
      moves(before, after) && moves(after, before) ? angleBetween(before, after) : undefined
  },
  finalDirection: {
    ...ON_TABLE,
    label: 'Final direction',
    unit: '°',
    shape: 'angle',
    of: (ball) => ball.finalDirection
  },
  finalDeflection: {
    ...ON_TABLE,
    label: 'Final deflection',
    unit: '°',
    shape: 'angle',
    of: ({ before, after, finalDirection }) =>
      finalDirection !== undefined && moves(before, after)
        ? angleBetween(before, fromPolar(1, finalDirection))
        : undefined
  },
  stoppingDistance: {
    ...ON_TABLE,
    label: 'Stopping distance',
    unit: 'm',
    of: (ball) => ball.stoppingDistance
  },
  spinBefore: { ...SPINNING, label: 'Spin before', of: (ball) => ball.spinBefore },
  spinAfter: { ...SPINNING, label: 'Spin after', of: (ball) => ball.spinAfter },
  momentumBefore: just('before', 'momentum'),
  momentumAfter: just('after', 'momentum'),
  momentumChange: changeIn('momentum'),
  kineticBefore: just('before', 'kinetic'),
  kineticAfter: just('after', 'kinetic')
}

/** Of the collision's two balls, if it is between balls. */
const ofPair =
  (measure: (first: KeptBall, second: KeptBall, normal: Vector) => number | undefined) =>
  ({ otherIs, normal, balls: [first, second] }: KeptCollision) =>
    otherIs === 'ball' && normal && second ? measure(first, second, normal) : undefined

export const COLLISION_MEASURES: Record<string, Quantity<KeptCollision>> = {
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
  partingAngle: {
    label: 'Angle between paths',
    unit: '°',
    shape: 'angle',
    of: ofPair(({ after: a }, { after: b }) =>
      moves(a, b) && moves(b, a) ? Math.abs(angleBetween(a, b)) : undefined
    )
  },
  impulse: { label: 'Impulse', unit: MOMENTUM, of: ({ impulse }) => impulse },
  peakForce: { ...SOFT, label: 'Peak force', unit: 'N', of: ({ peakForce }) => peakForce },
  meanForce: {
    ...SOFT,
    label: 'Mean force',
    unit: 'N',
    of: ({ impulse, contactTime }) => contactTime && impulse / contactTime
  },
  contactTime: { ...SOFT, label: 'Contact time', unit: 's', of: ({ contactTime }) => contactTime },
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
