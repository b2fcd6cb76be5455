import { smallCosineMinusOne, smallSine } from '../elementary'
import { actingGravity, STATE_SIZE, type Scene } from '../scene'
import { rateAt, valueAt } from '../series'
import type { Vector } from '../vector'
import { Body } from './body'
import type { Clock } from './clock'
import type { Curve } from './curve'
import type { Island } from './island'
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

/** A ball's index, unchanged. It shows V8 that no offset worked out from it overflows, which spares a check on each. */
export const small = (ball: number): number => ball & 0xffffff

/** The part of the engine that answers for a ball's path. None does for one that has left the run. */
export const [FLIGHT, CLUSTER, BULK, GONE] = [0, 1, 2, 3]

/** What a ball in a heap has besides its record: its acceleration, and what the next step needs of the last. */
export const IN_HEAP = 5
export const AX = 0
export const AY = 1
/** For how long it has been nearly still, in seconds. */
export const CALM = 2
export const SUBSTEP = 3
export const LOAD = 4
/** Its `LOAD` says what acted on it in its last step: nothing, only surfaces, or another ball. */
export const [UNLOADED, HELD, PRESSED] = [0, 1, 2]

/** Where every ball is at any time. A ball follows its curve or its body if it has one, and otherwise its own parabola. */
export class Balls {
  readonly count: number
  readonly records: Float64Array
  readonly gx: number
  readonly gy: number
  /** The size of gravity. */
  readonly g: number

  readonly owners: Uint8Array
  /** How many are not in flight. While it is 0, the event loop need not look. */
  held = 0
  /** Of the balls in clusters, and of groups. */
  readonly bodies: (Body | undefined)[]
  /** Empty unless there are links or soft contacts. */
  readonly curves: (Curve | undefined)[]
  /** These two are empty until there is a heap. */
  inHeaps = new Float64Array(0)
  private heaps: (Island | undefined)[] = []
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
    this.owners = new Uint8Array(count)
    this.bodies = new Array<Body | undefined>(count).fill(undefined)
    this.curves = new Array<Curve | undefined>(scene.links?.length || scene.stiffness ? count : 0).fill(
      undefined
    )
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
    return this.held === 0 || this.owners[ball] === FLIGHT
  }

  curveOf(ball: number): Curve | undefined {
    return this.curves.length > 0 ? this.curves[ball] : undefined
  }

  islandOf(ball: number): Island | undefined {
    return this.owners[ball] === BULK ? this.heaps[ball] : this.bodies[ball]?.island
  }

  /** The balls that an impulse moves, if it is between this one and another or `~index` of a surface. */
  movedWith(ball: number, other: number): number[] {
    const [first, second] = [
      this.bodies[ball]?.balls ?? [ball],
      other < 0 ? [] : (this.bodies[other]?.balls ?? [other])
    ]
    return first === second ? [...first] : [...first, ...second]
  }

  /** Looks at a ball at a local time, and changes nothing. */
  read(ball: number, time: number, into: BallMotion): BallMotion {
    const { records } = this
    const at = ball * RECORD
    const body = this.held === 0 ? undefined : this.bodies[ball]
    const dt = time - (body ? body.time : records[at + TIME])
    if (body && this.curveOf(ball)) return this.readCurve(ball, dt, into)
    const vx = body ? body.vx : records[at + VX]
    const vy = body ? body.vy : records[at + VY]
    const owner = this.held === 0 ? FLIGHT : this.owners[ball]
    into.ax = body
      ? body.ax
      : owner === FLIGHT
        ? this.gx
        : owner === BULK
          ? this.inHeaps[ball * IN_HEAP + AX]
          : 0
    into.ay = body
      ? body.ay
      : owner === FLIGHT
        ? this.gy
        : owner === BULK
          ? this.inHeaps[ball * IN_HEAP + AY]
          : 0
    into.x = records[at + X] + (vx + 0.5 * into.ax * dt) * dt
    into.y = records[at + Y] + (vy + 0.5 * into.ay * dt) * dt
    into.vx = vx + into.ax * dt
    into.vy = vy + into.ay * dt
    into.swerve = 0
    if (body && body.reach > 0) this.addTurning(ball, body, dt, into)
    return into
  }

  /** All of its acceleration is given as swerve. */
  private readCurve(ball: number, dt: number, into: BallMotion): BallMotion {
    const { x, y, swerve } = this.curves[ball]!
    // Most looks are at the start of a step.
    into.x = this.records[ball * RECORD + X] + (dt === 0 ? 0 : valueAt(x, dt))
    into.y = this.records[ball * RECORD + Y] + (dt === 0 ? 0 : valueAt(y, dt))
    into.vx = dt === 0 ? x[1] : rateAt(x, dt)
    into.vy = dt === 0 ? y[1] : rateAt(y, dt)
    into.ax = into.ay = 0
    into.swerve = swerve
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
    this.accelerate(ball, this.gx, this.gy)
  }

  private accelerate(ball: number, ax: number, ay: number): void {
    const { records } = this
    const at = small(ball) * RECORD
    const dt = this.clock.now - records[at + TIME]
    records[at + X] += (records[at + VX] + 0.5 * ax * dt) * dt
    records[at + Y] += (records[at + VY] + 0.5 * ay * dt) * dt
    records[at + VX] += ax * dt
    records[at + VY] += ay * dt
    records[at + TIME] = this.clock.now
  }

  /** Brings a body up to the present, and leaves it in free fall. */
  catchUpBody(body: Body): void {
    const { records, arms, clock } = this
    const dt = clock.now - body.time
    const angle = (body.spin + 0.5 * body.spinRate * dt) * dt
    const sine = body.reach > 0 ? smallSine(angle) : 0
    const cosineMinusOne = body.reach > 0 ? smallCosineMinusOne(angle) : 0
    for (const ball of body.balls) {
      const { x, y } = this.read(ball, clock.now, this.motion)
      records[ball * RECORD + X] = x
      records[ball * RECORD + Y] = y
      if (body.reach === 0) continue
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
      this.giveTo(CLUSTER, ball)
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
      this.giveTo(FLIGHT, ball)
    }
  }

  /** Takes an up-to-date ball in flight out of the run. It stays where it is, at rest. */
  drop(ball: number): void {
    const { records } = this
    records[ball * RECORD + VX] = records[ball * RECORD + VY] = 0
    records[ball * RECORD + STAMP]++
    this.giveTo(GONE, ball)
  }

  prepareForHeaps(): void {
    if (this.heaps.length > 0) return
    this.inHeaps = new Float64Array(this.count * IN_HEAP)
    this.heaps = new Array<Island | undefined>(this.count).fill(undefined)
  }

  /** The balls' records must be up to date, and they must have their accelerations. */
  joinHeap(island: Island): void {
    for (const ball of island.balls) {
      this.heaps[ball] = island
      this.giveTo(BULK, ball)
    }
  }

  /** Brings its single balls up to the present, and leaves them in flight. */
  leaveHeap(island: Island): void {
    const { inHeaps } = this
    for (const ball of island.balls) {
      const inGroup = island.bodies.length > 0 && this.bodies[ball] !== undefined
      if (!inGroup) this.accelerate(ball, inHeaps[ball * IN_HEAP + AX], inHeaps[ball * IN_HEAP + AY])
      this.heaps[ball] = undefined
      this.giveTo(inGroup ? CLUSTER : FLIGHT, ball)
    }
  }

  private giveTo(owner: number, ball: number): void {
    this.held += Number(owner !== FLIGHT) - Number(this.owners[ball] !== FLIGHT)
    this.owners[ball] = owner
  }
}
