import type { RowSolver } from '../rows/rowSolver'
import { NONE } from '../rows/scratch'
import { FLOAT_ZERO } from '../state/clock'
import { lossesOverStep } from '../state/island'
import { SOLVED, SWING } from '../tolerances'
import type { World } from '../world'
import { CONTACT, DRAG, FORCE, GAP, SIZE } from './heap'
import type { HeapRows } from './heapRows'
import { HeapSolver } from './heapSolver'
import { isTooDear, planMending } from './mending'
import { reflect, slowClosing } from './slowing'
import type { Step } from './step'

const MOST_TRIES = 10
/** A ball that rattles in a smooth heap may need a step too short to cross its gap. */
const MOST_TRIES_FOR_WORK = 18
const TRIES_BY_FORCE = 2
const MOST_AIMS = 3

/**
 * A step of a small heap, solved to a tolerance. At its start, what still closes is slowed. Then the constant
 * forces are found. One object takes all the steps, since V8 drops the compiled code of a class that has none alive.
 */
export class SolvedStep {
  private length = FLOAT_ZERO
  /** Each member's mean velocity over the step. */
  private means = NONE
  /** Each row's speed at the start, once it has been slowed. */
  private speeds = NONE
  /** How far each overlap is to open. */
  private mended = NONE
  private turnedBack = NONE
  /** Those of the last step. */
  private forces = NONE
  private readonly solver: HeapSolver

  constructor(
    private readonly world: World,
    private readonly heapRows: HeapRows,
    solver: RowSolver
  ) {
    this.solver = new HeapSolver(world, heapRows, solver)
  }

  /** There is no step if a driven wall leaves no room for one. */
  take(planned: number): Step | undefined {
    const { world, heapRows, solver } = this
    this.begin(planned)
    for (let tries = 0; ; tries++) {
      slowClosing(world, heapRows, solver, this.length)
      if (!solver.isCrushed) this.findForces(heapRows.velocities)
      if (solver.isCrushed) return undefined
      let isTrue = this.isTrue()
      // The forces bend the paths, and so turn the normals from where they were expected.
      for (let again = 0; again < MOST_AIMS && !isTrue; again++) {
        this.findForces(this.means)
        isTrue = this.isTrue()
      }
      const step = this.finish()
      const isSmooth = this.isSmooth(step)
      if (isSmooth && (isTrue || tries >= MOST_TRIES)) return step
      if (tries === MOST_TRIES && heapRows.heap.isRough) return this.withoutFriction()
      if (tries === MOST_TRIES_FOR_WORK) return step
      if (tries >= TRIES_BY_FORCE && !isSmooth) reflect(world, heapRows, solver)
      this.halve()
    }
  }

  private begin(length: number): void {
    const { heapRows } = this
    const { heap, rows } = heapRows
    this.length = length
    this.solver.begin(length)
    this.means = heapRows.take(rows.size)
    this.speeds = heapRows.take(rows.count)
    this.mended = planMending(this.world, heapRows, this.solver.usual, length)
    this.turnedBack = heapRows.take(heap.count)
    this.forces = heapRows.take(heap.count)
    for (let row = 0; row < heap.count; row++) this.forces[row] = heap.contacts[CONTACT * row + FORCE]
  }

  private halve(): void {
    this.length /= 2
    this.solver.pace /= 2
    this.turnedBack.fill(0)
    this.restoreForces()
    this.heapRows.geometry.aimNow()
  }

  /** In a wedge a solve with friction may not converge, and can then add energy. So a very short step does without. */
  private withoutFriction(): Step {
    this.solver.dropFriction()
    this.findForces(this.heapRows.velocities)
    return this.finish()
  }

  private restoreForces(): void {
    this.forces.forEach((force, row) => (this.heapRows.heap.contacts[CONTACT * row + FORCE] = force))
  }

