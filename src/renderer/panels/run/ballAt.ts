import type { Ball, Experiment } from '../../../experiment/experiment'
import { STATE_SIZE } from '../../../physics/scene'
import type { Frame } from '../../run/frames'

/** A ball where the run has taken it, or as it is set up if there is no frame. */
export function ballAt({ balls }: Experiment, frame: Frame | undefined, index: number): Ball {
  if (!frame) return balls[index]
  const [x, y, vx, vy] = frame.balls.subarray(index * STATE_SIZE, (index + 1) * STATE_SIZE)
  return { ...balls[index], position: [x, y], velocity: [vx, vy] }
}
