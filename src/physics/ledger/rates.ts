import { NO_FORCES, type Forces, type Island } from '../state/island'

/** What a power that changes steadily comes to in a time. */
const over = (dt: number, power: number, rate: number): number => (power + 0.5 * rate * dt) * dt

const steepness = ({ powerRate, lossPowerRate, dragPowerRate, wallPowerRate }: Forces): number =>
  Math.abs(powerRate) + Math.abs(lossPowerRate) + Math.abs(dragPowerRate) + Math.abs(wallPowerRate)

/** Taking a term this many times larger than what is left out of a sum loses too many digits. */
const CANCELLING = 100

/** The steady rates at which all the islands together move energy and momentum. */
export class Rates {
  readonly sums: { -readonly [Key in keyof Forces]: number } = { ...NO_FORCES }
  /** The islands that do work, and the others' force on what is fixed. */
  private readonly working: Island[] = []
  private idleX = 0
  private idleY = 0

  /** Starts (+1) or ends (−1) an island's rates, at the local time that the sums are for. */
  change(island: Island, sign: 1 | -1, time: number): void {
    const { working, sums } = this
    const { forces } = island
    this.add(island, sign, time)
    const { power, powerRate, lossPower, dragPower, wallPower, wallPowerRate } = forces
    if (!(power || powerRate || lossPower || dragPower || wallPower || wallPowerRate)) {
      this.idleX += sign * forces.fixedX
      this.idleY += sign * forces.fixedY
    } else if (sign > 0) working.push(island)
    else {
      working[working.lastIndexOf(island)] = working.at(-1)!
      working.pop()
      // A very short step has vast rates, whose rounding must not stay in the sums.
      if (working.length === 0 || steepness(forces) > CANCELLING * steepness(sums)) this.sum(time)
    }
  }

  private add({ forces, start }: Island, sign: 1 | -1, time: number): void {
    const { sums } = this
    const age = time - start
    sums.fixedX += sign * forces.fixedX
    sums.fixedY += sign * forces.fixedY
    sums.power += sign * (forces.power + forces.powerRate * age)
    sums.powerRate += sign * forces.powerRate
    sums.lossPower += sign * (forces.lossPower + forces.lossPowerRate * age)
    sums.lossPowerRate += sign * forces.lossPowerRate
    sums.dragPower += sign * (forces.dragPower + forces.dragPowerRate * age)
    sums.dragPowerRate += sign * forces.dragPowerRate
    sums.wallPower += sign * (forces.wallPower + forces.wallPowerRate * age)
    sums.wallPowerRate += sign * forces.wallPowerRate
  }

  private sum(time: number): void {
    Object.assign(this.sums, NO_FORCES, { fixedX: this.idleX, fixedY: this.idleY })
    for (const island of this.working) this.add(island, 1, time)
  }

  clear(): void {
    this.idleX = this.idleY = this.working.length = 0
    Object.assign(this.sums, NO_FORCES)
  }

  /** Moves the powers on by `dt`. */
  advance(dt: number): void {
    const { sums } = this
    sums.power += sums.powerRate * dt
    sums.lossPower += sums.lossPowerRate * dt
    sums.dragPower += sums.dragPowerRate * dt
    sums.wallPower += sums.wallPowerRate * dt
  }

  /** What the contact forces do in the next `dt`. */
  work(dt: number): number {
    return over(dt, this.sums.power, this.sums.powerRate)
  }

  loss(dt: number): number {
    return Math.max(0, over(dt, this.sums.lossPower, this.sums.lossPowerRate))
  }

  drag(dt: number): number {
    return over(dt, this.sums.dragPower, this.sums.dragPowerRate)
  }

  workOfWalls(dt: number): number {
    return over(dt, this.sums.wallPower, this.sums.wallPowerRate)
  }

  /** True contact forces would do no work, apart from their losses and what moving walls do. */
  falseWork(dt: number): number {
    return this.work(dt) + this.loss(dt) + this.drag(dt) - this.workOfWalls(dt)
  }
}
