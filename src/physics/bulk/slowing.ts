// The impulses with which a solved step begins.
import { PLACES } from '../rows/rows'
import { SOLVED } from '../tolerances'
import type { World } from '../world'
import { CONTACT, FORCE, GAP } from './heap'
import type { HeapRows } from './heapRows'
import type { HeapSolver } from './heapSolver'

/** A bias of so many times a step's pace leaves a row out of a solve. */
const UNREACHED = 1e3

/** Slows what still closes to the speed from which a constant force can bring it to rest as it arrives. */
export function slowClosing(world: World, heapRows: HeapRows, solver: HeapSolver, step: number): void {
  const { heap, rows, velocities, geometry } = heapRows
  const { ledger } = world
  let closing = 0
  for (let row = 0; row < heap.count; row++) {
    const gap = Math.max(heap.contacts[CONTACT * row + GAP], 0)
    rows.bias[row] =
      rows.speed(row, velocities) + (2 * gap) / step + geometry.curvingAt(row, velocities) * step
    if (heap.isElastic(row)) rows.bias[row] = Math.max(rows.bias[row], 0)
    rows.impulse[row] = 0
    closing = Math.max(closing, -rows.bias[row])
  }
  if (closing === 0) return
  for (let row = heap.count; row < rows.count; row++) {
    rows.bias[row] = rows.speed(row, velocities)
    rows.impulse[row] = 0
  }
  solver.solve(closing, SOLVED.leftClosing)
  if (solver.isCrushed) return

  const { change } = solver
  let rubbed = 0
  for (let row = heap.count; row < rows.count; row++)
    rubbed -= rows.impulse[row] * (rows.bias[row] + rows.speed(row, change) / 2)
  const loss = applyChange(world, heapRows, change)
  const friction = Math.max(0, Math.min(rubbed, loss))
  ledger.rub(friction)
  ledger.dissipate(Math.max(loss, 0) - friction)
  ledger.addError(-Math.min(loss, 0), 0, 0)
}

/**
 * A force that turns a contact back holds its energy for half a step, however short. So where that is much,
 * the loaded contacts are turned back at once instead. With a bias of twice the speed, that does no work.
 */
export function reflect(world: World, heapRows: HeapRows, solver: HeapSolver): void {
  const { heap, rows, velocities } = heapRows
  let closing = 0
  for (let row = 0; row < heap.count; row++) {
    const isLoaded = heap.contacts[CONTACT * row + FORCE] > 0
    rows.bias[row] = isLoaded ? 2 * rows.speed(row, velocities) : UNREACHED * solver.pace
    rows.impulse[row] = 0
    if (heap.isElastic(row)) closing = Math.max(closing, -rows.bias[row])
  }
  if (closing === 0) return
  solver.solveWithoutFriction(closing)
  world.ledger.addError(-applyChange(world, heapRows, mirrored(solver.change, velocities)), 0, 0)
}

/** In a wedge a solve can fall short. Scaled by −2 c·v / c², a change c mirrors v, and so does no work even then. */
function mirrored(change: Float64Array, velocities: Float64Array): Float64Array {
  let along = 0
  let squared = 0
  for (let k = 0; k < change.length; k++) {
    along += change[k] * velocities[k]
    squared += change[k] * change[k]
  }
  const factor = along < 0 ? (-2 * along) / squared : 0
  for (let k = 0; k < change.length; k++) change[k] *= factor
  return change
}

/** Adds a change to the members' velocities, and returns the energy that this takes from them. */
function applyChange({ ledger }: World, heapRows: HeapRows, change: Float64Array): number {
  const { rows, velocities } = heapRows
  let loss = 0
  let x = 0
  let y = 0
  // By members, since the rows of a wedge have vast impulses that nearly cancel.
  for (let k = 0; k < change.length; k++) loss -= change[k] * (velocities[k] + change[k] / 2)
  for (let at = 0; at < PLACES * heapRows.leads.length; at += PLACES) {
    x += change[at] / rows.scales[at]
    y += change[at + 1] / rows.scales[at]
  }
  ledger.giveToFixed(-x, -y)
  heapRows.walls.bookChange(change)
  for (let k = 0; k < change.length; k++) velocities[k] += change[k]
  for (let at = 0; at < change.length; at += PLACES) heapRows.store(at)
  return loss
}
