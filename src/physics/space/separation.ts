import { GRAZE, REST_SPEED } from '../tolerances'

/** How a ball stands and moves relative to another ball or to something fixed, at one moment. */
export class Separation {
  ball = 0
  /** A ball's index, or `~index` of a fixed object. */
  other = 0
  /** Added to the other ball's position: which of its images is meant, in a periodic arena. */
  shiftX = 0
  shiftY = 0

  /** Between the surfaces; negative where they overlap. */
  gap = 0
  /** The widest gap that counts as touching, and the part of that which is rounding. */
  tolerance = 0
  rounding = 0
  /** The unit normal, in the direction that the contact pushes `ball`. On a track, its x part alone. */
  nx = 0
  ny = 0
  /** The x part of the tangent, which is a quarter turn anticlockwise from the normal. A track keeps it whole. */
  tx = 0
  /** Of the path that the ball's centre would take in sliding over the other, in 1/m. 0 if flat. */
  curvature = 0
  /** The smaller ball's radius, and its fall speed √(gr). */
  size = 0
  fallSpeed = 0

  /** The ball's velocity relative to the other, and the noise in that. */
  vx = 0
  vy = 0
  noise = 0
  /** The other's own velocity, if it is a moving wall. */
  wallVx = 0
  wallVy = 0
  /** A lower bound on the relative acceleration along the normal, and the noise in that. */
  acceleration = 0
  accelerationNoise = 0

  copy(from: Separation): this {
    this.ball = from.ball
    this.other = from.other
    this.shiftX = from.shiftX
    this.shiftY = from.shiftY
    this.gap = from.gap
    this.tolerance = from.tolerance
    this.rounding = from.rounding
    this.nx = from.nx
    this.ny = from.ny
    this.tx = from.tx
    this.curvature = from.curvature
    this.size = from.size
    this.fallSpeed = from.fallSpeed
    this.vx = from.vx
    this.vy = from.vy
    this.noise = from.noise
    this.wallVx = from.wallVx
    this.wallVy = from.wallVy
    this.acceleration = from.acceleration
    this.accelerationNoise = from.accelerationNoise
    return this
  }

  get touching(): boolean {
    return this.gap <= this.tolerance
  }

  /** The rate at which the gap grows. */
  get speed(): number {
    return this.nx * this.vx + this.ny * this.vy
  }

  get relativeSpeed(): number {
    return Math.sqrt(this.vx * this.vx + this.vy * this.vy)
  }

  /** Closing for real: not by noise, and not a graze that curves away before it has any depth. */
  get approaching(): boolean {
    const speed = this.speed
    return speed < -this.noise && -speed > this.grazeSpeed(GRAZE * this.size)
  }

  /** The fastest closing that overlaps by no more than `depth`. Sliding at v opens the gap with acceleration v²κ. */
  grazeSpeed(depth: number): number {
    const speed = this.speed
    const sliding = Math.max(this.vx * this.vx + this.vy * this.vy - speed * speed, 0)
    const room = Math.max(this.gap, 0) + this.rounding + depth
    return Math.sqrt(2 * room * sliding * this.curvature)
  }

  /** Below this speed a lasting contact counts as neither closing nor parting. */
  get restSpeed(): number {
    return this.noise + REST_SPEED * (this.fallSpeed + (this.curvature > 0 ? this.relativeSpeed : 0))
  }

  /** Touching, and held there by a force: only lasting contact can carry it on. */
  get pressing(): boolean {
    return this.touching && this.acceleration < -this.accelerationNoise && this.speed <= this.restSpeed
  }
}
