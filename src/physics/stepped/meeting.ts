import type { Scene, Target } from '../scene'
import type { Surfaces } from '../space/surfaces'
import { BallMotion } from '../state/ballMotion'
import { Separation } from '../space/separation'
import type { SteppedBalls } from './balls'

/** A ball and what it meets, as they now stand. One of these is filled in again for each contact. */
export class Meeting {
  ball = 0
  /** A ball's index, or `~index` of a fixed object. */
  other = 0
  /** The unit vector from the ball towards the other. */
  nx = 1
  ny = 0
  /** How far they must part along the normal to just touch. */
  overlap = 0
  restitution = 1

  private readonly place = new BallMotion()
  private readonly separation = new Separation()

  constructor(
    private readonly scene: Scene,
    private readonly balls: SteppedBalls,
    private readonly fixed: Surfaces
  ) {}

  get target(): Target {
    return this.other >= 0 ? { kind: 'ball', index: this.other } : this.fixed.objects[~this.other].target
  }

  /** The ball's speed along the normal, and the other's. */
  get ownSpeed(): number {
    return this.speedOf(this.ball)
  }

  get otherSpeed(): number {
    return this.other >= 0 ? this.speedOf(this.other) : 0
  }

  get reducedMass(): number {
    const { mass } = this.balls
    return this.other >= 0 ? 1 / (1 / mass[this.ball] + 1 / mass[this.other]) : mass[this.ball]
  }

  /** Centres that coincide part along x. */
  ofPair(ball: number, other: number): void {
    const { balls } = this
    const { restitution } = this.scene.balls
    const dx = balls.apartX(ball, other)
    const dy = balls.apartY(ball, other)
    const distance = Math.sqrt(dx * dx + dy * dy)
    this.ball = ball
    this.other = other
    this.nx = distance > 0 ? dx / distance : 1
    this.ny = distance > 0 ? dy / distance : 0
    this.overlap = balls.radius[ball] + balls.radius[other] - distance
    this.restitution = Math.min(restitution[ball], restitution[other])
  }

  /** Returns whether they are in contact. */
  ofFixed(ball: number, index: number): boolean {
    const { balls, place, separation } = this
    place.x = balls.x[ball]
    place.y = balls.y[ball]
    this.fixed.measure(index, place, separation)
    this.overlap = balls.radius[ball] - separation.gap
    if (!(this.overlap >= 0)) return false

    const coincide = separation.curvature === Infinity
    this.ball = ball
    this.other = ~index
    this.nx = coincide ? 1 : 0 - separation.nx
    this.ny = coincide ? 0 : 0 - separation.ny
    const { restitution, length } = this.fixed.objects[index]
    this.restitution = Math.min(restitution, this.scene.balls.fixedRestitution[ball])
    return !this.scene.track || this.keepToTrack(separation.curvature, length + balls.radius[ball])
  }

  /** On a track only x can give way. Returns false for something that the ball merely slides along. */
  private keepToTrack(curvature: number, longest: number): boolean {
    const { nx, ny, overlap } = this
    if (nx === 0) return false
    if (curvature > 0) {
      const distance = 1 / curvature
      const [reach, across] = [distance + overlap, distance * ny]
      this.overlap = Math.sqrt(Math.max(0, reach * reach - across * across)) - distance * Math.abs(nx)
    } else {
      this.overlap = Math.min(overlap / Math.abs(nx), longest)
    }
    this.nx = Math.sign(nx)
    this.ny = 0
    return true
  }

  private speedOf(ball: number): number {
    return this.balls.vx[ball] * this.nx + this.balls.vy[ball] * this.ny
  }
}
