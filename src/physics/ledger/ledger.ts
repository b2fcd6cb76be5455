import type { Totals } from '../simulation'
import type { Vector } from '../vector'
import type { Balls } from '../state/balls'
import type { Clock } from '../state/clock'
import { BallMotion } from '../state/ballMotion'
import type { Island } from '../state/island'
import type { FlatCollision, Side } from './flatCollision'

/** Up to this many balls, summing them for each collision's record is cheap, and has less rounding. */
const FEW_BALLS = 32

/** Books where energy and momentum went. Impulses add to it at once, and islands at steady rates. */
export class Ledger {
  /** The local time up to which the rates have been booked. */
  private time = 0
  private dissipated = 0
  private released = 0
  private solverError = 0
  private fixedX = 0
  private fixedY = 0
  private errorX = 0
  private errorY = 0

  /** The sums of the islands' rates, and how many islands do work. */
  private fixedForceX = 0
  private fixedForceY = 0
  private power = 0
  private powerRate = 0
  private lossPower = 0
  private lossPowerRate = 0
  private working = 0

  /** Running sums, so that a collision among many balls can state the totals in constant time. */
  private kinetic = 0
  private momentumX = 0
  private momentumY = 0

  /** The most that the kinetic energy has been, by which a step judges its errors. */
  peakKinetic = 0

  private readonly totalMass: number
  private readonly seen = new BallMotion()

  constructor(
    private readonly balls: Balls,
    private readonly clock: Clock,
    private readonly mass: Float64Array
  ) {
    this.totalMass = mass.reduce((sum, m) => sum + m, 0)
  }

  dissipate(energy: number): void {
    this.dissipated += energy
    this.kinetic -= energy
  }

  release(energy: number): void {
    this.released += energy
    this.kinetic += energy
  }

  giveToFixed(x: number, y: number): void {
    this.catchUp()
    this.fixedX += x
    this.fixedY += y
    this.momentumX -= x
    this.momentumY -= y
  }

  /** Books what an approximate step added to the balls. */
  addError(energy: number, x: number, y: number): void {
    this.catchUp()
    this.solverError += energy
    this.errorX += x
    this.errorY += y
    this.kinetic += energy
    this.momentumX += x
    this.momentumY += y
  }

  /** Starts (+1) or ends (−1) an island's rates. */
  changeRates({ forces, start }: Island, sign: 1 | -1): void {
    this.catchUp()
    this.fixedForceX += sign * forces.fixedX
    this.fixedForceY += sign * forces.fixedY
    if (forces.power === 0 && forces.powerRate === 0 && forces.lossPower === 0) return
    this.working += sign
    // With no island at work the sums are exactly 0, and their rounding must not add up over a long rest.
    const age = this.time - start
    const keep = this.working > 0 ? 1 : 0
    this.power = keep * (this.power + sign * (forces.power + forces.powerRate * age))
    this.powerRate = keep * (this.powerRate + sign * forces.powerRate)
    this.lossPower = keep * (this.lossPower + sign * (forces.lossPower + forces.lossPowerRate * age))
    this.lossPowerRate = keep * (this.lossPowerRate + sign * forces.lossPowerRate)
  }

  /** Sums the rates and the running sums afresh, to drop their rounding. */
  recount(islands: Iterable<Island>): void {
    this.catchUp()
    this.fixedForceX = this.fixedForceY = this.working = 0
    this.power = this.powerRate = this.lossPower = this.lossPowerRate = 0
    for (const island of islands) this.changeRates(island, 1)
    const { kinetic, momentum } = this.sumBalls(this.time)
    this.kinetic = kinetic
    this.peakKinetic = Math.max(this.peakKinetic, kinetic)
    ;[this.momentumX, this.momentumY] = momentum
  }

  rebase(shift: number): void {
    this.time -= shift
  }

  private catchUp(): void {
    const dt = this.clock.now - this.time
    if (dt === 0) return
    const { gx, gy } = this.balls
    const forceX = this.totalMass * gx - this.fixedForceX
    const forceY = this.totalMass * gy - this.fixedForceY
    // Gravity's power is g·P.
    const gravityPower = gx * (this.momentumX + 0.5 * forceX * dt) + gy * (this.momentumY + 0.5 * forceY * dt)
    this.kinetic += gravityPower * dt + this.work(dt)
    this.momentumX += forceX * dt
    this.momentumY += forceY * dt
    this.dissipated += this.loss(dt)
    this.solverError += this.work(dt) + this.loss(dt)
    this.fixedX += this.fixedForceX * dt
    this.fixedY += this.fixedForceY * dt
    this.power += this.powerRate * dt
    this.lossPower += this.lossPowerRate * dt
    this.time = this.clock.now
    this.peakKinetic = Math.max(this.peakKinetic, this.kinetic)
  }

  /** What the contact forces do in the next `dt`. True ones would do none, apart from losses. */
  private work(dt: number): number {
    return (this.power + 0.5 * this.powerRate * dt) * dt
  }

  private loss(dt: number): number {
    return Math.max(0, (this.lossPower + 0.5 * this.lossPowerRate * dt) * dt)
  }

  /** Writes the balls' kinetic energy and momentum now in a record. Like `totals`, it books nothing. */
  noteMotion(record: FlatCollision, side: Side): void {
    if (this.balls.count <= FEW_BALLS) {
      const { kinetic, momentum } = this.sumBalls(this.clock.now)
      return record.setMotion(side, kinetic, ...momentum)
    }
    const { gx, gy } = this.balls
    const dt = this.clock.now - this.time
    const x = this.momentumX + (this.totalMass * gx - this.fixedForceX) * dt
    const y = this.momentumY + (this.totalMass * gy - this.fixedForceY) * dt
    const gravityWork = 0.5 * (gx * (this.momentumX + x) + gy * (this.momentumY + y)) * dt
    record.setMotion(side, Math.max(0, this.kinetic + gravityWork + this.work(dt)), x, y)
  }

  totals(localTime: number): Totals {
    const dt = Math.max(0, localTime - this.time)
    const impulse = this.totalMass * (this.clock.origin + localTime)
    const { kinetic, potential, momentum } = this.sumBalls(localTime)
    return {
      kinetic,
      potential,
      dissipated: this.dissipated + this.loss(dt),
      released: this.released,
      solverError: this.solverError + (this.work(dt) + this.loss(dt)),
      momentum,
      fixedMomentum: [this.fixedX + this.fixedForceX * dt, this.fixedY + this.fixedForceY * dt],
      // Adding 0 turns −0 into 0.
      gravityImpulse: [impulse * this.balls.gx + 0, impulse * this.balls.gy + 0],
      solverMomentumError: [this.errorX, this.errorY]
    }
  }

  private sumBalls(time: number): { kinetic: number; potential: number; momentum: Vector } {
    const { balls, mass } = this
    let [kinetic, potential, momentumX, momentumY] = [0, 0, 0, 0]
    for (let ball = 0; ball < balls.count; ball++) {
      const { x, y, vx, vy } = balls.read(ball, time, this.seen)
      kinetic += 0.5 * mass[ball] * (vx * vx + vy * vy)
      potential -= mass[ball] * (balls.gx * x + balls.gy * y)
      momentumX += mass[ball] * vx
      momentumY += mass[ball] * vy
    }
    return { kinetic, potential, momentum: [momentumX, momentumY] }
  }
}
