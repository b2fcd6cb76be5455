import type { RowSolver } from '../rows/rowSolver'
import type { Mechanism } from './mechanism'

/** As a bias, a slip so fast that no force could stop it. */
const UNSTOPPABLE = 1e60

/** Sliding friction jams if it multiplies the accelerations that it started from by this much. */
const RUNAWAY = 1e4

/** In a wedge, sliding friction can add to its own load without end (Painlevé). Only a rough step can stop such a slip. */
function jams({ rubs }: Mechanism, { rows, exact }: RowSolver, greatest: number): boolean {
  if (!rubs.some(({ direction, tie }) => direction && tie?.isSolved)) return false
  const driving = rubs.reduce(
    (most, { rows: [{ index }], limit, load, tie }) =>
      tie?.isSolved ? most : Math.max(most, limit * load[0] * rows.softness[index]),
    greatest
  )
  return rubs.some(
    ({ rows: [{ index }] }) => !(Math.abs(rows.speed(index, exact.change)) <= RUNAWAY * driving)
  )
}

/**
 * Finds the forces at the start of a step, and from them what each row does through it: which contacts and
 * strings hold, and which frictions stick. Says whether it found them.
 *
 * A rough step, of the given length, keeps those forces constant. It asks of each row that its speed be
 * right at the end of the step, where an exact one asks that its acceleration be right now.
 */
export function findForces(mechanism: Mechanism, solver: RowSolver, roughStep: number): boolean {
  const { rows, frictions, exact } = solver
  const { ties, rubs, isRough } = mechanism
  mechanism.extendGeometry(1)
  for (const tie of ties) if (!tie.isSolved) tie.followLaw(0)
  mechanism.accelerate(0)
  mechanism.load(frictions, true)
  const { solved, pushing } = mechanism
  if (!isRough && pushing === 0 && rubs.length === 0) {
    for (const row of solved) row.isHeld = true
    return true
  }

  for (const row of solved) rows.bias[row.index] = row.speed(1) + (isRough ? row.speed(0) / roughStep : 0)
  for (const { law, isSolved, row, slip, contact } of ties) {
    if (isSolved) rows.impulse[row.index] = law === 'rod' ? contact.force : Math.max(contact.force, 0)
    if (slip) rows.impulse[slip.index] = contact.drag
    if (isRough && law === 'rigid' && !contact.touching)
      rows.bias[row.index] += contact.gap / (roughStep * roughStep)
  }
  const greatest = solved.reduce((most, { index }) => Math.max(most, Math.abs(rows.bias[index])), 0)
  for (const rub of isRough ? [] : rubs) {
    if (rub.mayStick) continue
    rub.slideAlong(rub.slips.map(([slip]) => slip))
    rub.rows.forEach(({ index }, part) => (rows.bias[index] = (UNSTOPPABLE * rub.slips[part][0]) / rub.speed))
  }
  const isFound = exact.solve(pushing, greatest) && !jams(mechanism, solver, greatest)
  for (const row of solved) row.force[0] = rows.impulse[row.index]
  if (isRough) return isFound

  for (const { law, row } of ties) row.isHeld = law === 'rod' || (law === 'rigid' && row.force[0] > 0)
  mechanism.open.push(...ties.filter(({ law, row }) => law === 'rigid' && !row.isHeld))
  mechanism.ties = ties.filter(({ law, row }) => law !== 'rigid' || row.isHeld)
  mechanism.rubs = rubs.filter(({ tie }) => tie?.law !== 'rigid' || tie.row.isHeld)
  for (const rub of mechanism.rubs) {
    if (rub.direction) continue
    const slipping = rub.rows.map(({ index }) => exact.residual(index))
    if (slipping.some((rate) => Math.abs(rate) > 4 * exact.tolerance)) rub.slideAlong(slipping)
    else for (const row of rub.rows) row.isHeld = true
  }
  return isFound
}
