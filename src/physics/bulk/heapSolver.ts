import type { RowSolver } from '../rows/rowSolver'
import { FLOAT_ZERO } from '../state/clock'
import { NOISE, SLOP, SOLVED, STEP } from '../tolerances'
import type { World } from '../world'
import { CONTACT, FRICTION } from './heap'
import type { HeapRows } from './heapRows'

/** Solves a small heap's rows, as closely as its step needs. */
export class HeapSolver {
  /** By the latest solve. */
  isCrushed = false
  /** The speed that crosses a radius in the step, by which errors are judged. A step tried again is held to less. */
  pace = FLOAT_ZERO
  /** How far a contact may be out at the end, in radii. */
  error = FLOAT_ZERO
  private fastest = FLOAT_ZERO

  constructor(
    private readonly world: World,
    private readonly heapRows: HeapRows,
    private readonly solver: RowSolver
  ) {}

  /** What the latest solve does to the velocities. */
  get change(): Float64Array {
    return this.solver.change
  }

  /** A speed that is usual in this heap. */
  get usual(): number {
    return this.fastest + Math.sqrt(this.world.push * this.heapRows.smallest)
  }

  begin(step: number): void {
    const { leads, heap, rows, smallest } = this.heapRows
    const { frictions } = this.solver
    this.isCrushed = false
    this.fastest = this.heapRows.greatestPace(0) * smallest
    this.pace = smallest / step
    this.error = Math.min(SOLVED.error * leads.length * leads.length, SLOP)
    frictions.clear()
    for (let row = 0; row < rows.count - heap.count; row++)
      frictions.add(heap.count + row, 1, heap.contacts[CONTACT * row + FRICTION], row)
  }

  /** For the rest of this step. */
  dropFriction(): void {
    const { heap, rows } = this.heapRows
    const { frictions } = this.solver
    frictions.clear()
    for (let row = heap.count; row < rows.count; row++) frictions.add(row, 1, 0)
  }

  /** `closing` is the fastest that any row's bias closes. The usual error is allowed `leeway` times over. */
  solve(closing: number, leeway = 1): void {
    const { heap, walls } = this.heapRows
    const tolerance = leeway * this.tolerance(closing)
    if (heap.isRough) this.solver.solveWithFriction(heap.count, tolerance)
    else this.solver.solve(tolerance)
    this.isCrushed = walls.areHeldBack(this.change, this.usual)
  }

  solveWithoutFriction(closing: number): void {
    const { heap, rows } = this.heapRows
    const { count } = rows
    rows.count = heap.count
    this.solver.solve(this.tolerance(closing))
    rows.count = count
  }

  private tolerance(closing: number): number {
    const { heap } = this.heapRows
    // In a straight row errors add up in full, and an exact solution costs little more.
    if (heap.isRow() && !heap.isRough) return (NOISE / 10) * closing
    const { pace } = this
    // Errors add up along a chain of contacts, so a larger heap must be solved more closely to grow calm.
    const calm = (SOLVED.calm * STEP * pace) / (4 * Math.sqrt(heap.count))
    return Math.min(
      Math.max(SOLVED.speedError * Math.min(this.fastest / 4, closing), calm),
      this.error * pace
    )
  }
}
