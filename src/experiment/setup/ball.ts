import { STATE_SIZE } from '../../physics/scene'
import type { Vector } from '../../physics/vector'
import { MAX_BALLS } from '../limits'
import { CENTRE, NAME, RADIUS, SHARE, WORDS } from './common'
import type { Field, Fields, Identified, Kind } from './field'
import type { Physics } from './settings'

export interface Ball extends Identified {
  readonly name: string
  readonly position: Vector
  readonly velocity: Vector
  readonly radius: number
  /** Absent while mass follows area. */
  readonly mass?: number
  readonly restitution?: number
  readonly color?: string
  readonly kind?: string
}

export const massOf = ({ mass, radius }: Pick<Ball, 'mass' | 'radius'>, { density }: Physics): number =>
  mass ?? density * Math.PI * radius * radius

const pairAt =
  (offset: number) =>
  (state: Float64Array, ball: number): Vector => [
    state[ball * STATE_SIZE + offset],
    state[ball * STATE_SIZE + offset + 1]
  ]

/** `state` holds x, y, vx, vy of each ball, as the solver gives them. */
export const [positionIn, velocityIn] = [pairAt(0), pairAt(2)]

export const BALL: Kind<Fields<Ball>> = {
  noun: 'ball',
  about: 'Smooth discs that do not spin.',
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

export type BallState = Pick<Ball, 'position' | 'velocity'>

/** What a run has made of those fields, for one of its balls. */
export function stateOf(state: Float64Array, ball: number): BallState {
  const values: Record<string, unknown> = {}
  for (const { key, now } of CHANGING) values[key] = now(state, ball)
  return values as never
}

/** A ball where a run has taken it. */
export const ballAt = (ball: Ball, state: Float64Array, index: number): Ball => ({
  ...ball,
  ...stateOf(state, index)
})

/** On a track, a ball stands on the line and moves along it. */
export const onTrack = (ball: Ball, line: number): Ball => ({
  ...ball,
  position: [ball.position[0], line],
  velocity: [ball.velocity[0], 0]
})
