import { add, dot, scale, type Vector } from '../vector'
import type { Mover } from './mover'

/** A ball against a wall or a peg, in the lab's frame. The normal runs from the ball to what it hits. */
export function offFixed({ mass, velocity }: Mover, normal: Vector, e: number) {
  const along = dot(velocity, normal)
  const alongAfter = -e * along
  return {
    along,
    alongAfter,
    after: add(velocity, scale(normal, alongAfter - along)),
    impulse: mass * (along - alongAfter),
    loss: 0.5 * mass * (1 - e * e) * along * along
  }
}
