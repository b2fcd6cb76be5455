import { smallCosineMinusOne, smallSine } from '../elementary'
import type { RowSolver } from '../rows/rowSolver'
import { RECORD, X, Y } from '../state/balls'
import { DRIFT, LINK_NOISE, MANY_LINKS, SLOP } from '../tolerances'
import type { World } from '../world'
import type { Mechanism } from './mechanism'
import type { Row } from './row'
import type { Tie } from './tie'

/** Links that are nearly in line would be mended only by moving this many times as far. Their sag is what holds them. */
const MOST_LEVERAGE = 1e3

const laxity = ({ hasManyLinks }: Mechanism): number => (hasManyLinks ? MANY_LINKS.drift : 1)

/** Small corrections at the start of a step. Each says whether it changed anything, and books what it did. */
export class Mending {
  constructor(
    private readonly world: World,
    private readonly solver: RowSolver
  ) {}

  /** Moves the bodies as little as will give links their lengths back, and ease a deep overlap. */
  places(mechanism: Mechanism): boolean {
    const { rows, frictions, exact } = this.solver
    const { links, finder, clock } = this.world
    const excess = (tie: Tie) => {
      const { link, gap, size, rounding, isRod } = tie.contact
      if (link < 0) return -gap - SLOP * size
      return (
        (isRod ? Math.abs(gap) : -gap) - DRIFT * laxity(mechanism) * links.all[link].length - 4 * rounding
      )
    }
    if (!mechanism.ties.some((tie) => tie.isSolved && excess(tie) > 0)) return false
    mechanism.load(frictions, false)
    for (const { isSolved, row, contact } of mechanism.ties) {
      if (isSolved) rows.bias[row.index] = contact.gap + (contact.link < 0 ? (SLOP / 2) * contact.size : 0)
    }
    const worst = this.greatestBias(mechanism)
    exact.solve(mechanism.pushing, worst)
    const farthest = mechanism.freedoms.reduce(
      (most, f) => Math.max(most, Math.abs(exact.change[f.place]) * f.scale * f.lever),
      0
    )
    if (farthest > MOST_LEVERAGE * worst) return false
    this.displace(mechanism, farthest)
    for (const contact of mechanism.assembly.contacts) {
      if (contact.link >= 0) links.measure(contact)
      else {
        const { fallSpeed } = contact
        finder.measure(contact, clock.now)
        contact.fallSpeed = fallSpeed
      }
    }
    return true
  }

  /** Stops what closes too slowly to bounce, or has collapsed. A gap may still close within `time`. */
  closing(mechanism: Mechanism, time: number): boolean {
    const { rows, frictions, exact } = this.solver
    const bias = ({ contact, law }: Tie) =>
      contact.speed + (law === 'rigid' && !contact.touching ? contact.gap / time : 0)
    const closing = mechanism.ties.filter((tie) => tie.law === 'rigid' && bias(tie) < -tie.contact.noise)
    if (closing.length === 0) return false
    mechanism.load(frictions, false)
    for (const tie of mechanism.ties) if (tie.isSolved) rows.bias[tie.row.index] = bias(tie)
    exact.solve(mechanism.pushing, this.greatestBias(mechanism))
    const loses = closing.some(({ contact }) => contact.restitution < 1)
    this.jolt(mechanism, exact.change, loses)
    return true
  }

  /** Takes the last of the speed from the rows that are held, and from a slip that friction does not oppose. */
  speeds(mechanism: Mechanism): boolean {
    const { rows, exact } = this.solver
    const noise = LINK_NOISE * laxity(mechanism) * mechanism.assembly.pace
    const astray = mechanism.rubs.flatMap((rub) => (rub.isAstray ? rub.rows : []))
    const stopped = new Set<Row>([...mechanism.solved.filter(({ isHeld }) => isHeld), ...astray])
    const isOver = (row: Row, limit: number) => stopped.has(row) && Math.abs(row.speed(0)) > limit
    if (!mechanism.solved.some((row) => isOver(row, noise / 10))) return false

    const held = exact.order().filter((index) => stopped.has(mechanism.solved[index]))
    exact.elimination.factor(held)
    const impulses = exact.elimination.solve(held.map((index) => -mechanism.solved[index].speed(0)))
    const change = new Float64Array(rows.size)
    held.forEach((index, k) => rows.push(index, impulses[k], change))
    const loses =
      mechanism.ties.some(({ row, contact }) => contact.restitution < 1 && isOver(row, 10 * noise)) ||
      mechanism.rubs.some((rub) => rub.rows.some((row) => isOver(row, 10 * noise)))
    this.jolt(mechanism, change, loses)
    return true
  }

  /** Brings the bodies to rest. */
  stop(mechanism: Mechanism): void {
    const change = new Float64Array(this.solver.rows.size)
    for (const { place, speed, scale } of mechanism.freedoms) change[place] = -speed[0] / scale
    this.jolt(mechanism, change, false, true)
  }

  private greatestBias({ solved, pushing }: Mechanism): number {
    const { bias } = this.solver.rows
    return solved.reduce((most, _, k) => Math.max(most, k < pushing ? -bias[k] : Math.abs(bias[k])), 0)
  }

  private jolt(mechanism: Mechanism, change: Float64Array, loses: boolean, stops = false): void {
    const { ledger } = this.world
    let [gain, x, y] = [0, 0, 0]
    for (const freedom of mechanism.freedoms) {
      const { place, speed, scale } = freedom
      gain += change[place] * (speed[0] / scale + change[place] / 2)
      speed[0] = stops ? 0 : speed[0] + change[place] * scale
    }
    for (const mover of mechanism.movers) {
      const { body } = mover
      const { vx, vy } = body
      mover.setVelocities(0)
      x += body.mass * (body.vx - vx)
      y += body.mass * (body.vy - vy)
    }
    for (const contact of mechanism.assembly.contacts) contact.refresh()
    if (stops) ledger.addError(0, x, y)
    else if (mechanism.isAnchored) ledger.giveToFixed(-x, -y)
    if (loses && gain < 0) ledger.dissipate(-gain)
    else ledger.addError(gain, 0, 0)
  }

  /** By the solver's `change`, but never by more than a contact's slop. */
  private displace({ movers }: Mechanism, farthest: number): void {
    const { balls, ledger } = this.world
    const { change } = this.solver.exact
    const smallest = movers.reduce((least, { body }) => Math.min(least, body.smallestRadius), Infinity)
    const part = Math.min(1, (SLOP * smallest) / farthest)
    for (const { body, vx, vy, spin } of movers) {
      const [x, y, angle] = [vx, vy, spin].map(({ place, scale }) => part * change[place] * scale)
      ledger.addFalseWork(-body.mass * (balls.gx * x + balls.gy * y))
      const [sine, cosineMinusOne] = [smallSine(angle), smallCosineMinusOne(angle)]
      for (const ball of body.balls) {
        const [armX, armY] = body.reach > 0 ? balls.arms.subarray(2 * ball) : [0, 0]
        const [dx, dy] = [cosineMinusOne * armX - sine * armY, cosineMinusOne * armY + sine * armX]
        balls.records[ball * RECORD + X] += x + dx
        balls.records[ball * RECORD + Y] += y + dy
        if (body.reach > 0) balls.arms.set([armX + dx, armY + dy], 2 * ball)
      }
    }
  }
}
