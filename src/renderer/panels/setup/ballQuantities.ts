import { setPosition } from '../../../experiment/edits/balls'
import { setRadii, updateMany } from '../../../experiment/edits/many'
import { NOTHING } from '../../../experiment/edits/objects'
import { directionOf, fromPolar } from '../../../experiment/edits/polar'
import { withPart } from '../../../experiment/edits/typedPlace'
import { massOf, type Ball, type Experiment, type Physics } from '../../../experiment/experiment'
import { magnitude } from '../../../physics/vector'
import { tryEdit } from '../../state/editing/checkedEdits'
import { currentExperiment } from '../../state/document'
import { tryLongEdit } from '../../state/editing/longEdits'
import type { Commit } from '../../ui/DraftField'
import { offerToGrow } from './offerToGrow'

/** A number that can be typed for one ball or for many, in the Set-up panel and in the Balls tab alike. */
export interface BallQuantity {
  readonly label: string
  readonly unit: string
  read(ball: Ball, physics: Physics): number
  write(indices: readonly number[], value: number): ReturnType<Commit<number>>
}

/** Checking more changed balls than this would hold up the window for over a tenth of a second. */
const MOST_AT_ONCE = 10_000

export function editBalls(label: string, indices: readonly number[], fields: (ball: Ball) => Partial<Ball>) {
  if (indices.length <= MOST_AT_ONCE) return tryEdit(label, (e) => updateMany(e, 'balls', indices, fields))
  const { balls } = currentExperiment()
  return tryLongEdit(label, 'changeBalls', new Map(indices.map((index) => [index, fields(balls[index])])))
}

/** Speed and direction are worked out from the components, and their last digits are rounding. */
const withoutNoise = (value: number) => Number(value.toPrecision(13))
const speedOf = ({ velocity }: Ball) => withoutNoise(magnitude(velocity))
const headingOf = ({ velocity }: Ball) => withoutNoise(directionOf(velocity))

const NOT_POSITIVE = 'Must be more than 0.'

const position = (axis: 0 | 1): BallQuantity => ({
  label: 'xy'[axis],
  unit: 'm',
  read: (ball) => ball.position[axis],
  write(indices, value) {
    const experiment = currentExperiment()
    const { balls } = experiment
    const place = (ball: Ball) => withPart(ball.position, axis, value)
    const move = (e: Experiment) => updateMany(e, 'balls', indices, (ball) => ({ position: place(ball) }))
    // Where the largest fits, all do.
    const largest = indices.reduce((a, b) => (balls[b].radius > balls[a].radius ? b : a))
    const trial = setPosition(experiment, largest, place(balls[largest]))
    if ('refusal' in trial) return offerToGrow(trial.refusal, { ...NOTHING, balls: new Set(indices) }, move)
    return tryEdit('move', move)
  }
})

const velocity = (axis: 0 | 1): BallQuantity => ({
  label: `Velocity ${'xy'[axis]}`,
  unit: 'm/s',
  read: (ball) => ball.velocity[axis],
  write: (indices, value) =>
    editBalls('change velocity', indices, (ball) => ({ velocity: withPart(ball.velocity, axis, value) }))
})

export const BALL_QUANTITIES = {
  x: position(0),
  y: position(1),
  vx: velocity(0),
  vy: velocity(1),
  speed: {
    label: 'Speed',
    unit: 'm/s',
    read: speedOf,
    write: (indices, speed) =>
      speed < 0
        ? 'Must be at least 0.'
        : editBalls('change velocity', indices, (ball) => ({ velocity: fromPolar(speed, headingOf(ball)) }))
  },
  direction: {
    label: 'Direction',
    unit: '°',
    read: headingOf,
    write: (indices, degrees) =>
      indices.every((index) => speedOf(currentExperiment().balls[index]) === 0)
        ? 'Give the ball a speed first.'
        : editBalls('change velocity', indices, (ball) => ({ velocity: fromPolar(speedOf(ball), degrees) }))
  },
  radius: {
    label: 'Radius',
    unit: 'm',
    read: (ball) => ball.radius,
    write(indices, radius) {
      if (radius <= 0) return NOT_POSITIVE
      // One ball finds room at once, even in a crowd.
      if (indices.length === 1) return tryEdit('resize', (e) => setRadii(e, indices, radius))
      return tryLongEdit('resize', 'setRadii', { indices, radius })
    }
  },
  mass: {
    label: 'Mass',
    unit: 'kg',
    read: massOf,
    write: (indices, mass) => (mass > 0 ? editBalls('change mass', indices, () => ({ mass })) : NOT_POSITIVE)
  }
} satisfies Record<string, BallQuantity>
