import { nearestImage, wrap } from '../periodic'
import { STATE_SIZE, type Scene } from '../scene'

/** The balls as they stand, one array for each number. In a periodic arena they are kept wrapped. */
export class SteppedBalls {
  readonly x: Float64Array
  readonly y: Float64Array
  readonly vx: Float64Array
  readonly vy: Float64Array
  readonly radius: Float64Array
  readonly mass: Float64Array
  readonly periodic: boolean

  constructor(private readonly scene: Scene) {
    const { state, radius, mass } = scene.balls
    const column = (field: number) => radius.map((_, ball) => state[ball * STATE_SIZE + field])
    this.x = column(0)
    this.y = column(1)
    this.vx = column(2)
    this.vy = column(3)
    this.radius = radius
    this.mass = mass
    this.periodic = scene.arena.boundary === 'periodic'
    for (let ball = 0; ball < radius.length; ball++) this.shift(ball, 0, 0)
  }

  shift(ball: number, dx: number, dy: number): void {
    this.x[ball] += dx
    this.y[ball] += dy
    if (!this.periodic) return
    const { origin, width, height } = this.scene.arena
    this.x[ball] = wrap(this.x[ball], origin[0], width)
    this.y[ball] = wrap(this.y[ball], origin[1], height)
  }

  /** From the centre of `a` to that of `b`, by the shortest way. */
  apartX(a: number, b: number): number {
    const apart = this.x[b] - this.x[a]
    return this.periodic ? nearestImage(apart, this.scene.arena.width) : apart
  }

  apartY(a: number, b: number): number {
    const apart = this.y[b] - this.y[a]
    return this.periodic ? nearestImage(apart, this.scene.arena.height) : apart
  }

  /** The overlap test: d² ≤ (r₁ + r₂)². */
  touch(a: number, b: number): boolean {
    const dx = this.apartX(a, b)
    const dy = this.apartY(a, b)
    const reach = this.radius[a] + this.radius[b]
    return dx * dx + dy * dy <= reach * reach
  }

  read(into: Float64Array): Float64Array {
    for (let ball = 0; ball < this.x.length; ball++) {
      into[ball * STATE_SIZE] = this.x[ball]
      into[ball * STATE_SIZE + 1] = this.y[ball]
      into[ball * STATE_SIZE + 2] = this.vx[ball]
      into[ball * STATE_SIZE + 3] = this.vy[ball]
    }
    return into
  }
}
