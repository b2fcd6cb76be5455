import type { Rows } from './rows'
import type { Scratch } from './scratch'
import type { Skyline } from './skyline'

const MAX_ITERATIONS = 40

/** The first guess keeps each speed this far above zero, as a part of the fastest closing. */
const HEAD_ROOM = 0.1

/** How much of the way to a bound one iteration goes. */
const STRIDE = 0.99

/**
 * Mehrotra's interior-point method. It keeps every impulse λ and speed w above zero, and drives their
 * products to zero together. That takes about ten factorisations, whatever the heap's depth or its
 * mass ratios, where iterating contact by contact takes thousands of passes.
 * Improves the rows' impulses, and returns the number of iterations.
 */
export function solveByInteriorPoint(
  rows: Rows,
  skyline: Skyline,
  scratch: Scratch,
  tolerance: number
): number {
  const { count, size, mass, bias } = rows
  const impulse = rows.impulse.subarray(0, count)
  const [w, dw, dImpulse, stiffness, mismatch, aim] = [0, 0, 0, 0, 0, 0].map(() => scratch.take(count))
  // u is the change in the velocities, and `imbalance` is Jᵀλ − u.
  const [u, du, imbalance] = [0, 0, 0].map(() => scratch.take(size))
  const system = skyline.open()

  let fastest = 0
  for (let row = 0; row < count; row++) fastest = Math.max(fastest, -bias[row])
  const room = HEAD_ROOM * fastest
  for (let row = 0; row < count; row++) {
    w[row] = Math.max(bias[row], 0) + room
    impulse[row] += (10 * mass[row] * room * room) / w[row]
  }

  /** Sets the residuals, and returns the largest error in any speed. */
  const measure = (): number => {
    let error = 0
    for (let k = 0; k < size; k++) imbalance[k] = -u[k]
    for (let row = 0; row < count; row++) rows.push(row, impulse[row], imbalance)
    for (let row = 0; row < count; row++) {
      const speed = bias[row] + rows.speed(row, u)
      const actual = speed + rows.speed(row, imbalance)
      const wrong = actual < 0 ? -actual : Math.min(actual, impulse[row] / mass[row])
      if (wrong > error) error = wrong
      mismatch[row] = speed - w[row]
      stiffness[row] = impulse[row] / w[row]
    }
    return error
  }

  /** Sets the Newton step towards λw = aim, and returns how far it can go before a bound. */
  const findStep = (): number => {
    du.set(imbalance)
    for (let row = 0; row < count; row++) {
      dImpulse[row] = aim[row] / w[row] - impulse[row]
      rows.push(row, dImpulse[row] - stiffness[row] * mismatch[row], du)
    }
    system.solve(du)
    let reach = Infinity
    for (let row = 0; row < count; row++) {
      dw[row] = mismatch[row] + rows.speed(row, du)
      dImpulse[row] -= stiffness[row] * dw[row]
      if (w[row] + reach * dw[row] < 0) reach = -w[row] / dw[row]
      if (impulse[row] + reach * dImpulse[row] < 0) reach = -impulse[row] / dImpulse[row]
    }
    return reach
  }

  const meanProduct = (step: number): number => {
    let sum = 0
    for (let row = 0; row < count; row++)
      sum += (impulse[row] + step * dImpulse[row]) * (w[row] + step * dw[row])
    return sum / count
  }

  // Rounding can spoil the last iterations, so the best so far is kept.
  const best = scratch.take(count)
  let [least, iterations] = [Infinity, 0]
  for (; iterations < MAX_ITERATIONS; iterations++) {
    const error = measure()
    if (error < least) {
      least = error
      best.set(impulse)
    }
    if (error <= tolerance) break
    system.factor(stiffness)

    // A trial step straight for zero shows how bold the real one may be, and what to correct it for.
    aim.fill(0)
    const gain = meanProduct(Math.min(findStep(), 1)) / meanProduct(0)
    const target = gain * gain * gain * meanProduct(0)
    if (!Number.isFinite(target)) break
    for (let row = 0; row < count; row++) aim[row] = target - dImpulse[row] * dw[row]
    const step = Math.min(STRIDE * findStep(), 1)
    if (!Number.isFinite(meanProduct(step))) break
    for (let k = 0; k < size; k++) u[k] += step * du[k]
    for (let row = 0; row < count; row++) {
      impulse[row] += step * dImpulse[row]
      w[row] += step * dw[row]
    }
  }

  // An open contact is left with a trace of impulse, which is within the tolerance to drop.
  for (let row = 0; row < count; row++) {
    const open = best[row] < mass[row] * Math.min(w[row], tolerance)
    impulse[row] = open ? 0 : best[row]
  }
  return iterations
}
