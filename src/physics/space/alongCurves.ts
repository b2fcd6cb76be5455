import { addMultiple, shift, startingAt, timeToFall, type Series } from '../series'
import { timeToClose, type BallMotion } from '../state/ballMotion'
import type { Balls } from '../state/balls'

/**
 * Adds to a gap's series the bend of a ball's path from a local time on, along (x, y): its terms from t² up.
 * A ball that is on no curve has one such term, which is a lower bound if its group turns.
 */
export function addBend(
  gap: Series,
  balls: Balls,
  ball: number,
  motion: BallMotion,
  time: number,
  x: number,
  y: number
): void {
  const curve = balls.curveOf(ball)
  if (!curve) {
    gap[2] += 0.5 * (x * motion.ax + y * motion.ay - motion.swerve)
    return
  }
  const along = addMultiple(addMultiple(startingAt(0), x, curve.x), y, curve.y)
  shift(along, time - balls.bodies[ball]!.time)
  along[0] = along[1] = 0
  addMultiple(gap, 1, along)
}

/** When a ball on a curve has gone `room` along (x, y), from its motion at a local time; Infinity if not in this step. */
export function timeToGo(
  balls: Balls,
  ball: number,
  motion: BallMotion,
  time: number,
  room: number,
  x: number,
  y: number
): number {
  const left = balls.islandOf(ball)!.end - time
  const speed = x * motion.vx + y * motion.vy
  if (timeToClose(room, -speed, -motion.swerve) > left) return Infinity
  const gap = [Math.max(room, 0), -speed, 0]
  addBend(gap, balls, ball, motion, time, -x, -y)
  return timeToFall(gap, left)
}
