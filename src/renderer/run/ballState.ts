import type { Ball, Experiment } from '../../experiment/experiment'
import { STATE_SIZE } from '../../physics/scene'
import type { Vector } from '../../physics/vector'
import type { Frame } from './frames'

/** `state` holds x, y, vx, vy of each ball, as a frame does. */
export const positionIn = (state: Float64Array, ball: number): Vector => [
  state[ball * STATE_SIZE],
  state[ball * STATE_SIZE + 1]
]

export const velocityIn = (state: Float64Array, ball: number): Vector => [
  state[ball * STATE_SIZE + 2],
  state[ball * STATE_SIZE + 3]
]

/** A ball where the run has taken it, or as it is set up if there is no frame. */
export function ballAt({ balls }: Experiment, frame: Frame | undefined, index: number): Ball {
  if (!frame) return balls[index]
  return {
    ...balls[index],
    position: positionIn(frame.balls, index),
    velocity: velocityIn(frame.balls, index)
  }
}
