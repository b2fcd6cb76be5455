import { NO_ACCOUNT, type Account, type CurvedStep } from '../linked/curvedStep'
import type { Totals } from '../simulation'
import { BallMotion } from '../state/ballMotion'
import { GONE, type Balls } from '../state/balls'
import type { Clock } from '../state/clock'
import type { Island } from '../state/island'
import type { Spins } from '../state/spins'
import { LEAST_SWING, SWING, SWING_SPENT } from '../tolerances'
import type { Vector } from '../vector'
import type { FlatCollision, Side } from './flatCollision'
import { Rates } from './rates'

/** Up to this many balls, summing them for each collision's record is cheap, and has less rounding. */
const FEW_BALLS = 32

/** Books where energy and momentum went. Impulses add to it at once, and islands at steady rates. */
export class Ledger {
  /** The most that the kinetic energy has been, by which a step judges its errors. */
  peakKinetic = 0

  /** The local time up to which the rates have been booked. */
  private time = 0
  /** What impacts took, and what friction did. */
  private lost = 0
  private rubbed = 0
  private removed = 0
  private released = 0
  private wallWork = 0
  private heat = 0
  private solverError = 0
  private fixedX = 0
  private fixedY = 0
  private errorX = 0
  private errorY = 0

  private readonly rates = new Rates()

  /** The curved steps that are under way. Until one is settled, the sums have its balls as falling freely. */
  private readonly curved: CurvedStep[] = []

  /** Running sums, so that a collision among many balls can state the totals in constant time. */
  private kinetic = 0
  private momentumX = 0
  private momentumY = 0

  /** Of the balls that are still in the run; and for the others, the sum of mass × the time that they were in it. */
  private totalMass: number
  private formerMassTime = 0
  private readonly seen = new BallMotion()

  constructor(
    private readonly balls: Balls,
    private readonly spins: Spins,
    private readonly clock: Clock,
    private readonly mass: Float64Array
  ) {
    this.totalMass = mass.reduce((sum, m) => sum + m, 0)
  }

  /** The most false work that one step may do, in joules. `kinetic` is what the step itself will reach. */
  allowedFalseWork(kinetic = 0): number {
    const peak = Math.max(this.peakKinetic, kinetic)
    return Math.max(SWING * peak - SWING_SPENT * Math.abs(this.solverError), LEAST_SWING * peak)
  }

  dissipate(energy: number): void {
    this.lost += energy
    this.kinetic -= energy
  }

  /** Dissipates what a soft contact held, as its wall is taken away. */
  loseStored(energy: number): void {
    this.lost += energy
  }

  /** Dissipates by friction. */
  rub(energy: number): void {
    this.rubbed += energy
    this.kinetic -= energy
  }

  release(energy: number): void {
    this.released += energy
    this.kinetic += energy
  }

  /** What a moving wall did on the balls. */
  addWork(energy: number): void {
    this.wallWork += energy
    this.kinetic += energy
  }

  /** Books a thermal wall's push. */
  addHeat(energy: number, gainX: number, gainY: number): void {
    this.giveToFixed(-gainX, -gainY)
    this.heat += energy
    this.kinetic += energy
  }

  giveToFixed(x: number, y: number): void {
    this.catchUp()
    this.fixedX += x
    this.fixedY += y
    this.momentumX -= x
    this.momentumY -= y
  }

  /** Books all that a ball has, as it leaves the run. */
  remove(ball: number): void {
    const { balls, clock } = this
    const mass = this.mass[ball]
    const { x, y, vx, vy } = balls.read(ball, clock.now, this.seen)
    const kinetic = 0.5 * mass * (vx * vx + vy * vy) + this.spins.energyOf(ball, clock.now)
    this.giveToFixed(mass * vx, mass * vy)
    this.removed += kinetic - mass * (balls.gx * x + balls.gy * y)
    this.kinetic -= kinetic
    this.totalMass -= mass
    this.formerMassTime += mass * (clock.origin + clock.now)
  }

  /** What springs and soft contacts held, as a ball leaves the run. */
  removeStored(energy: number): void {
    this.removed += energy
  }

  /** What moving balls a little did to their potential and elastic energy. */
  addFalseWork(energy: number): void {
    this.solverError += energy
  }

  follow(step: CurvedStep): void {
    this.curved.push(step)
  }

  /** Books a curved step that ends now. */
  settle(step: CurvedStep): void {
    const { kinetic, fixedX, fixedY, lost, rubbed, error } = step.account(this.clock.now, this.balls)
    this.curved.splice(this.curved.lastIndexOf(step), 1)
    this.giveToFixed(fixedX, fixedY)
    this.kinetic += kinetic
    this.lost += lost
    this.rubbed += rubbed
    this.solverError += error
  }

