// Where a ball that is set going on a table ends up, if it meets nothing.
import { phaseOnTable, slipOnTable, type OnTable } from '../../physics/laws/table'
import type { Table } from '../../physics/scene'
import { add, magnitude, scale, type Vector } from '../../physics/vector'
import { directionOf } from '../edits/polar'
import type { KeptBall } from './records'

/** It has no direction if it does not move once it has stopped curving, and no distance if it never stops. */
type Coast = Pick<KeptBall, 'finalDirection' | 'stoppingDistance'>

export function coastOf(table: Table, given: OnTable): Coast {
  // Spin about the vertical does not steer a ball.
  const ball = { ...given, spin: 0 }
  const noise = 1e-12 * (magnitude(ball.velocity) + ball.radius * magnitude(ball.roll))
  let { velocity } = ball
  let slid: Vector = [0, 0]
  if (ball.shape > 0 && magnitude(slipOnTable(ball)) > noise) {
    const { acceleration, duration } = phaseOnTable(table, ball, noise)
    if (duration === Infinity)
      return magnitude(velocity) > noise ? { finalDirection: directionOf(velocity) } : {}
    velocity = add(velocity, scale(acceleration, duration))
    slid = scale(add(ball.velocity, velocity), duration / 2)
  }
  const speed = magnitude(velocity)
  if (speed <= noise) return { stoppingDistance: magnitude(slid) }
  const slowing = (ball.shape > 0 ? table.rollingFriction : table.friction) * table.gravity
  return {
    finalDirection: directionOf(velocity),
    ...(slowing > 0 && { stoppingDistance: magnitude(add(slid, scale(velocity, speed / (2 * slowing)))) })
  }
}
