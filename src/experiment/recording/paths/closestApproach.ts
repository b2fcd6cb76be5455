import { originOf, stateIn, type Origin } from '../../../physics/measure/reference'
import type { Scene } from '../../../physics/scene'
import type { Simulation } from '../../../physics/simulation'
import { add, dot, magnitude, scale } from '../../../physics/vector'
import { shortestOffset } from '../../../physics/periodic'
import type { Observer } from '../recorder'

/** Where one ball is, and how it moves, as another sees it. */
export function separation({ arena, balls }: Scene, state: Float64Array, from: number, to: number): Origin {
  const { position, velocity } = stateIn(originOf(from, state, balls.mass), state, to)
  return { position: shortestOffset(arena, position), velocity }
}

/** If the separation kept its velocity. */
export const waitUntilNearest = ({ position, velocity }: Origin): number =>
  -dot(position, velocity) / dot(velocity, velocity)

/** Finds the two balls that pass nearest each other, up to the last sample. It is exact in free flight. */
export class ClosestApproach implements Observer {
  closest: { readonly time: number; readonly gap: number; readonly pair: [number, number] } | undefined
  private previous: { readonly time: number; readonly state: Float64Array } | undefined

  constructor(private readonly balls: readonly number[]) {}

  /** Between two samples a pair is taken to keep the relative velocity of the first: gravity cancels in it. */
  sample(simulation: Simulation): void {
    const { scene, time } = simulation
    const { previous } = this
    this.previous = { time, state: simulation.readBalls() }
    if (!previous) return
    const stuck = simulation.joined()
    const gone = simulation.pocketed().map(({ ball }) => ball)
    const balls = this.balls.filter((ball) => !gone.includes(ball))
    for (const [place, a] of balls.entries()) {
      for (const b of balls.slice(place + 1)) {
        const { position, velocity } = separation(scene, previous.state, a, b)
        const wait = waitUntilNearest({ position, velocity })
        if (!(wait > 0 && wait <= (time - previous.time) * (1 + 1e-9))) continue
        if (stuck.some((group) => group.includes(a) && group.includes(b))) continue
        const distance = magnitude(add(position, scale(velocity, wait)))
        const gap = distance - scene.balls.radius[a] - scene.balls.radius[b]
        if (gap < (this.closest?.gap ?? Infinity))
          this.closest = { time: previous.time + wait, gap, pair: [a, b] }
      }
    }
  }
}
