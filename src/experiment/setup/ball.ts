import { STATE_SIZE, TURNING_SIZE } from '../../physics/scene'
import { dot, type Vector } from '../../physics/vector'
import type { Setup } from '../experiment'
import { MAX_BALLS } from '../limits'
import { CENTRE, INERTIA, MU, NAME, RADIUS, SHARE, unlessSpinning, WORDS } from './common'
import { unlessStill, type Field, type Identified, type Kind } from './field'
import { frictionNote } from './friction'
import type { Physics } from './physics'

export interface Ball extends Identified {
  readonly name: string
  readonly position: Vector
  readonly velocity: Vector
  readonly radius: number
  /** Absent while mass follows area. */
  readonly mass?: number
  readonly restitution?: number
  readonly friction?: number
  readonly inertia?: number
  /** These two are absent while they are zero. */
  readonly spin?: number
  readonly roll?: Vector
  readonly color?: string
  readonly kind?: string
}

export const massOf = ({ mass, radius }: Pick<Ball, 'mass' | 'radius'>, { density }: Physics): number =>
  mass ?? density * Math.PI * radius * radius

/** ½Iω², with I = k m r². */
export function turningEnergy(ball: Ball, physics: Physics): number {
  const { inertia = physics.inertia, radius, spin = 0, roll = [0, 0] } = ball
  return (inertia * massOf(ball, physics) * radius * radius * (spin * spin + dot(roll, roll))) / 2
}

const pairAt =
  (offset: number) =>
  (state: Float64Array, ball: number): Vector => [
    state[ball * STATE_SIZE + offset],
    state[ball * STATE_SIZE + offset + 1]
  ]

/** `state` holds x, y, vx, vy of each ball, as the solver gives them. */
export const [positionIn, velocityIn] = [pairAt(0), pairAt(2)]

const TURNING = { unit: 'rad/s', optional: true, role: 'motion' } as const

export const BALL: Kind<Ball> = {
  noun: 'ball',
  about: 'The things that move.',
  most: MAX_BALLS,
  fields: {
    name: { ...NAME, about: 'Unique. By default the next free one of A, B, … Z, AA, ….' },
    position: { ...CENTRE, label: 'Position', aliases: ['pos'], role: 'state', now: positionIn },
    velocity: {
      label: 'Velocity',
      type: 'vector',
      unit: 'm/s',
      default: [0, 0],
      role: 'motion',
      now: velocityIn,
      symbol: 'v',
      aliases: ['vel', 'u', 'v0'],
      about: '[x, y], in m/s.'
    },
    radius: RADIUS,
    mass: {
      label: 'Mass',
      type: 'number',
      unit: 'kg',
      positive: true,
      optional: true,
      role: 'given',
      value: massOf,
      aliases: ['m', 'masse', 'masa', 'massa'],
      about: 'In kg. By default physics.density × πr².'
    },
    restitution: {
      ...SHARE,
      label: 'Restitution',
      optional: true,
      inPlaceOf: 'restitution',
      aliases: ['coefficientofrestitution'],
      about: 'Its own, in place of physics.restitution. A pair uses the lower.'
    },
    friction: {
      ...MU,
      label: 'Friction',
      optional: true,
      inPlaceOf: 'friction',
      note: frictionNote,
      aliases: ['mu', 'μ', 'coefficientoffriction'],
      about: 'Its own, in place of physics.friction. A pair uses the lower.'
    },
    inertia: {
      ...INERTIA,
      optional: true,
      inPlaceOf: 'inertia',
      about: 'Its own, in place of physics.inertia.'
    },
    spin: {
      ...TURNING,
      label: 'Spin',
      type: 'number',
      value: ({ spin = 0 }) => spin,
      now: (_, ball, turning) => turning?.[ball * TURNING_SIZE + 2],
      idle: unlessSpinning,
      aliases: ['omega', 'ω', 'angularvelocity'],
      about: 'In rad/s, anticlockwise. It needs physics.spin.'
    },
    roll: {
      ...TURNING,
      label: 'Roll',
      type: 'vector',
      isAxial: true,
      value: ({ roll = [0, 0] }) => roll,
      now: (_, ball, turning) => turning && [turning[ball * TURNING_SIZE], turning[ball * TURNING_SIZE + 1]],
      idle: (setup) => unlessSpinning(setup) || (!setup.table && 'balls roll only on a table.'),
      about: 'Its angular velocity about [x, y], in rad/s. It needs physics.spin and a table.'
    },
    color: {
      ...WORDS,
      label: 'Colour',
      type: 'colour',
      aliases: ['color'],
      about: 'As "#rrggbb". By default the window picks one.'
    },
    kind: { ...WORDS, label: 'Kind', about: 'A label that groups balls in the statistics.' }
  }
}

/** The fields that a run changes. */
export const CHANGING = Object.entries<Field>(BALL.fields).flatMap(([key, field]) =>
  'now' in field ? { key, ...field } : []
)

/** Those of them that the balls of this set-up have. */
export const changingIn = (setup: Setup) => CHANGING.filter(({ idle }) => !idle?.(setup))

export type BallState = Pick<Ball, 'position' | 'velocity' | 'spin' | 'roll'>

/** What a run has made of those fields, for one of its balls. Without `turning`, it has no spin or roll. */
export function stateOf(
  state: Float64Array,
  ball: number,
  turning?: Float64Array,
  fields = CHANGING
): BallState {
  const values: Record<string, unknown> = {}
  for (const { key, now } of fields) {
    const value = now(state, ball, turning?.length ? turning : undefined)
    if (value !== undefined) values[key] = value
  }
  return values as never
}

/** A ball where a run has taken it. */
export function ballAt(
  ball: Ball,
  state: Float64Array,
  index: number,
  turning?: Float64Array,
  fields = CHANGING
): Ball {
  const now: Record<string, unknown> = { ...ball, ...stateOf(state, index, turning, fields) }
  for (const field of fields)
    if (field.key in now && unlessStill(field, now[field.key]) === undefined) delete now[field.key]
  return now as never
}

/** On a track, a ball stands on the line, and moves and rolls along it. */
export const onTrack = ({ roll, ...ball }: Ball, line: number): Ball => ({
  ...ball,
  position: [ball.position[0], line],
  velocity: [ball.velocity[0], 0],
  ...(roll?.[1] && { roll: [0, roll[1]] })
})
