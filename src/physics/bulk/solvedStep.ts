import { pushOut } from '../laws/pushOut'
import { PLACES } from '../rows/rows'
import type { RowSolver } from '../rows/rowSolver'
import { NOISE, SLOP, SOLVED, STEP, SWING } from '../tolerances'
import { lossesOverStep } from '../state/island'
import type { World } from '../world'
import { CONTACT, DRAG, FORCE, FRICTION, GAP, RESTITUTION, SIZE } from './heap'
import type { HeapRows } from './heapRows'
import type { Step } from './step'

const MOST_TRIES = 10
const TRIES_BY_FORCE = 2
const MOST_AIMS = 3
/** A bias of so many times a step's pace leaves a row out of a solve. */
const UNREACHED = 1e3

/**
 * A step of a small heap, solved to a tolerance. At its start, what still closes is slowed to the speed from
 * which a constant force can bring it to rest as it arrives. Then those forces are found. There is no
 * step if a driven wall leaves no room for one.
 */
export function solvedStep(
  world: World,
  heapRows: HeapRows,
  solver: RowSolver,
  planned: number
): Step | undefined {
  const step = new SolvedStep(world, heapRows, solver, planned)
  for (let tries = 0; ; tries++) {
    step.slowClosing()
    if (!step.isCrushed) step.findForces(heapRows.velocities)
    if (step.isCrushed) return undefined
    // The forces bend the paths, and so turn the normals from where they were expected.
    for (let again = 0; again < MOST_AIMS && !step.isTrue(); again++) step.findForces(step.means)
    const result = step.finish()
    if (tries === MOST_TRIES || (step.isTrue() && step.isSmooth(result))) return result
    if (tries >= TRIES_BY_FORCE && !step.isSmooth(result)) step.reflect()
    step.halve()
  }
}