  private unsettled(localTime: number): Account {
    return this.curved.reduce((sum, step) => step.account(localTime, this.balls, sum), NO_ACCOUNT)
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
  changeRates(island: Island, sign: 1 | -1): void {
    this.catchUp()
    this.rates.change(island, sign, this.time)
  }

  /** Sums the rates and the running sums afresh, to drop their rounding. */
  recount(islands: Iterable<Island>): void {
    this.catchUp()
    this.rates.clear()
    for (const island of islands) this.changeRates(island, 1)
    const { kinetic, momentum } = this.sumBalls(this.time)
    const curved = this.unsettled(this.time)
    this.kinetic = kinetic - curved.kinetic
    this.peakKinetic = Math.max(this.peakKinetic, kinetic)
    this.momentumX = momentum[0] + curved.fixedX
    this.momentumY = momentum[1] + curved.fixedY
  }

  rebase(shift: number): void {
    this.time -= shift
  }

  private catchUp(): void {
    const dt = this.clock.now - this.time
    if (dt === 0) return
    const { rates } = this
    const { gx, gy } = this.balls
    const forceX = this.totalMass * gx - rates.sums.fixedX
    const forceY = this.totalMass * gy - rates.sums.fixedY
    // Gravity's power is g·P.
    const gravityPower = gx * (this.momentumX + 0.5 * forceX * dt) + gy * (this.momentumY + 0.5 * forceY * dt)
    this.kinetic += gravityPower * dt + this.rates.work(dt)
    this.momentumX += forceX * dt
    this.momentumY += forceY * dt
    this.lost += this.rates.loss(dt)
    this.rubbed += this.rates.drag(dt)
    this.wallWork += this.rates.workOfWalls(dt)
    this.solverError += this.rates.falseWork(dt)
    this.fixedX += rates.sums.fixedX * dt
    this.fixedY += rates.sums.fixedY * dt
    rates.advance(dt)
    this.time = this.clock.now
    if (this.curved.length === 0) this.peakKinetic = Math.max(this.peakKinetic, this.kinetic)
  }

  /** Writes the balls' kinetic energy and momentum now in a record. Like `totals`, it books nothing. */
  noteMotion(record: Pick<FlatCollision, 'setMotion'>, side: Side): void {
    if (this.balls.count <= FEW_BALLS) {
      const { kinetic, momentum } = this.sumBalls(this.clock.now)
      return record.setMotion(side, kinetic, ...momentum)
    }
    const { gx, gy } = this.balls
    const dt = this.clock.now - this.time
    const x = this.momentumX + (this.totalMass * gx - this.rates.sums.fixedX) * dt
    const y = this.momentumY + (this.totalMass * gy - this.rates.sums.fixedY) * dt
    const gravityWork = 0.5 * (gx * (this.momentumX + x) + gy * (this.momentumY + y)) * dt
    const { kinetic, fixedX, fixedY } = this.curved.length > 0 ? this.unsettled(this.clock.now) : NO_ACCOUNT
    record.setMotion(
      side,
      Math.max(0, this.kinetic + gravityWork + this.rates.work(dt) + kinetic),
      x - fixedX,
      y - fixedY
    )
  }

  /** `elastic` is not booked, but summed afresh by whoever wants it. */
  totals(localTime: number, elastic = 0): Totals {
    const dt = Math.max(0, localTime - this.time)
    const impulse = this.totalMass * (this.clock.origin + localTime) + this.formerMassTime
    const { kinetic, rotational, potential, momentum } = this.sumBalls(localTime)
    const curved = this.unsettled(localTime)
    const friction = this.rubbed + this.rates.drag(dt) + curved.rubbed
    return {
      kinetic,
      rotational,
      potential,
      elastic,
      dissipated: this.lost + this.rates.loss(dt) + curved.lost + friction,
      friction,
      removed: this.removed,
      released: this.released,
      work: this.wallWork + this.rates.workOfWalls(dt),
      heat: this.heat,
      solverError: this.solverError + this.rates.falseWork(dt) + curved.error,
      momentum,
      fixedMomentum: [
        this.fixedX + this.rates.sums.fixedX * dt + curved.fixedX,
        this.fixedY + this.rates.sums.fixedY * dt + curved.fixedY
      ],
      // Adding 0 turns −0 into 0.
      gravityImpulse: [impulse * this.balls.gx + 0, impulse * this.balls.gy + 0],
      solverMomentumError: [this.errorX, this.errorY]
    }
  }

  private sumBalls(time: number): {
    kinetic: number
    rotational: number
    potential: number
    momentum: Vector
  } {
    const { balls, mass, spins } = this
    // Declared one by one: after a destructuring, this loop takes half as long again.
    let travel = 0
    let rotational = 0
    let potential = 0
    let momentumX = 0
    let momentumY = 0
    for (let ball = 0; ball < balls.count; ball++) {
      if (balls.owners[ball] === GONE) continue
      const { x, y, vx, vy } = balls.read(ball, time, this.seen)
      travel += 0.5 * mass[ball] * (vx * vx + vy * vy)
      if (spins.isOn) rotational += spins.energyOf(ball, time)
      potential -= mass[ball] * (balls.gx * x + balls.gy * y)
      momentumX += mass[ball] * vx
      momentumY += mass[ball] * vy
    }
    return { kinetic: travel + rotational, rotational, potential, momentum: [momentumX, momentumY] }
  }
}
