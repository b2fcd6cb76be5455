import type { Rows } from '../rows/rows'
import { bendTo, product, startingAt, valueAt, type Series } from '../series'
import { RECORD, X, Y, type Balls } from '../state/balls'
import type { Body } from '../state/body'
import type { World } from '../world'

/** One of a body's velocities, as a series. */
export class Freedom {
  readonly speed: Series
  /** The term of the force on it that is being summed. */
  force = 0

  constructor(
    speed: number,
    /** Where it is in the solver's vectors, and 1/√m or 1/√I. That is 0 if it cannot change. */
    readonly place: number,
    readonly scale: number,
    /** The length that makes it a speed in m/s. */
    readonly lever: number
  ) {
    this.speed = startingAt(speed)
  }
}

/** How far a ball's centre has moved; and in a group, its arm from the centre of mass. */
export interface Point {
  readonly ball: number
  readonly mover: Mover
  readonly x: Series
  readonly y: Series
  readonly arm?: { readonly x: Series; readonly y: Series }
}

const STILL = startingAt(0)

/** The motion of one body through a step, as series. */
export class Mover {
  readonly vx: Freedom
  readonly vy: Freedom
  readonly spin: Freedom
  /** About x and y. Only on a table, with spin. */
  readonly roll: readonly Freedom[] = []
  /** Those of the above that can change. */
  readonly freedoms: Freedom[]
  /** How far its centre of mass has moved. */
  readonly x = startingAt(0)
  readonly y = startingAt(0)
  readonly points: readonly Point[]

  /** Takes its places in `rows`. */
  constructor(
    readonly body: Body,
    { scene, balls, spins }: World,
    rows: Rows
  ) {
    const [travel, turn] = [Math.sqrt(body.inverseMass), Math.sqrt(body.inverseInertia)]
    const [across, radius] = [scene.track ? 0 : 1, body.smallestRadius]
    const place = rows.addBody(body.mass, body.inverseInertia)
    rows.scales[place + 1] *= across
    this.vx = new Freedom(body.vx, place, travel, 1)
    this.vy = new Freedom(body.vy, place + 1, across * travel, 1)
    this.spin = new Freedom(body.spin, place + 2, turn, body.reach || radius)
    if (scene.table && spins.isOn) {
      const upright = rows.addPlace(across * turn, turn, 0)
      this.roll = [
        new Freedom(body.rollX, upright, across * turn, radius),
        new Freedom(body.rollY, upright + 1, turn, radius)
      ]
    }
    this.freedoms = [this.vx, this.vy, this.spin, ...this.roll].filter(({ scale }) => scale > 0)
    this.points = body.balls.map((ball): Point => {
      if (body.reach === 0) return { ball, mover: this, x: this.x, y: this.y, arm: undefined }
      const arm = { x: startingAt(balls.arms[2 * ball]), y: startingAt(balls.arms[2 * ball + 1]) }
      return { ball, mover: this, x: startingAt(0), y: startingAt(0), arm }
    })
  }

  /** Adds term k of the positions, from the velocities' terms before that. An arm turns at spin × arm. */
  extend(k: number): void {
    this.x[k] = this.vx.speed[k - 1] / k
    this.y[k] = this.vy.scale > 0 ? this.vy.speed[k - 1] / k : 0
    for (const { x, y, arm } of this.points) {
      if (!arm) return
      arm.x[k] = -product(this.spin.speed, arm.y, k - 1) / k
      arm.y[k] = product(this.spin.speed, arm.x, k - 1) / k
      x[k] = this.x[k] + arm.x[k]
      y[k] = this.y[k] + arm.y[k]
    }
  }

  kineticAt(t: number): number {
    const { mass, inertia } = this.body
    const squared = ({ speed }: Freedom, value = valueAt(speed, t)) => value * value
    const turning = this.roll.reduce((sum, roll) => sum + squared(roll), squared(this.spin))
    return 0.5 * (mass * (squared(this.vx) + squared(this.vy)) + inertia * turning)
  }

  /** Gives the body the velocities that the series have at a time. */
  setVelocities(t: number): void {
    const { body, roll } = this
    body.vx = valueAt(this.vx.speed, t)
    body.vy = valueAt(this.vy.speed, t)
    body.spin = valueAt(this.spin.speed, t)
    if (roll.length === 0) return
    body.rollX = valueAt(roll[0].speed, t)
    body.rollY = valueAt(roll[1].speed, t)
  }

  /** Makes its balls follow the series, for up to `length`. */
  setOff(balls: Balls, length: number): void {
    const turning = [this.roll[0]?.speed ?? STILL, this.roll[1]?.speed ?? STILL, this.spin.speed]
    for (const { ball, x, y } of this.points) {
      balls.curves[ball] = Object.freeze({ x, y, turning, swerve: bendTo(x, length) + bendTo(y, length) })
    }
  }

  /** Leaves the body as it is after a time, and its balls on no curve. */
  arrive(balls: Balls, t: number, now: number): void {
    this.setVelocities(t)
    this.body.time = now
    for (const { ball, x, y, arm } of this.points) {
      balls.curves[ball] = undefined
      balls.records[ball * RECORD + X] += valueAt(x, t)
      balls.records[ball * RECORD + Y] += valueAt(y, t)
      if (!arm) continue
      balls.arms[2 * ball] = valueAt(arm.x, t)
      balls.arms[2 * ball + 1] = valueAt(arm.y, t)
    }
  }
}