class SolvedStep {
  /** By the latest solve. */
  isCrushed = false
  /** Each member's mean velocity over the step. */
  readonly means: Float64Array
  /** Each row's speed at the start, once it has been slowed. */
  private readonly speeds: Float64Array
  /** The speed that crosses a radius in the planned step, by which errors are judged. A step tried again is held to less. */
  private pace: number
  /** How far each overlap is to open. */
  private readonly mended: Float64Array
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
    this.pace = smallest / length
    this.error = Math.min(SOLVED.error * leads.length * leads.length, SLOP)
    this.speeds = heapRows.take(rows.count)
    this.turnedBack = heapRows.takeWhole(heap.count)
    this.forces = heapRows.take(heap.count)
    for (let row = 0; row < heap.count; row++) this.forces[row] = heap.contacts[CONTACT * row + FORCE]
    solver.frictions.clear()
    for (let row = 0; row < rows.count - heap.count; row++)
      solver.frictions.add(heap.count + row, 1, heap.contacts[CONTACT * row + FRICTION], row)
    this.mended = heapRows.take(heap.count)
    this.planMending()
    this.means = heapRows.take(rows.size)
  }

  halve(): void {
    this.length /= 2
    this.pace /= 2
    this.turnedBack.fill(0)
    this.restoreForces()
    this.heapRows.aimNow()
  }

  private restoreForces(): void {
    this.forces.forEach((force, row) => (this.heapRows.heap.contacts[CONTACT * row + FORCE] = force))
  }

  slowClosing(): void {
    const { heapRows, length, speeds } = this
    const { heap, rows, velocities } = heapRows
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
    for (let row = heap.count; row < rows.count; row++) {
      rows.bias[row] = speeds[row] = rows.speed(row, velocities)
      rows.impulse[row] = 0
    }
    this.solve(SOLVED.leftClosing * this.tolerance(closing))
    if (this.isCrushed) return

    const { change } = this.solver
    let rubbed = 0
    for (let row = heap.count; row < rows.count; row++)
      rubbed -= rows.impulse[row] * (speeds[row] + rows.speed(row, change) / 2)
    const loss = this.applyImpulses()
    const friction = Math.max(0, Math.min(rubbed, loss))
    ledger.rub(friction)
    ledger.dissipate(Math.max(loss, 0) - friction)
    ledger.addError(-Math.min(loss, 0), 0, 0)
  }

  /**
   * A force that turns a contact back holds its energy for half a step, however short. So where that is much,
   * the loaded contacts are turned back at once instead. With a bias of twice the speed, that does no work.
   */
  reflect(): void {
    const { heap, rows, velocities } = this.heapRows
    const { count } = rows
    let closing = 0
    for (let row = 0; row < heap.count; row++) {
      const isLoaded = heap.contacts[CONTACT * row + FORCE] > 0
      rows.bias[row] = isLoaded ? 2 * rows.speed(row, velocities) : UNREACHED * this.pace
      rows.impulse[row] = 0
      if (this.mustBounce(row)) closing = Math.max(closing, -rows.bias[row])
    }
    if (closing === 0) return
    rows.count = heap.count
    this.solver.solve(this.tolerance(closing))
    rows.count = count
    this.world.ledger.addError(-this.applyImpulses(), 0, 0)
  }

  /** Gives the members the change that the solver found, and returns the energy that this takes from them. */
  private applyImpulses(): number {
    const { heapRows } = this
    const { rows, velocities } = heapRows
    const { change } = this.solver
    let [loss, x, y] = [0, 0, 0]
    // By members, since the rows of a wedge have vast impulses that nearly cancel.
    for (let k = 0; k < change.length; k++) loss -= change[k] * (velocities[k] + change[k] / 2)
    for (let at = 0; at < PLACES * heapRows.leads.length; at += PLACES) {
      x += change[at] / rows.scales[at]
      y += change[at + 1] / rows.scales[at]
    }
    this.world.ledger.giveToFixed(-x, -y)
    heapRows.walls.bookChange(change)
    for (let k = 0; k < change.length; k++) velocities[k] += change[k]
    for (let at = 0; at < change.length; at += PLACES) heapRows.store(at)
    return loss
  }

  /**
   * Finds the forces that leave no gap below zero at the end. With Λ = force × step, that gap is
   * step / 2 × (bias + AΛ). `expected` are the mean velocities from which the normals are found.
   */
  findForces(expected: Float64Array): void {
    const { heapRows, length, means } = this
    const { velocities, fall, pushes } = heapRows
    heapRows.aimAtMidStep(length, expected)
    this.solveForces()
    // An overlap with no room to open would take endless forces.
    if (this.workOfMending() > 4 * this.mostMending) {
      this.mended.fill(0)
      this.restoreForces()
      this.solveForces()
    }

    const { change } = this.solver
    for (let place = 0; place < means.length; place++) {
      pushes[place] = change[place] / length
      means[place] = velocities[place] + (change[place] + fall[place] * length) / 2
    }
  }

  /** What earlier solves let sink is made up, but under a great load only slowly, since that gives the balls energy. */
  private planMending(): void {
    const { mended, length } = this
    const { heap } = this.heapRows
    const { usual } = this
    for (let row = 0; row < heap.count; row++) {
      const [gap, size] = [heap.contacts[CONTACT * row + GAP], heap.contacts[CONTACT * row + SIZE]]
      if (gap < 0) mended[row] = Math.min(-gap, SOLVED.makeUp * size) + pushOut(gap, size, usual, length)
    }
    const work = this.workOfMending()
    if (work > this.mostMending)
      for (let row = 0; row < heap.count; row++) mended[row] *= this.mostMending / work
  }

  /** A speed that is usual in this heap. */
  private get usual(): number {
    return this.fastest + Math.sqrt(this.world.push * this.heapRows.smallest)
  }

  private get mostMending(): number {
    return SOLVED.mending * this.world.ledger.peakKinetic
  }

  private workOfMending(): number {
    const { contacts } = this.heapRows.heap
    return this.mended.reduce((work, opening, row) => work + opening * contacts[CONTACT * row + FORCE], 0)
  }

  private solveForces(): void {
    const { heapRows, length, speeds, mended } = this
    const { heap, rows, velocities, fall } = heapRows
    let closing = 0
    for (let row = 0; row < heap.count; row++) {
      const at = CONTACT * row
      const gap = heap.contacts[at + GAP]
      const speed = (speeds[row] = rows.speed(row, velocities))
      const falling = heap.pairs[2 * row + 1] < 0 ? rows.speed(row, fall) * length : 0
      // An elastic contact is turned back at the gap that it has, once a solve has shown that it would close.
      if (this.mustBounce(row) && heap.contacts[at + FORCE] > 0) this.turnedBack[row] = 1
      const closable = this.turnedBack[row] ? 0 : Math.max(gap, 0)
      rows.bias[row] = (2 * (closable - mended[row])) / length + 2 * speed + falling
      rows.impulse[row] = heap.contacts[at + FORCE] * length
      closing = Math.max(closing, -rows.bias[row])
    }
    for (let row = heap.count; row < rows.count; row++) {
      rows.bias[row] = (speeds[row] = rows.speed(row, velocities)) + rows.speed(row, fall) * length
      rows.impulse[row] = heap.contacts[CONTACT * (row - heap.count) + DRAG] * length
    }
    this.solve(this.tolerance(closing))
    for (let row = 0; row < heap.count; row++)
      heap.contacts[CONTACT * row + FORCE] = rows.impulse[row] / length
    for (let row = heap.count; row < rows.count; row++)
      heap.contacts[CONTACT * (row - heap.count) + DRAG] = rows.impulse[row] / length
  }

  /** An elastic contact is not slowed or stopped. A force turns it back instead, and so does no work. */
  private mustBounce(row: number): boolean {
    return this.heapRows.heap.contacts[CONTACT * row + RESTITUTION] === 1
  }

  private solve(tolerance: number): void {
    const { heap } = this.heapRows
    if (heap.isRough) this.solver.solveWithFriction(heap.count, tolerance)
    else this.solver.solve(tolerance)
    this.isCrushed = this.heapRows.walls.areHeldBack(this.solver.change, this.usual)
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

  /** Whether the gaps under load end where the rows say that they do, and no overlap grows too deep. */
  isTrue(): boolean {
    const { heapRows, means, length } = this
    const { rows, heap, velocities } = heapRows
    const firstHalf = heapRows.take(means.length)
    for (let k = 0; k < means.length; k++) firstHalf[k] = (velocities[k] + means[k]) / 2
    for (let row = 0; row < heap.count; row++) {
      const size = heap.contacts[CONTACT * row + SIZE]
      const opening = heapRows.opening(row, means, length)
      const limit = SOLVED.overlap * size
      const deepest = Math.min(opening, heapRows.opening(row, firstHalf, length / 2))
      if (heap.contacts[CONTACT * row + GAP] + deepest < -limit && deepest < -limit / 16) return false
      if (rows.impulse[row] === 0) continue
      const expected = rows.speed(row, means) * length
      const miss = Math.max(Math.abs(opening - expected), this.mustBounce(row) ? -expected : 0)
      if (miss > SOLVED.miss * this.error * size) return false
    }
    return true
  }

  /** Constant forces along chords do no work over the whole step, but give some in one half and take it in the other. */
  isSmooth({ lossPower, lossPowerRate, dragPower, dragPowerRate }: Step): boolean {
    const { length, means } = this
    const { pushes, velocities } = this.heapRows
    let first = lossPower + dragPower
    let mean = first + ((lossPowerRate + dragPowerRate) * length) / 2
    for (let place = 0; place < pushes.length; place++) {
      first += pushes[place] * velocities[place]
      mean += pushes[place] * means[place]
    }
    const most = SWING * this.world.ledger.peakKinetic
    return (Math.abs(first) * length) / 4 <= most && Math.abs(mean) * length <= most / 10
  }

  finish(): Step {
    const { heapRows, length, speeds, means } = this
    const { heap, rows } = heapRows
    let [meanLoss, firstLoss, taken] = [0, 0, 0]
    for (let row = 0; row < heap.count; row++) {
      const force = heap.contacts[CONTACT * row + FORCE]
      const arriving = force > 0 && heap.contacts[CONTACT * row + GAP] > 0 && !this.mustBounce(row)
      const closing = -rows.speed(row, means)
      taken += force * closing
      if (!arriving || closing <= 0) continue
      meanLoss += force * closing
      firstLoss -= force * speeds[row]
    }
    // In a wedged row, vast forces close one gap and open the next. No more is lost than they take in all.
    meanLoss = Math.min(meanLoss, taken)
    let [meanDrag, firstDrag] = [0, 0]
    for (let row = heap.count; row < rows.count; row++) {
      meanDrag -= (rows.impulse[row] / length) * rows.speed(row, means)
      firstDrag -= (rows.impulse[row] / length) * speeds[row]
    }
    const pace = Math.max(heapRows.greatestPace(0), heapRows.greatestPace(length))
    return {
      length: Math.min(length, SOLVED.stride / pace),
      ...lossesOverStep([meanLoss, firstLoss], [meanDrag, firstDrag], length),
      substep: 0
    }
  }
}
