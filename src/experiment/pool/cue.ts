// A level cue that strikes a share b of the radius off centre gives the ball rω = b v / k: 2.5 b v if it is solid.
import { cross, dot, magnitude, scale, type Vector } from '../../physics/vector'
import { updateObject } from '../edits/objects'
import type { Ball, Experiment, Physics, Setup } from '../experiment'

/** Where the tip meets the ball, as the player sees it: to the right of its centre and above it, in radii. */
export type Tip = Vector

/** Further off centre than this, the tip slides off the ball. */
export const MISCUE = 0.5

export const miscues = (tip: Tip): boolean => magnitude(tip) > MISCUE + 1e-9

export const hasCue = ({ table, physics }: Setup): boolean => table !== undefined && physics.spin

/** On a track a shot has only one line. */
export const isAimed = (setup: Setup): boolean => hasCue(setup) && !setup.physics.track

/** The spin and roll of a ball of this radius and shape, struck at that place. */
export function turningFrom([side, height]: Tip, velocity: Vector, radius: number, inertia: number) {
  const lever = 1 / (inertia * radius)
  const [x, y] = scale(velocity, height * lever)
  return {
    spin: side * lever * magnitude(velocity) || undefined,
    // Adding zero turns −0 into 0.
    roll: x || y ? ([-y + 0, x + 0] as const) : undefined
  }
}

/** The place that gives a ball its spin, and its roll along its path. Undefined for a ball at rest. */
export function tipOf(ball: Ball, physics: Physics): Tip | undefined {
  const { velocity, radius, inertia = physics.inertia, spin = 0, roll = [0, 0] } = ball
  const speed = magnitude(velocity)
  if (speed === 0) return
  const offCentre = (rate: number) => Number(((inertia * radius * rate) / speed).toFixed(12)) + 0
  return [offCentre(spin), offCentre(cross(velocity, roll) / speed)]
}

export function setTip(experiment: Experiment, index: number, tip: Tip): Experiment {
  const { velocity, radius, inertia = experiment.physics.inertia } = experiment.balls[index]
  return updateObject(experiment, 'balls', index, turningFrom(tip, velocity, radius, inertia))
}

/** The turning that keeps the tip's place at another velocity. Turning that no level cue gives is left alone. */
export function turningAt(velocity: Vector, ball: Ball, setup: Setup): Pick<Ball, 'spin' | 'roll'> {
  const tip = hasCue(setup) && tipOf(ball, setup.physics)
  if (!tip || miscues(tip) || swerves(ball)) return {}
  return turningFrom(tip, velocity, ball.radius, ball.inertia ?? setup.physics.inertia)
}

/** Whether it turns about its own path, as from a raised cue. */
const swerves = ({ velocity, roll = [0, 0] }: Ball) =>
  Math.abs(dot(velocity, roll)) > 1e-9 * magnitude(velocity) * magnitude(roll)
