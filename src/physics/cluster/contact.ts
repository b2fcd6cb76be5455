import type { WallVelocity } from '../collision'
import type { Body } from '../state/body'
import type { MovingWall } from '../state/movingWall'
import type { Piston } from '../state/piston'
import { THROW_SPEED } from '../tolerances'
import { Separation } from '../space/separation'

/** A separation that can carry an impulse or a force between two bodies. */
export class Contact extends Separation {
  /** From each body's centre of mass to the centre of its ball. */
  armAX = 0
  armAY = 0
  armBX = 0
  armBY = 0
  restitution = 0
  friction = 0
  /** The y part of the tangent. A track has none. */
  ty = 0

  /** If `other` is a wall that is moving; and the same again if it is free. */
  wall: MovingWall | undefined = undefined
  piston: Piston | undefined = undefined
  /** Around the latest impact, for its record. */
  wallVelocity: WallVelocity | undefined = undefined
  /** kT if `other` is thermal, and otherwise 0. */
  temperature = 0

  /** The index of the link that it stands for, or −1. A rod's impulse and force may have either sign. */
  link = -1
  isRod = false

  /** It carried a force in the step that has just ended. */
  lasting = false
  /** In newtons, along the normal. */
  force = 0
  /** Friction's force along the tangent. */
  drag = 0

  /** What the solver is asked: the least `impulse` ≥ 0 whose effect, added to `bias`, is ≥ 0. */
  bias = 0
  impulse = 0
  /** Friction's impulse in the latest impact: along the tangent, and upwards from a table. */
  rub = 0
  lift = 0

  /** The latest round of this instant in which it approached. */
  round = 0
  /** How often it has bounced in this instant. */
  bounces = 0

  constructor(
    /** The bodies of `ball` and of `other`. Something fixed has none. */
    readonly a: Body,
    readonly b: Body | undefined
  ) {
    super()
  }

  /** Sets the arms from the balls' own, as they will be after a short time. */
  setArms(arms: Float64Array, later: number): void {
    const { a, b, ball, other } = this
    if (a.reach > 0) {
      const angle = (a.spin + 0.5 * a.spinRate * later) * later
      this.armAX = arms[2 * ball] - angle * arms[2 * ball + 1]
      this.armAY = arms[2 * ball + 1] + angle * arms[2 * ball]
    }
    if (b && b.reach > 0) {
      const angle = (b.spin + 0.5 * b.spinRate * later) * later
      this.armBX = arms[2 * other] - angle * arms[2 * other + 1]
      this.armBY = arms[2 * other + 1] + angle * arms[2 * other]
    }
  }

  /** Takes the relative velocity afresh from the bodies. */
  refresh(): this {
    const { a, b, piston } = this
    if (piston) [this.wallVx, this.wallVy] = [piston.speed * piston.dx, piston.speed * piston.dy]
    this.vx = a.vx - a.spin * this.armAY - (b ? b.vx - b.spin * this.armBY : this.wallVx)
    this.vy = a.vy + a.spin * this.armAX - (b ? b.vy + b.spin * this.armBX : this.wallVy)
    return this
  }

  /** It is with a thermal wall that is warm enough to throw off a ball at rest. */
  get isWarm(): boolean {
    return (
      this.temperature > 0 && Math.sqrt(this.temperature * this.a.inverseMass) > THROW_SPEED * this.restSpeed
    )
  }

  /** Closing its gap loses energy. That of a contact which has lasted is only the error of earlier steps. */
  get isArriving(): boolean {
    return !this.touching && !this.lasting && this.restitution < 1
  }

  /** How far a step may close it. Closing is false work unless it is arriving, so a step may have to keep gaps. */
  closable(keepsGaps: boolean): number {
    return this.touching || (keepsGaps && !this.isArriving) ? 0 : this.gap
  }

  /** The part of its force on the ball that is along its wall's (dx, dy). */
  get forceAlongWall(): number {
    const { wall, force, drag, nx, ny, tx, ty } = this
    return wall ? wall.along(force * nx + drag * tx, force * ny + drag * ty) : 0
  }

  /** The moment arms of the normal about each body's centre of mass. */
  get leverA(): number {
    return this.armAX * this.ny - this.armAY * this.nx
  }

  get leverB(): number {
    return this.armBX * this.ny - this.armBY * this.nx
  }

  applyImpulse(): void {
    const { a, b, nx, ny, impulse, piston } = this
    if (piston) piston.speed -= impulse * piston.along(nx, ny) * piston.inverseMass
    a.vx += impulse * nx * a.inverseMass
    a.vy += impulse * ny * a.inverseMass
    a.spin += impulse * this.leverA * a.inverseInertia
    if (!b) return
    b.vx -= impulse * nx * b.inverseMass
    b.vy -= impulse * ny * b.inverseMass
    b.spin -= impulse * this.leverB * b.inverseInertia
  }

  /** A `drag` along the tangent is given only to foresee the paths, so its torque is left out. */
  applyForce(drag = 0): void {
    const { a, b, force } = this
    const x = force * this.nx + drag * this.tx
    const y = force * this.ny + drag * this.ty
    a.ax += x * a.inverseMass
    a.ay += y * a.inverseMass
    a.spinRate += force * this.leverA * a.inverseInertia
    if (!b) return
    b.ax -= x * b.inverseMass
    b.ay -= y * b.inverseMass
    b.spinRate -= force * this.leverB * b.inverseInertia
  }
}
