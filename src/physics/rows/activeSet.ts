import { timeToClose } from '../state/ballMotion'
import type { Clock } from '../state/clock'
import { LINK_SOLVE, NOISE } from '../tolerances'
import { Elimination } from './elimination'
import type { Frictions } from './frictions'
import { PLACES, type Rows } from './rows'
import { Scratch } from './scratch'
import { inWaves } from './waves'
import { Swivel } from './swivel'

/** A load may take a round to reach each row of a chain, so a solve gets these and one for each row that pushes. */
const ROUNDS = 24

/** Sliding friction follows its load in the first rounds. Where that does not settle, it lags a round behind. */
const COUPLED_ROUNDS = 8

/** The most work for one solve, in ticks. */
const MOST_WORK = 5e6

/** So few rows are eliminated in the order in which they come. */
const FEW_ROWS = 8

/**
 * Solves rows among which are rods, which sweeps alone would take for ever to settle along a chain. A rod is
 * a friction with no limit. A sweep shows which rows are inside their bounds; those are then solved exactly,
 * going only as far as the first bound on the way; and so on, until a sweep changes nothing.
 */
export class ActiveSet {
  readonly elimination: Elimination
  /** Jᵀλ of the latest solution, and the speed by which a row of it may be out. */
  change = new Float64Array(0)
  tolerance = 0

  private isFree: boolean[] = []
  /** By row, the frictions that are free only to turn. */
  private swivels: (Swivel | undefined)[] = []
  private followers: { row: number; share: number }[][] = []
  private readonly scratch = new Scratch()

  constructor(
    private readonly rows: Rows,
    private readonly frictions: Frictions,
    private readonly clock: Clock
  ) {
    this.elimination = new Elimination(rows)
  }

  /** All the rows, in an order that keeps those of one body close together. */
  order(): number[] {
    const { count, size, ends } = this.rows
    const all = Array.from({ length: count }, (_, row) => row)
    // A chain often comes in order.
    const follows = (row: number) =>
      row === 0 ||
      ends[2 * row] === ends[2 * row - 1] ||
      ends[2 * row + 1] === ends[2 * row - 2] ||
      ends[2 * row] === ends[2 * row - 2]
    if (count <= FEW_ROWS || all.every(follows)) return all
    const rank = this.scratch.takeWhole(size / PLACES)
    inWaves(this.rows, this.scratch).forEach((body, place) => (rank[body] = place))
    const key = all.map((row) => Math.max(rank[ends[2 * row] / PLACES], rank[ends[2 * row + 1] / PLACES]))
    return all.sort((a, b) => key[a] - key[b])
  }

  /** For `pushing` rows and then `frictions`, whose biases are about `speed`. Says whether it found the solution. */
  solve(pushing: number, speed: number): boolean {
    const { rows, frictions, clock, scratch } = this
    const order = this.order()
    const lastWork = clock.work + MOST_WORK
    this.change = new Float64Array(rows.size)
    for (let row = 0; row < rows.count; row++) rows.push(row, rows.impulse[row], this.change)
    for (let round = 0; round < ROUNDS + pushing && clock.work < lastWork; round++) {
      let greatest = 0
      for (let row = 0; row < rows.count; row++)
        greatest = Math.max(greatest, Math.abs(rows.impulse[row]) * rows.softness[row])
      this.tolerance = LINK_SOLVE * speed + (NOISE / 10) * greatest
      scratch.reset()
      const isSettled = frictions.relax(rows, pushing, this.change, scratch, this.tolerance, 1) === 0
      if (isSettled && round > 0) return true
      this.sortRows(pushing)
      while (this.solveFree(order, pushing, round < COUPLED_ROUNDS));
    }
    return false
  }

  /** By how much a row misses its speed. */
  residual(row: number): number {
    return this.rows.bias[row] + this.rows.speed(row, this.change)
  }

