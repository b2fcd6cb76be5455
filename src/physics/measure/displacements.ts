import { nearestImage } from '../periodic'
import { STATE_SIZE, type Scene } from '../scene'
import type { Group } from './heat'

/** How far each ball has gone since the first reading, counting its laps of a periodic arena. */
export class Displacements {
  private readonly start: Float64Array
  /** x, y, vx, vy of each ball when it was last seen, with x and y not wrapped. */
  readonly seen: Float64Array
  private readonly seenAt: Float64Array

  constructor(
    private readonly scene: Scene,
    time: number,
    state: Float64Array
  ) {
    this.start = state.slice()
    this.seen = state.slice()
    this.seenAt = new Float64Array(scene.balls.count).fill(time)
  }

  /** Call at each of a ball's collisions too. Its flight since then tells which lap it is on. */
  see(ball: number, time: number, x: number, y: number, vx: number, vy: number): void {
    const { seen } = this
    const { boundary, width, height } = this.scene.arena
    const at = ball * STATE_SIZE
    if (boundary === 'periodic') {
      const flownX = seen[at] + seen[at + 2] * (time - this.seenAt[ball])
      const flownY = seen[at + 1] + seen[at + 3] * (time - this.seenAt[ball])
      x = flownX + nearestImage(x - flownX, width)
      y = flownY + nearestImage(y - flownY, height)
    }
    seen[at] = x
    seen[at + 1] = y
    seen[at + 2] = vx
    seen[at + 3] = vy
    this.seenAt[ball] = time
  }

  seeAll(time: number, state: Float64Array): void {
    for (let ball = 0, at = 0; at < state.length; ball++, at += STATE_SIZE) {
      this.see(ball, time, state[at], state[at + 1], state[at + 2], state[at + 3])
    }
  }

  meanSquare(group: Group): number {
    let sum = 0
    for (const ball of group) {
      const dx = this.seen[ball * STATE_SIZE] - this.start[ball * STATE_SIZE]
      const dy = this.seen[ball * STATE_SIZE + 1] - this.start[ball * STATE_SIZE + 1]
      sum += dx * dx + dy * dy
    }
    return sum / group.length
  }
}
