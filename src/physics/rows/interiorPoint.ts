import type { Jacobian } from './jacobian'
import type { Scratch } from './scratch'
import type { Skyline } from './skyline'

const MAX_ITERATIONS = 40

/** The first guess keeps each speed this far above zero, as a part of the fastest closing. */
const HEAD_ROOM = 0.1

/** How much of the way to a bound one iteration goes. */
const STRIDE = 0.99

/**
 * Mehrotra's interior-point method. It keeps every impulse λ and speed w above zero, and drives their
 * products to zero together. That takes about ten factorisations, whatever the pile's depth or its
 * mass ratios, where iterating contact by contact takes thousands of passes.
 * Improves `impulse` in place, and returns the number of iterations.
 */
export function solveByInteriorPoint(
  jacobian: Jacobian,
  skyline: Skyline,
  scratch: Scratch,
  bias: Float64Array,
  impulse: Float64Array,
  tolerance: number
): number {
  const { rows, size, mass } = jacobian
  const [w, dw, dImpulse, stiffness, mismatch, aim] = [0, 0, 0, 0, 0, 0].map(() => scratch.take(rows))
  // u is the change in the velocities, and `imbalance` is Jᵀλ − u.
  const [u, du, imbalance] = [0, 0, 0].map(() => scratch.take(size))
  const factor = scratch.take(4 * skyline.blocks)

  let fastest = 0
  for (let row = 0; row < rows; row++) fastest = Math.max(fastest, -bias[row])
  const room = HEAD_ROOM * fastest
  for (let row = 0; row < rows; row++) {
    w[row] = Math.max(bias[row], 0) + room
    impulse[row] += (10 * mass[row] * room * room) / w[row]
  }

  /** Sets the residuals, and returns the largest error in any speed. */
  const measure = (): number => {
    let error = 0
    for (let k = 0; k < size; k++) imbalance[k] = -u[k]
    for (let row = 0; row < rows; row++) jacobian.push(row, impulse[row], imbalance)
    for (let row = 0; row < rows; row++) {
      const speed = bias[row] + jacobian.speed(row, u)
      const actual = speed + jacobian.speed(row, imbalance)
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
    for (let row = 0; row < rows; row++) {
      dImpulse[row] = aim[row] / w[row] - impulse[row]
      jacobian.push(row, dImpulse[row] - stiffness[row] * mismatch[row], du)
    }
    skyline.solve(factor, du)
    let reach = Infinity
    for (let row = 0; row < rows; row++) {
      dw[row] = mismatch[row] + jacobian.speed(row, du)
      dImpulse[row] -= stiffness[row] * dw[row]
      if (w[row] + reach * dw[row] < 0) reach = -w[row] / dw[row]
      if (impulse[row] + reach * dImpulse[row] < 0) reach = -impulse[row] / dImpulse[row]
    }
    return reach
  }

  const meanProduct = (step: number): number => {
    let sum = 0
    for (let row = 0; row < rows; row++)
      sum += (impulse[row] + step * dImpulse[row]) * (w[row] + step * dw[row])
    return sum / rows
  }

  // Rounding can spoil the last iterations, so the best so far is kept.
  const best = scratch.take(rows)
  let [least, iterations] = [Infinity, 0]
  for (; iterations < MAX_ITERATIONS; iterations++) {
    const error = measure()
    if (error < least) {
      least = error
      best.set(impulse)
    }
    if (error <= tolerance) break
    skyline.factor(stiffness, factor)

    // A trial step straight for zero shows how bold the real one may be, and what to correct it for.
    aim.fill(0)
    const gain = meanProduct(Math.min(findStep(), 1)) / meanProduct(0)
    const target = gain * gain * gain * meanProduct(0)
    if (!Number.isFinite(target)) break
    for (let row = 0; row < rows; row++) aim[row] = target - dImpulse[row] * dw[row]
    const step = Math.min(STRIDE * findStep(), 1)
    if (!Number.isFinite(meanProduct(step))) break
    for (let k = 0; k < size; k++) u[k] += step * du[k]
    for (let row = 0; row < rows; row++) {
      impulse[row] += step * dImpulse[row]
      w[row] += step * dw[row]
    }
  }

  // An open contact is left with a trace of impulse, which is within the tolerance to drop.
  for (let row = 0; row < rows; row++) {
    const open = best[row] < mass[row] * Math.min(w[row], tolerance)
    impulse[row] = open ? 0 : best[row]
  }
  return iterations
}