  private sortRows(pushing: number): void {
    const { impulse } = this.rows
    this.isFree = []
    this.swivels = []
    for (let row = 0; row < pushing; row++) this.isFree[row] = impulse[row] > 0
    this.frictions.forEach((row, width, limit, pressedBy) => {
      const most = limit * (pressedBy < 0 ? 1 : impulse[pressedBy]) * (1 - NOISE)
      const second = width === 2 ? impulse[row + 1] : 0
      this.isFree[row] = this.isFree[row + width - 1] =
        impulse[row] * impulse[row] + second * second < most * most
      if (width === 1 || this.isFree[row]) return
      const swivel = new Swivel(this.rows, row, (each) => this.residual(each))
      if (!swivel.isWorthSolving) return
      this.swivels[row] = this.swivels[row + 1] = swivel
      this.isFree[row] = this.isFree[row + 1] = true
    })
  }

  /** Returns true if a bound stopped it, and so one row fewer is free. */
  private solveFree(order: readonly number[], pushing: number, isCoupled: boolean): boolean {
    const { elimination, rows, isFree, swivels } = this
    const miss = (row: number) => swivels.at(row)?.miss(row) ?? this.residual(row)
    const held = order.filter((row) => isFree[row])
    this.followers = []
    this.frictions.forEach((first, width, _, pressedBy) => {
      if (
        !isCoupled ||
        (isFree[first] && !swivels.at(first)) ||
        pressedBy < 0 ||
        !(rows.impulse[pressedBy] > 0)
      )
        return
      for (let row = first; row < first + width; row++)
        (this.followers[pressedBy] ??= []).push({ row, share: rows.impulse[row] / rows.impulse[pressedBy] })
    })
    elimination.factor(held, this.followers, swivels)
    this.clock.work += 100 + elimination.cost / 4 + 10 * rows.count
    if (this.move(held, elimination.solve(held.map((row) => -miss(row))), pushing, 1)) return true

    // A dependent row that is still out takes load from the others, which moves nothing, until one has none.
    const out = elimination.dependent.find((row) => Math.abs(miss(row)) > this.tolerance)
    if (out === undefined) return false
    const sign = -Math.sign(miss(out))
    const shifts = elimination.solve(held.map((row) => -sign * elimination.effect(out, row)))
    shifts[held.indexOf(out)] = sign
    const steps = shifts.map((step) => (Math.abs(step) > LINK_SOLVE ? step : 0))
    return this.move(held, steps, pushing, Infinity)
  }

  /** Adds up to `most` times these steps to the impulses of the held rows. Says whether a bound came first. */
  private move(held: readonly number[], steps: readonly number[], pushing: number, most: number): boolean {
    const { rows, isFree } = this
    const { impulse } = rows
    const step = this.scratch.take(rows.count)
    held.forEach((row, k) => {
      step[row] += steps[k]
      this.followers[row]?.forEach((follower) => (step[follower.row] += follower.share * steps[k]))
    })
    let [part, first, last] = [most, -1, -1]
    const bound = (reach: number, row: number, width: number) => {
      if (reach < part) [part, first, last] = [reach, row, row + width - 1]
    }
    for (let row = 0; row < pushing; row++) if (step[row] < 0) bound(impulse[row] / -step[row], row, 1)
    this.frictions.forEach((row, width, limit, pressedBy) => {
      if (!isFree[row] || limit === Infinity) return
      const swivel = this.swivels.at(row)
      if (swivel) return bound(swivel.reach(step), row, width)
      const [size, growth] =
        pressedBy < 0 ? [limit, 0] : [limit * impulse[pressedBy], limit * step[pressedBy]]
      // The square of the limit, less that of the impulse, is a parabola in the part that is taken.
      let [room, slope, bend] = [size * size, size * growth, growth * growth]
      for (let k = row; k < row + width; k++) {
        room -= impulse[k] * impulse[k]
        slope -= impulse[k] * step[k]
        bend -= step[k] * step[k]
      }
      bound(timeToClose(room, 2 * slope, 2 * bend), row, width)
    })
    if (part === Infinity) return false
    if (first >= 0 && first < pushing && part > 0) step[first] = -impulse[first] / part
    for (let row = 0; row < rows.count; row++) {
      rows.push(row, part * step[row], this.change)
      impulse[row] = row === first && row < pushing ? 0 : impulse[row] + part * step[row]
    }
    if (first < 0) return false
    isFree[first] = isFree[last] = false
    if (this.swivels.at(first)) this.swivels[first] = this.swivels[last] = undefined
    return true
  }
}
