import { cosine } from '../elementary'
import { ORIENTATION_SIZE, TURNING_SIZE, type Scene } from '../scene'
import { integralTo, valueAt } from '../series'
import { BULK, type Balls } from './balls'
import type { Body } from './body'
import type { Clock } from './clock'

/** A ball's angular velocity about x, y and z, in rad/s. The last is its spin. */
export type Turning = [rollX: number, rollY: number, spin: number]

/** A ball's axis can move within a phase, so its turn is summed in this many parts. */
const PARTS = 8

/** How each ball turns. A ball with a body turns as that does. It is empty unless balls can turn. */
export class Spins {
  readonly isOn: boolean
  /** Of a ball in flight; or in a heap, at the start of its step, with the rate of its spin in that. */
  private readonly turning: Float64Array
  private readonly rates: Float64Array
  /**
   * Only for drawing: how each ball lay at a time on the run's own scale. That is a quaternion on a table, and
   * otherwise an angle in radians. Nothing else depends on them.
   */
  private readonly angles: Float64Array
  private readonly orientations: Float64Array
  private readonly times: Float64Array

  constructor(
    private readonly scene: Scene,
    private readonly balls: Balls,
    private readonly clock: Clock
  ) {
    this.isOn = scene.balls.inertia !== undefined
    const count = this.isOn ? scene.balls.count : 0
    this.turning = scene.balls.turning?.slice() ?? new Float64Array(TURNING_SIZE * count)
    this.rates = new Float64Array(count)
    this.angles = new Float64Array(count)
    this.times = new Float64Array(count)
    this.orientations = new Float64Array(ORIENTATION_SIZE * count).map(
      (_, k) => +(k % ORIENTATION_SIZE === 0)
    )
  }

  /** A ball's own moment of inertia, about any axis through its centre. 0 if it cannot turn. */
  inertia(ball: number): number {
    const { inertia, mass, radius } = this.scene.balls
    return inertia ? inertia[ball] * mass[ball] * radius[ball] * radius[ball] : 0
  }

  /** At a local time. It changes nothing. */
  read(ball: number, time: number): Turning {
    const body = this.balls.bodies[ball]
    const spin = this.spinAt(ball, time)
    if (!body) return [this.turning[TURNING_SIZE * ball], this.turning[TURNING_SIZE * ball + 1], spin]
    const dt = time - body.time
    const curve = this.balls.curveOf(ball)
    if (curve) return [valueAt(curve.turning[0], dt), valueAt(curve.turning[1], dt), spin]
    return [body.rollX + body.rollRateX * dt, body.rollY + body.rollRateY * dt, spin]
  }

  private spinAt(ball: number, time: number): number {
    const { balls } = this
    const body = balls.bodies[ball]
    const curve = body && balls.curveOf(ball)
    if (curve) return valueAt(curve.turning[2], time - body.time)
    if (body) return body.spin + body.spinRate * (time - body.time)
    const gained = balls.owners[ball] === BULK ? this.rates[ball] * (time - balls.islandOf(ball)!.start) : 0
    return this.spinOf(ball) + gained
  }

  /** So many numbers for every ball that can turn. */
  readAll(
    size: number,
    read: (ball: number) => number[],
    into: Float64Array = new Float64Array(size * this.rates.length)
  ): Float64Array {
    for (let ball = 0; ball < this.rates.length; ball++) into.set(read(ball), size * ball)
    return into
  }

  /** The energy of a ball's own turning. */
  energyOf(ball: number, time: number): number {
    if (!this.isOn) return 0
    const [x, y, z] = this.read(ball, time)
    return 0.5 * this.inertia(ball) * (x * x + y * y + z * z)
  }

  /** Of a ball with no body. */
  spinOf(ball: number): number {
    return this.turning[TURNING_SIZE * ball + 2]
  }

  setSpin(ball: number, spin: number, rate = 0): void {
    this.turning[TURNING_SIZE * ball + 2] = spin
    this.rates[ball] = rate
  }

  stop(ball: number): void {
    this.turning.fill(0, TURNING_SIZE * ball, TURNING_SIZE * (ball + 1))
  }

  /** Brings a ball up to the present. Call before anything changes how it turns. */
  catchUp(ball: number): void {
    if (!this.isOn) return
    const { now, origin } = this.clock
    if (this.scene.table) {
      this.orientations.set(this.orientation(ball, now), ORIENTATION_SIZE * ball)
      this.turning.set(this.read(ball, now), TURNING_SIZE * ball)
    } else {
      this.angles[ball] = this.angle(ball, now)
      this.turning[TURNING_SIZE * ball + 2] = this.spinAt(ball, now)
    }
    this.times[ball] = origin + now
    this.rates[ball] = 0
  }

  /** Gives a single ball's new body its inertia and its turning. */
  lendTo(body: Body): void {
    if (!this.isOn) return
    const at = TURNING_SIZE * body.balls[0]
    ;[body.rollX, body.rollY, body.spin] = this.turning.subarray(at, at + TURNING_SIZE)
    body.inertia = this.inertia(body.balls[0])
    body.inverseInertia = 1 / body.inertia
  }

  /** At a local time. It changes nothing. */
  orientation(ball: number, time: number): number[] {
    if (!this.scene.table) {
      const degrees = (this.angle(ball, time) * 90) / Math.PI
      return [cosine(degrees), 0, 0, cosine(90 - degrees)]
    }
    let [w, x, y, z] = this.orientations.subarray(ORIENTATION_SIZE * ball, ORIENTATION_SIZE * (ball + 1))
    const part = (this.clock.origin + time - this.times[ball]) / PARTS
    for (let k = PARTS - 0.5; k > 0 && part > 0; k--) {
      const [a, b, c] = this.read(ball, time - k * part)
      const rate = Math.sqrt(a * a + b * b + c * c)
      if (rate === 0) continue
      const degrees = (rate * part * 90) / Math.PI
      const [cos, sin] = [cosine(degrees), cosine(90 - degrees) / rate]
      ;[w, x, y, z] = [
        cos * w - sin * (a * x + b * y + c * z),
        cos * x + sin * (a * w + b * z - c * y),
        cos * y + sin * (b * w + c * x - a * z),
        cos * z + sin * (c * w + a * y - b * x)
      ]
    }
    return [w, x, y, z]
  }

  private angle(ball: number, time: number): number {
    const dt = this.clock.origin + time - this.times[ball]
    const curve = this.balls.curveOf(ball)
    return (
      this.angles[ball] + (curve ? integralTo(curve.turning[2], dt) : this.spinAt(ball, time - dt / 2) * dt)
    )
  }
}
