import { NOISE } from '../tolerances'
import type { Clock } from '../state/clock'
import { ActiveSet } from './activeSet'
import { Frictions } from './frictions'
import { solveByInteriorPoint } from './interiorPoint'
import { Relaxation } from './relaxation'
import { Rows } from './rows'
import { Scratch } from './scratch'
import { skylineOf } from './skyline'

/** Relaxation gets about as many passes as cost one factorisation; with few rows, enough to finish. */
const QUICK_PASSES = 6
const FEW_ROWS = 32

/** Among masses this even, sweeps with momentum usually finish in fewer passes than factoring costs. */
const EVEN_MASSES = 16
const EVEN_PASSES = 200
const UNEVEN_PASSES = 20

/** A row that opens this many times as fast as any closes seldom takes an impulse. A heap's factor is a third smaller without those. */
const FAR = 3

/** With friction, sweeps get this many passes, this many times. After each the rows that push are solved alone. */
const ROUGH_PASSES = 150
const ROUGH_ROUNDS = 4

/** The most work for one solve, in block products and in rows swept. Neither is over some 50 ms. */
const MOST_COST = 2e6
const MOST_SWEPT = 1e7

/**
 * Finds the impulses that some rows ask for. They minimise ½λ·Aλ + bias·λ. Each solve starts from the
 * impulses that the rows hold, and leaves its own there. However rough, they are scaled so that λ·w = 0,
 * which is what keeps them from adding energy. It holds nothing from one solve to the next.
 */
export class RowSolver {
  readonly rows = new Rows()
  readonly frictions = new Frictions()
  /** Jᵀλ of the latest solution, and ½λ·Aλ: the change in the velocities, and the kinetic energy of that. */
  change: Float64Array = new Float64Array(0)
  energy = 0

  private readonly scratch = new Scratch()
  private readonly near = new Rows()
  private readonly relaxation = new Relaxation(this.rows, this.scratch)

  /** For rows among which are links. */
  readonly exact: ActiveSet

  constructor(private readonly clock: Clock) {
    this.exact = new ActiveSet(this.rows, this.frictions, clock)
  }

  /** Solves until no speed is out by more than the tolerance, or the work for one solve is used up. */
  solve(tolerance: number): void {
    const { rows, relaxation } = this
    this.scratch.reset()
    relaxation.begin()
    const passes = QUICK_PASSES + (rows.count <= FEW_ROWS ? 2 * rows.count : 0)
    const mostPasses = Math.max(QUICK_PASSES, Math.floor(MOST_SWEPT / rows.count))
    const worthTrying = rows.massRatio <= EVEN_MASSES ? EVEN_PASSES : UNEVEN_PASSES
    const solved =
      rows.count > FEW_ROWS
        ? relaxation.runWithMomentum(tolerance, Math.min(worthTrying, mostPasses))
        : relaxation.run(tolerance, passes)
    if (!solved) {
      if (this.factorise(tolerance, rows.count > FEW_ROWS ? FAR : Infinity))
        relaxation.run(tolerance, passes - QUICK_PASSES)
      else relaxation.runWithMomentum(tolerance, mostPasses)
    }
    this.energy = relaxation.rescale(Infinity) / 2
    this.change = relaxation.change
    this.clock.work += 100 + rows.count * (4 + relaxation.passes)
  }

  /**
   * Uses the interior-point method, or gives false if that would cost too much. Rows that open `far` times as fast
   * as any closes are left out, unless one of them turns out to be needed.
   */
  private factorise(tolerance: number, far: number): boolean {
    const { rows, near, scratch, relaxation } = this
    const { count, bias, impulse } = rows
    let fastest = 0
    for (let row = 0; row < count; row++) fastest = Math.max(fastest, -bias[row])
    const [chosen, leftOut]: number[][] = [[], []]
    for (let row = 0; row < count; row++)
      (bias[row] > far * fastest && impulse[row] === 0 ? leftOut : chosen).push(row)
    near.copy(rows, chosen)

    const skyline = skylineOf(near, scratch)
    if (skyline.cost > MOST_COST) return false
    const iterations = solveByInteriorPoint(near, skyline, scratch, tolerance)
    this.clock.work += 500 + iterations * (skyline.cost / 8 + skyline.blocks / 2 + 2 * near.count)
    for (let k = 0; k < chosen.length; k++) impulse[chosen[k]] = near.impulse[k]
    relaxation.restart()
    const isNeeded = (row: number) => bias[row] + rows.speed(row, relaxation.change) < -tolerance
    return !leftOut.some(isNeeded) || this.factorise(tolerance, Infinity)
  }

  /** For rows that are all `frictions`, with fixed limits. Their impulses are scaled so as to add no energy. */
  solveSlips(tolerance: number): void {
    this.scratch.reset()
    this.sweepWithFriction(0, tolerance, ROUGH_ROUNDS * ROUGH_PASSES)
    this.addNoEnergy()
  }

  /** For `pushing` rows, and then rods and `frictions` with fixed limits. Their biases are about `speed`. */
  solveLinked(pushing: number, speed: number): void {
    this.exact.solve(pushing, speed)
    this.change = this.exact.change
    this.addNoEnergy()
    this.energy = this.change.reduce((sum, part) => sum + part * part, 0) / 2
  }

  private addNoEnergy(): void {
    const { rows, change } = this
    let drive = 0
    for (let row = 0; row < rows.count; row++) drive -= rows.impulse[row] * rows.bias[row]
    const stiffness = change.reduce((sum, part) => sum + part * part, 0)
    if (drive >= stiffness * (1 - NOISE)) return
    const factor = Math.max(drive, 0) / stiffness
    for (let row = 0; row < rows.count; row++) rows.impulse[row] *= factor
    for (let k = 0; k < change.length; k++) change[k] *= factor
  }

  /** For `pushing` rows, and then `frictions`. Whatever becomes of those, the rows that push are satisfied. */
  solveWithFriction(pushing: number, tolerance: number): void {
    for (let round = 0; round < ROUGH_ROUNDS; round++) {
      this.scratch.reset()
      if (this.sweepWithFriction(pushing, tolerance, ROUGH_PASSES) || pushing === 0) return
      this.solvePushing(pushing, tolerance)
    }
    for (let round = 0; round < ROUGH_ROUNDS && this.frictions.cutIfUnpressed(this.rows); round++)
      this.solvePushing(pushing, tolerance)
  }

  /** The frictions stay as they are. */
  private solvePushing(pushing: number, tolerance: number): void {
    const { rows } = this
    const { count } = rows
    const rubbing = this.sum(pushing, count).slice()
    const bias = rows.bias.slice(0, pushing)
    for (let row = 0; row < pushing; row++) rows.bias[row] += rows.speed(row, rubbing)
    rows.count = pushing
    this.solve(tolerance)
    rows.count = count
    rows.bias.set(bias)
    for (let k = 0; k < rubbing.length; k++) this.change[k] += rubbing[k]
  }

  private sweepWithFriction(pushing: number, tolerance: number, most: number): boolean {
    const { rows } = this
    const passes = this.frictions.relax(rows, pushing, this.sum(0, rows.count), this.scratch, tolerance, most)
    this.change = this.sum(0, rows.count)
    this.clock.work += 100 + 3 * rows.count * (2 + passes)
    return passes < most
  }

  /** Jᵀλ for some of the rows. */
  private sum(from: number, to: number): Float64Array {
    const change = this.scratch.take(this.rows.size)
    for (let row = from; row < to; row++) this.rows.push(row, this.rows.impulse[row], change)
    return change
  }
}
