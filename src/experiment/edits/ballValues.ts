import { magnitude } from '../../physics/vector'
import { massOf, type Ball, type Experiment, type Physics } from '../experiment'
import { withPart } from './geometry'
import { updateMany } from './objects'
import { directionOf, fromPolar } from './polar'

/** Speed and direction are worked out from the components, and their last digits are rounding. */
const withoutNoise = (value: number) => Number(value.toPrecision(13))
export const speedOf = ({ velocity }: Ball): number => withoutNoise(magnitude(velocity))
export const headingOf = ({ velocity }: Ball): number => withoutNoise(directionOf(velocity))

/** The fields that each value sets. A position is kept on another ball too: it may be an x whose y comes next. */
const SETTERS = {
  x: (x: number, ball: Ball) => ({ position: withPart(ball.position, 0, x) }),
  y: (y: number, ball: Ball) => ({ position: withPart(ball.position, 1, y) }),
  vx: (vx: number, ball: Ball) => ({ velocity: withPart(ball.velocity, 0, vx) }),
  vy: (vy: number, ball: Ball) => ({ velocity: withPart(ball.velocity, 1, vy) }),
  speed: (speed: number, ball: Ball) => ({ velocity: fromPolar(speed, headingOf(ball)) }),
  direction: (degrees: number, ball: Ball) => ({ velocity: fromPolar(speedOf(ball), degrees) }),
  mass: (mass: number) => ({ mass }),
  massFollowsArea: (follows: boolean, ball: Ball, physics: Physics) => ({
    mass: follows ? undefined : massOf(ball, physics)
  }),
  kind: (kind: string | undefined) => ({ kind }),
  color: (color: string | undefined) => ({ color })
}

type Setters = typeof SETTERS

/** One value for some balls. It goes by name, since a worker cannot be sent a function. */
export type BallValue = {
  [Key in keyof Setters]: {
    readonly indices: readonly number[]
    readonly key: Key
    readonly value: Parameters<Setters[Key]>[0]
  }
}[keyof Setters]

export const setBallValue = (experiment: Experiment, { indices, key, value }: BallValue): Experiment =>
  updateMany(experiment, 'balls', indices, (ball) => SETTERS[key](value as never, ball, experiment.physics))
