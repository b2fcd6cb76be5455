import { pushOut } from '../laws/pushOut'
import { PLACES } from '../rows/rows'
import type { RowSolver } from '../rows/rowSolver'
import { NOISE, SLOP, SOLVED, STEP } from '../tolerances'
import { lossOverStep } from '../state/island'
import type { World } from '../world'
import { CONTACT, FORCE, GAP, RESTITUTION, SIZE } from './heap'
import type { HeapRows } from './heapRows'
import type { Step } from './step'

const MOST_TRIES = 6
const MOST_AIMS = 3

/**
 * A step of a small heap, solved to a tolerance. At its start, what still closes is slowed to the speed from
 * which a constant force can bring it to rest as it arrives. Then those forces are found.
 */
export function solvedStep(world: World, heapRows: HeapRows, solver: RowSolver, planned: number): Step {
  const step = new SolvedStep(world, heapRows, solver, planned)
  for (let tries = 0; ; tries++) {
    step.slowClosing()
    step.findForces(heapRows.velocities)
    // The forces bend the paths, and so turn the normals from where they were expected.
    for (let again = 0; again < MOST_AIMS && !step.isTrue(); again++) step.findForces(step.means)
    const result = step.finish()
    if (tries === MOST_TRIES || (step.isTrue() && step.isSmooth(result))) return result
    step.halve()
  }
}

class SolvedStep {
  /** Each member's mean velocity over the step. */
  readonly means: Float64Array
  /** Each row's speed at the start, once it has been slowed. */
  private readonly speeds: Float64Array
  private mends = true
  private readonly turnedBack: Int32Array
  /** Those of the last step. */
  private readonly forces: Float64Array
  private readonly fastest: number
  /** How far a contact may be out at the end, in radii. */
  private readonly error: number

  constructor(
    private readonly world: World,
    private readonly heapRows: HeapRows,
    private readonly solver: RowSolver,
    public length: number
  ) {
    const { leads, heap, rows, smallest } = heapRows
    this.fastest = heapRows.greatestPace(0) * smallest
    this.error = Math.min(SOLVED.error * leads.length * leads.length, SLOP)
    this.speeds = heapRows.take(heap.count)
    this.turnedBack = heapRows.takeWhole(heap.count)
    this.forces = heapRows.take(heap.count)
    for (let row = 0; row < heap.count; row++) this.forces[row] = heap.contacts[CONTACT * row + FORCE]
    this.means = heapRows.take(rows.size)
  }

  halve(): void {
    const { heap } = this.heapRows
    this.length /= 2
    this.turnedBack.fill(0)
    this.forces.forEach((force, row) => (heap.contacts[CONTACT * row + FORCE] = force))
    this.heapRows.aimNow()
  }

  slowClosing(): void {
    const { heapRows, length, speeds } = this
    const { heap, rows, velocities, normals } = heapRows
    const { ledger } = this.world
    let closing = 0
    for (let row = 0; row < heap.count; row++) {
      const gap = Math.max(heap.contacts[CONTACT * row + GAP], 0)
      speeds[row] = rows.speed(row, velocities)
      rows.bias[row] = speeds[row] + (2 * gap) / length + heapRows.curvingAt(row, velocities) * length
      if (this.mustBounce(row)) rows.bias[row] = Math.max(rows.bias[row], 0)
      rows.impulse[row] = 0
      closing = Math.max(closing, -rows.bias[row])
    }
    if (closing === 0) return
    this.solver.solve(SOLVED.leftClosing * this.tolerance(closing))

    const { change } = this.solver
    let loss = 0
    for (let row = 0; row < heap.count; row++) {
      const impulse = rows.impulse[row]
      if (impulse === 0) continue
      loss -= impulse * (speeds[row] + rows.speed(row, change) / 2)
      if (heap.pairs[2 * row + 1] < 0)
        ledger.giveToFixed(-impulse * normals[2 * row], -impulse * normals[2 * row + 1])
    }
    ledger.dissipate(Math.max(loss, 0))
    ledger.addError(-Math.min(loss, 0), 0, 0)
    for (let k = 0; k < change.length; k++) velocities[k] += change[k]
    for (let at = 0; at < change.length; at += PLACES) heapRows.store(at)
  }

  /**
   * Finds the forces that leave no gap below zero at the end. With Λ = force × step, that gap is
   * step / 2 × (bias + AΛ). `expected` are the mean velocities from which the normals are found.
   */
  findForces(expected: Float64Array): void {
    const { heapRows, length, means } = this
    const { heap, rows, velocities, fall, pushes } = heapRows
    heapRows.aimAtMidStep(length, expected)
    // Overlaps that have no room to open would take endless forces.
    if (this.mends) this.mends = !rows.isPinched(this.solveForces())
    if (!this.mends) this.solveForces()

    const { change } = this.solver
    for (let row = 0; row < heap.count; row++)
      heap.contacts[CONTACT * row + FORCE] = rows.impulse[row] / length
    for (let place = 0; place < means.length; place++) {
      pushes[place] = change[place] / length
      means[place] = velocities[place] + (change[place] + fall[place] * length) / 2
    }
  }

