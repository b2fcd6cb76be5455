import type { Collision } from '../../physics/collision'
import { STATE_SIZE, type Scene } from '../../physics/scene'
import type { Simulation } from '../../physics/simulation'
import { dot, type Vector } from '../../physics/vector'
import { Line, type Points } from './line'
import type { Observer } from './recorder'

const QUANTITIES = {
  kinetic: (mass, velocity) => (mass * dot(velocity, velocity)) / 2,
  momentumX: (mass, velocity) => mass * velocity[0],
  momentumY: (mass, velocity) => mass * velocity[1]
} satisfies Record<string, (mass: number, velocity: Vector) => number>

export type BallQuantity = keyof typeof QUANTITIES
export type BallPoints = Record<BallQuantity, Points>

const NAMES = Object.keys(QUANTITIES) as BallQuantity[]

/** The energy and momentum of each of some chosen balls, over the whole run. */
export class BallLines implements Observer {
  /** By ball, a line for each quantity. */
  private readonly lines: Map<number, Line[]>
  private readonly mass: Float64Array
  private readonly state: Float64Array
  private lastCollision = 0

  constructor(scene: Scene, balls: readonly number[]) {
    this.lines = new Map(balls.map((ball) => [ball, NAMES.map(() => new Line())]))
    this.mass = scene.balls.mass
    this.state = new Float64Array(scene.balls.state.length)
  }

  collide({ number, time, balls }: Collision): void {
    // A replay can hand over to the live run in the middle of an instant that the replay finished.
    if (number <= this.lastCollision) return
    this.lastCollision = number
    for (const { index, before, after } of balls) {
      this.lines.get(index)?.forEach((line, i) => {
        const quantity = QUANTITIES[NAMES[i]]
        line.jump(time, quantity(this.mass[index], before), quantity(this.mass[index], after))
      })
    }
  }

  sample(simulation: Simulation): void {
    simulation.readBalls(this.state)
    for (const [ball, lines] of this.lines) {
      lines.forEach((line, i) => line.add(simulation.time, this.valueOf(ball, NAMES[i])))
    }
  }

  /** By ball, its lines up to the simulation's time. */
  pointsUpTo(simulation: Simulation): Map<number, BallPoints> {
    simulation.readBalls(this.state)
    const pointsOf = (ball: number, lines: Line[]) =>
      Object.fromEntries(
        NAMES.map((name, i) => [name, lines[i].pointsUpTo(simulation.time, this.valueOf(ball, name))])
      ) as BallPoints
    return new Map([...this.lines].map(([ball, lines]) => [ball, pointsOf(ball, lines)]))
  }

  private valueOf(ball: number, name: BallQuantity): number {
    const at = ball * STATE_SIZE
    return QUANTITIES[name](this.mass[ball], [this.state[at + 2], this.state[at + 3]])
  }
}
