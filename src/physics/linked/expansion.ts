import { exponential, logarithm } from '../elementary'
import type { RowSolver } from '../rows/rowSolver'
import type { Polar } from '../series'
import { LEAST_ORDER, MANY_LINKS, ORDER, TRUNCATION } from '../tolerances'
import type { Mechanism } from './mechanism'
import type { Row } from './row'

/** The speeds by which errors are judged are never taken as less than this part of the assembly's pace. */
const SLOWEST = 1e-3

const root = (x: number, n: number): number => (x > 0 && x < Infinity ? exponential(logarithm(x) / n) : x)

/**
 * Works out the Taylor series of a mechanism's motion, once `findForces` has said what each row does.
 * Term k of the velocities gives term k + 1 of the positions, and so term k of each force that follows a law.
 * A held row's term k is whatever makes term k + 1 of its speed 0, and the matrix for that is the same for
 * every k. The forces then give term k + 1 of the velocities.
 *
 * Returns for how long the series hold, which is `horizon` at most.
 */
export function expand(mechanism: Mechanism, { exact }: RowSolver, horizon: number): number {
  const { solved, ties, rubs } = mechanism
  const followers: { row: number; share: number }[][] = []
  for (const rub of rubs) {
    if (!rub.direction || !rub.tie?.row.isHeld) continue
    followers[rub.tie.row.index] = rub.rows.map(({ index }, part) => ({ row: index, share: rub.share(part) }))
  }
  const order = solved.length > 0 ? exact.order().filter((index) => solved[index].isHeld) : []
  const held = order.map((index) => solved[index])
  exact.elimination.factor(order, followers)
  const hold = (row: Row, k: number, force: number) => {
    row.addForce(k, force)
    followers[row.index]?.forEach((follower) => solved[follower.row].addForce(k, follower.share * force))
  }

  const lines = [...ties.map(({ line }) => line), ...rubs.flatMap((rub) => (rub.turns ? rub.direction! : []))]
  const speed = Math.max(sizeOfTerm(mechanism, 0), SLOWEST * mechanism.assembly.pace)
  const truncation = TRUNCATION * (mechanism.hasManyLinks ? MANY_LINKS.truncation : 1)
  const residuals = held.map(() => 0.5)
  for (let k = 0, power = 1, wasSmall = false; k < ORDER; k++, power *= horizon) {
    for (const tie of ties) {
      if (!tie.isSolved) tie.followLaw(k)
      else if (k > 0) tie.row.force[k] = 0
    }
    for (const rub of rubs) rub.extend(k)
    mechanism.accelerate(k)
    for (let i = 0; i < held.length; i++) residuals[i] = -held[i].speed(k + 1)
    exact.elimination.solve(residuals)
    for (let i = 0; i < held.length; i++) hold(held[i], k, (k + 1) * residuals[i])
    mechanism.extendGeometry(k + 2)

    if (k < LEAST_ORDER - 1) continue
    const size = Math.max((sizeOfTerm(mechanism, k + 1) * horizon) / speed, turnOfTerm(lines, k))
    const isSmall = size * power <= truncation
    if (isSmall && wasSmall) return horizon
    wasSmall = isSmall
  }
  // Of the last two terms one may be 0, by symmetry.
  const reach = (k: number) =>
    Math.min(
      root((truncation * speed) / sizeOfTerm(mechanism, k), k),
      root(truncation / turnOfTerm(lines, k - 1), k - 1)
    )
  return Math.min(horizon, reach(ORDER), reach(ORDER - 1))
}

/** The greatest term k of any velocity, in m/s over sᵏ. */
export function sizeOfTerm({ freedoms }: Mechanism, k: number): number {
  let size = 0
  for (const { speed, lever } of freedoms) size = Math.max(size, Math.abs(speed[k]) * lever)
  return size
}

/** Likewise of any direction. That of something flat has only its first. */
function turnOfTerm(lines: readonly Polar[], k: number): number {
  let size = 0
  for (const { x, y } of lines) if (k < x.length) size = Math.max(size, Math.abs(x[k]) + Math.abs(y[k]))
  return size
}