  /** Returns the fastest closing that the forces had to stop. */
  private solveForces(): number {
    const { heapRows, length, speeds } = this
    const { heap, rows, velocities, fall } = heapRows
    const usual = this.fastest + Math.sqrt(this.world.balls.g * heapRows.smallest)
    let closing = 0
    for (let row = 0; row < heap.count; row++) {
      const at = CONTACT * row
      const gap = heap.contacts[at + GAP]
      const size = heap.contacts[at + SIZE]
      const speed = (speeds[row] = rows.speed(row, velocities))
      const falling = heap.pairs[2 * row + 1] < 0 ? rows.speed(row, fall) * length : 0
      // An elastic contact is turned back at the gap that it has, once a solve has shown that it would close.
      if (this.mustBounce(row) && heap.contacts[at + FORCE] > 0) this.turnedBack[row] = 1
      const closable = this.turnedBack[row] ? 0 : Math.max(gap, 0)
      // What earlier solves let it sink is made up.
      const mended =
        gap < 0 && this.mends ? Math.min(-gap, SOLVED.makeUp * size) + pushOut(gap, size, usual, length) : 0
      rows.bias[row] = (2 * (closable - mended)) / length + 2 * speed + falling
      rows.impulse[row] = heap.contacts[at + FORCE] * length
      closing = Math.max(closing, -rows.bias[row])
    }
    this.solver.solve(this.tolerance(closing))
    return closing
  }

  /** An elastic contact is not slowed or stopped. A force turns it back instead, and so does no work. */
  private mustBounce(row: number): boolean {
    return this.heapRows.heap.contacts[CONTACT * row + RESTITUTION] === 1
  }

  private tolerance(closing: number): number {
    const { heap, smallest } = this.heapRows
    // In a straight row errors add up in full, and an exact solution costs little more.
    if (heap.isRow()) return (NOISE / 10) * closing
    const pace = smallest / this.length
    // Errors add up along a chain of contacts, so a larger heap must be solved more closely to grow calm.
    const calm = (SOLVED.calm * STEP * pace) / (4 * Math.sqrt(heap.count))
    return Math.min(
      Math.max(SOLVED.speedError * Math.min(this.fastest / 4, closing), calm),
      this.error * pace
    )
  }

  /** Whether the gaps under load end where the rows say that they do, and no overlap grows too deep. */
  isTrue(): boolean {
    const { heapRows, means, length } = this
    const { rows, heap } = heapRows
    for (let row = 0; row < heap.count; row++) {
      const size = heap.contacts[CONTACT * row + SIZE]
      const opening = heapRows.opening(row, means, length)
      const limit = SOLVED.overlap * size
      if (heap.contacts[CONTACT * row + GAP] + opening < -limit && opening < -limit / 16) return false
      if (rows.impulse[row] === 0) continue
      const dip = (this.speeds[row] * length) / 4
      if (heap.contacts[CONTACT * row + GAP] + dip < -limit && dip < -limit / 16) return false
      const expected = rows.speed(row, means) * length
      const miss = Math.max(Math.abs(opening - expected), this.mustBounce(row) ? -expected : 0)
      if (miss > SOLVED.miss * this.error * size) return false
    }
    return true
  }

  /** Constant forces along chords do no work over the whole step, but give some in one half and take it in the other. */
  isSmooth({ lossPower }: Step): boolean {
    const { pushes, velocities } = this.heapRows
    let power = lossPower
    for (let place = 0; place < pushes.length; place++) power += pushes[place] * velocities[place]
    return (Math.abs(power) * this.length) / 4 <= SOLVED.swing * this.world.ledger.peakKinetic
  }

  finish(): Step {
    const { heapRows, length, speeds, means } = this
    const { heap, rows } = heapRows
    let [meanLoss, firstLoss] = [0, 0]
    for (let row = 0; row < heap.count; row++) {
      const force = heap.contacts[CONTACT * row + FORCE]
      const arriving = force > 0 && heap.contacts[CONTACT * row + GAP] > 0 && !this.mustBounce(row)
      const closing = arriving ? -rows.speed(row, means) : 0
      if (closing <= 0) continue
      meanLoss += force * closing
      firstLoss -= force * speeds[row]
    }
    const pace = Math.max(heapRows.greatestPace(0), heapRows.greatestPace(length))
    return {
      length: Math.min(length, SOLVED.stride / pace),
      ...lossOverStep(meanLoss, firstLoss, length),
      substep: 0
    }
  }
}