  /**
   * Finds the forces that leave no gap below zero at the end. With Λ = force × step, that gap is
   * step / 2 × (bias + AΛ). `expected` are the mean velocities from which the normals are found.
   */
  private findForces(expected: Float64Array): void {
    const { heapRows, length, means } = this
    const { velocities, fall, pushes } = heapRows
    heapRows.geometry.aimAtMidStep(length, expected)
    this.solveForces()
    if (isTooDear(this.mended, this.world, heapRows)) {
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
      if (heap.isElastic(row) && heap.contacts[at + FORCE] > 0) this.turnedBack[row] = 1
      const closable = this.turnedBack[row] ? 0 : Math.max(gap, 0)
      rows.bias[row] = (2 * (closable - mended[row])) / length + 2 * speed + falling
      rows.impulse[row] = heap.contacts[at + FORCE] * length
      closing = Math.max(closing, -rows.bias[row])
    }
    for (let row = heap.count; row < rows.count; row++) {
      rows.bias[row] = (speeds[row] = rows.speed(row, velocities)) + rows.speed(row, fall) * length
      rows.impulse[row] = heap.contacts[CONTACT * (row - heap.count) + DRAG] * length
    }
    this.solver.solve(closing)
    for (let row = 0; row < heap.count; row++)
      heap.contacts[CONTACT * row + FORCE] = rows.impulse[row] / length
    for (let row = heap.count; row < rows.count; row++)
      heap.contacts[CONTACT * (row - heap.count) + DRAG] = rows.impulse[row] / length
  }

  /** Whether the gaps under load end where the rows say that they do, and no overlap grows too deep. */
  private isTrue(): boolean {
    const { heapRows, means, length } = this
    const { rows, heap, velocities } = heapRows
    const firstHalf = heapRows.take(means.length)
    for (let k = 0; k < means.length; k++) firstHalf[k] = (velocities[k] + means[k]) / 2
    const atEnd = heapRows.geometry.openings(means, length)
    const halfWay = heapRows.geometry.openings(firstHalf, length / 2)
    for (let row = 0; row < heap.count; row++) {
      const size = heap.contacts[CONTACT * row + SIZE]
      const opening = atEnd[row]
      const limit = SOLVED.overlap * size
      const deepest = Math.min(opening, halfWay[row])
      if (heap.contacts[CONTACT * row + GAP] + deepest < -limit && deepest < -limit / 16) return false
      if (rows.impulse[row] === 0) continue
      const expected = rows.speed(row, means) * length
      const miss = Math.max(Math.abs(opening - expected), heap.isElastic(row) ? -expected : 0)
      if (miss > SOLVED.miss * this.solver.error * size) return false
    }
    return true
  }

  /** Constant forces along chords do no work over the whole step, but give some in one half and take it in the other. */
  private isSmooth({ lossPower, lossPowerRate, dragPower, dragPowerRate }: Step): boolean {
    const { length, means } = this
    const { pushes, velocities } = this.heapRows
    let first = lossPower + dragPower
    let mean = first + ((lossPowerRate + dragPowerRate) * length) / 2
    for (let place = 0; place < pushes.length; place++) {
      first += pushes[place] * velocities[place]
      mean += pushes[place] * means[place]
    }
    const { ledger } = this.world
    const most = ledger.allowedFalseWork()
    const mostNet = Math.min(most, (SWING * ledger.peakKinetic) / 10)
    return (Math.abs(first) * length) / 4 <= most && Math.abs(mean) * length <= mostNet
  }

  private finish(): Step {
    const { heapRows, length, speeds, means } = this
    const { heap, rows } = heapRows
    let meanLoss = 0
    let firstLoss = 0
    let taken = 0
    for (let row = 0; row < heap.count; row++) {
      const force = heap.contacts[CONTACT * row + FORCE]
      const arriving = force > 0 && heap.contacts[CONTACT * row + GAP] > 0 && !heap.isElastic(row)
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
