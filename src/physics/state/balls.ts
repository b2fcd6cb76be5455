import { smallCosineMinusOne, smallSine } from '../elementary'
import { actingGravity, STATE_SIZE, type Scene } from '../scene'
import type { Vector } from '../vector'
import { Body } from './body'
import type { Clock } from './clock'
import type { Contact } from '../cluster/contact'
import { BallMotion } from './ballMotion'

/** One 64-byte record a ball holds all that a neighbour needs in order to predict a collision. */
export const RECORD = 8
export const X = 0
export const Y = 1
export const VX = 2
export const VY = 3
/** The local time at which the ball had that position and velocity. Only its own events update it. */
export const TIME = 4
export const RADIUS = 5
export const INVERSE_MASS = 6
/** Counts the changes to its path, so that predictions made before one can be told. */
export const STAMP = 7

/** Where every ball is at any time. A free ball follows a parabola; any other follows its body. */
export class Balls {
  readonly count: number
  readonly records: Float64Array
  readonly gx: number
  readonly gy: number
  /** The size of gravity. */
  readonly g: number

  readonly bodies: (Body | undefined)[]
  /** How many balls have a body. While it is 0, the event loop need not look. */
  held = 0
  /** Each ball's lasting contacts. The forces of its island answer for these, so they make no events. */
  readonly lasting: (Contact[] | undefined)[]
  /** x and y from its group's centre of mass, at the body's time. */
  readonly arms: Float64Array

  private readonly motion = new BallMotion()

  constructor(
    private readonly scene: Scene,
    private readonly clock: Clock
  ) {
    const { count, state, radius, mass } = scene.balls
    this.count = count
    ;[this.gx, this.gy] = actingGravity(scene)
    this.g = Math.sqrt(this.gx * this.gx + this.gy * this.gy)
    this.bodies = new Array<Body | undefined>(count).fill(undefined)
    this.lasting = new Array<Contact[] | undefined>(count).fill(undefined)
    this.arms = new Float64Array(scene.stick || scene.joined.length > 0 ? 2 * count : 0)
    this.records = new Float64Array(count * RECORD)
    for (let i = 0; i < count; i++) {
      for (let k = 0; k < STATE_SIZE; k++) this.records[i * RECORD + k] = state[i * STATE_SIZE + k]
      this.records[i * RECORD + RADIUS] = radius[i]
      this.records[i * RECORD + INVERSE_MASS] = 1 / mass[i]
    }
  }

  radius(ball: number): number {
    return this.records[ball * RECORD + RADIUS]
  }

  /** Where its record has it, which is where it is now only if it has just been brought up to date. */
  recordedPlace(ball: number): Vector {
    return [this.records[ball * RECORD + X], this.records[ball * RECORD + Y]]
  }

  isFree(ball: number): boolean {
    return this.held === 0 || this.bodies[ball] === undefined
  }

  /** Looks at a ball at a local time, and changes nothing. */
  read(ball: number, time: number, into: BallMotion): BallMotion {
    const { records } = this
    const at = ball * RECORD
    const body = this.held === 0 ? undefined : this.bodies[ball]
    const dt = time - (body ? body.time : records[at + TIME])
    const vx = body ? body.vx : records[at + VX]
    const vy = body ? body.vy : records[at + VY]
    into.ax = body ? body.ax : this.gx
    into.ay = body ? body.ay : this.gy
    into.x = records[at + X] + (vx + 0.5 * into.ax * dt) * dt
    into.y = records[at + Y] + (vy + 0.5 * into.ay * dt) * dt
    into.vx = vx + into.ax * dt
    into.vy = vy + into.ay * dt
    into.swerve = 0
    if (body && body.inertia > 0) this.addTurning(ball, body, dt, into)
    return into
  }

  private addTurning(ball: number, body: Body, dt: number, into: BallMotion): void {
    const armX = this.arms[2 * ball]
    const armY = this.arms[2 * ball + 1]
    const angle = (body.spin + 0.5 * body.spinRate * dt) * dt
    const spin = body.spin + body.spinRate * dt
    const sine = smallSine(angle)
    const cosineMinusOne = smallCosineMinusOne(angle)
    const dx = cosineMinusOne * armX - sine * armY
    const dy = cosineMinusOne * armY + sine * armX
    into.x += dx
    into.y += dy
    into.vx -= spin * (armY + dy)
    into.vy += spin * (armX + dx)
    into.swerve = body.swerve(body.island ? body.island.end - body.time : 0)
  }

  /** Brings a free ball's record up to the present. */
  catchUp(ball: number): void {
    const { records, gx, gy } = this
    const at = ball * RECORD
    const dt = this.clock.now - records[at + TIME]
    records[at + X] += (records[at + VX] + 0.5 * gx * dt) * dt
    records[at + Y] += (records[at + VY] + 0.5 * gy * dt) * dt
    records[at + VX] += gx * dt
    records[at + VY] += gy * dt
    records[at + TIME] = this.clock.now
  }

  /** Brings a body up to the present, and leaves it in free fall. */
  catchUpBody(body: Body): void {
    const { records, arms, clock } = this
    const dt = clock.now - body.time
    const angle = (body.spin + 0.5 * body.spinRate * dt) * dt
    const sine = body.inertia > 0 ? smallSine(angle) : 0
    const cosineMinusOne = body.inertia > 0 ? smallCosineMinusOne(angle) : 0
    for (const ball of body.balls) {
      const { x, y } = this.read(ball, clock.now, this.motion)
      records[ball * RECORD + X] = x
      records[ball * RECORD + Y] = y
      if (body.inertia === 0) continue
      const armX = arms[2 * ball]
      const armY = arms[2 * ball + 1]
      arms[2 * ball] += cosineMinusOne * armX - sine * armY
      arms[2 * ball + 1] += cosineMinusOne * armY + sine * armX
    }
    body.time = clock.now
    body.vx += body.ax * dt
    body.vy += body.ay * dt
    body.spin += body.spinRate * dt
    body.ax = this.gx
    body.ay = this.gy
    body.spinRate = 0
  }

  /** The ball's body; a free ball is given one of its own. */
  bodyOf(ball: number): Body {
    const held = this.bodies[ball]
    if (held) return held
    this.catchUp(ball)
    const body = new Body([ball], this.scene.balls.mass[ball], this.radius(ball))
    body.vx = this.records[ball * RECORD + VX]
    body.vy = this.records[ball * RECORD + VY]
    this.hold(body)
    return body
  }

  /** Makes the balls follow this new body from now on. Their records must be up to date. */
  hold(body: Body): void {
    body.time = this.clock.now
    body.ax = this.gx
    body.ay = this.gy
    for (const ball of body.balls) {
      if (this.bodies[ball] === undefined) this.held++
      this.bodies[ball] = body
    }
  }

  /** Sets the balls of an up-to-date body free, each with the velocity that it has. */
  release(body: Body): void {
    const { records, clock } = this
    for (const ball of body.balls) {
      const { vx, vy } = this.read(ball, clock.now, this.motion)
      records[ball * RECORD + VX] = vx
      records[ball * RECORD + VY] = vy
      records[ball * RECORD + TIME] = clock.now
      this.bodies[ball] = undefined
      this.lasting[ball] = undefined
      this.held--
    }
  }

  /** The lasting contact between a ball and another ball or `~index` of a fixed object, if any. */
  lastingContact(ball: number, other: number): Contact | undefined {
    const contacts = this.lasting[ball]
    if (contacts === undefined) return undefined
    for (const contact of contacts) if (contact.other === other || contact.ball === other) return contact
    return undefined
  }
}
