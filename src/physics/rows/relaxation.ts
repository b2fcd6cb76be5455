import { ROUNDING } from '../tolerances'
import type { Jacobian } from './jacobian'
import type { Scratch } from './scratch'

/** A direction this soft, against its rows' own stiffness, only shifts load between redundant contacts. */
const SINGULAR = 1e-15

/** After this many contacts have dropped out, a sweep sorts the rest out faster. */
const MAX_DROPS = 2

/**
 * Improves impulses contact by contact. Gauss–Seidel sweeps find out which contacts are loaded, and
 * conjugate gradients then solve for those. It is exact in a few passes for a few contacts, and quick
 * from a good first guess.
 */
export class Relaxation {
  /** Jᵀλ, kept up to date. */
  readonly change: Float64Array
  /** Passes over the contacts so far. */
  passes = 0

  private readonly trial: Float64Array
  private readonly residual: Float64Array
  private readonly direction: Float64Array
  private readonly response: Float64Array

  constructor(
    private readonly jacobian: Jacobian,
    scratch: Scratch,
    private readonly bias: Float64Array,
    private readonly impulse: Float64Array
  ) {
    this.change = scratch.take(jacobian.size)
    this.trial = scratch.take(jacobian.size)
    this.residual = scratch.take(jacobian.rows)
    this.direction = scratch.take(jacobian.rows)
    this.response = scratch.take(jacobian.rows)
  }

  /** Call after changing the impulses from outside. */
  restart(): void {
    this.change.fill(0)
    for (let row = 0; row < this.jacobian.rows; row++) this.jacobian.push(row, this.impulse[row], this.change)
  }

  /**
   * Scales all the impulses by the best common factor, up to `most`. Returns λ·Aλ. Opposed contacts can
   * hold vast impulses that nearly cancel, so their effect is summed afresh, and its rounding counted too.
   */
  rescale(most: number): number {
    const { impulse, change, bias } = this
    const { mass } = this.jacobian
    this.restart()
    let [drive, stiffness] = [0, 0]
    for (let row = 0; row < impulse.length; row++) {
      const rounding = ROUNDING * impulse[row]
      drive -= impulse[row] * bias[row] + rounding * Math.abs(bias[row])
      if (rounding > 0) stiffness += (rounding * rounding) / mass[row]
    }
    for (let k = 0; k < change.length; k++) stiffness += change[k] * change[k]
    const factor = drive > 0 && stiffness > 0 ? Math.min(drive / stiffness, most) : 0
    for (let row = 0; row < impulse.length; row++) impulse[row] *= factor
    for (let k = 0; k < change.length; k++) change[k] *= factor
    return factor * factor * stiffness
  }

  /** Says whether it came within the tolerance in that many more passes. */
  run(tolerance: number, passes: number): boolean {
    const limit = this.passes + passes
    while (this.sweep() > tolerance) {
      if (this.passes >= limit) return false
      this.refine(tolerance, limit)
    }
    return true
  }

  /**
   * Sweeps with momentum (Silcowitz's nonsmooth conjugate gradients), for many contacts that keep opening
   * and closing. Says whether it came within the tolerance in that many more passes.
   */
  runWithMomentum(tolerance: number, passes: number): boolean {
    const { jacobian, impulse, bias, change, trial, direction } = this
    const { mass, rows } = jacobian
    const start = trial.fill(0)
    const limit = this.passes + passes
    direction.fill(0)
    for (let memory = 0, lastNorm = 0; ;) {
      // Each pass begins by repeating a part of the last one's change.
      for (let k = 0; k < change.length; k++) {
        const now = change[k]
        change[k] = now + memory * (now - start[k])
        start[k] = now
      }
      let norm = 0
      let error = 0
      for (let row = 0; row < rows; row++) {
        const carried = memory * direction[row]
        const guess = impulse[row] + carried
        const w = bias[row] + jacobian.speed(row, change)
        const wanted = guess - w * mass[row]
        const next = wanted > 0 ? wanted : 0
        const step = next - guess
        direction[row] = carried + step
        impulse[row] = next
        if (step === 0) continue
        jacobian.push(row, step, change)
        const speed = Math.abs(step) / mass[row]
        norm += speed * speed * mass[row]
        if (speed > error) error = speed
      }
      if (error <= tolerance) return true
      if (++this.passes >= limit) return false
      memory = norm < lastNorm ? norm / lastNorm : 0
      lastNorm = norm
    }
  }

  /** Puts each contact right in turn, and returns the largest error in speed that it met. */
  private sweep(): number {
    const { jacobian, impulse, bias, change } = this
    const { mass, rows } = jacobian
    let error = 0
    for (let row = 0; row < rows; row++) {
      const w = bias[row] + jacobian.speed(row, change)
      if (w >= 0 && impulse[row] === 0) continue
      const step = Math.max(-w * mass[row], -impulse[row])
      if (step === 0) continue
      error = Math.max(error, Math.abs(step) / mass[row])
      impulse[row] += step
      jacobian.push(row, step, change)
    }
    this.passes++
    return error
  }

  /** Conjugate gradients on the loaded contacts. One whose impulse falls to 0 drops out. */
  private refine(tolerance: number, limit: number): void {
    const { jacobian, impulse, change, trial, residual, direction, response } = this
    const { mass } = jacobian
    const loaded: number[] = []
    let norm = 0
    for (let row = 0; row < jacobian.rows; row++) {
      if (impulse[row] === 0) continue
      loaded.push(row)
      residual[row] = -this.bias[row] - jacobian.speed(row, change)
      direction[row] = residual[row] * mass[row]
      norm += residual[row] * direction[row]
    }

    for (let drops = 0; this.passes < limit && norm > 0;) {
      this.passes++
      trial.fill(0)
      for (const row of loaded) jacobian.push(row, direction[row], trial)
      // As a sum of squares it cannot be negative, however the rows cancel.
      let curvature = 0
      for (let k = 0; k < trial.length; k++) curvature += trial[k] * trial[k]
      let room = Infinity
      let blocker = -1
      for (const row of loaded) {
        response[row] = jacobian.speed(row, trial)
        if (impulse[row] + room * direction[row] < 0) {
          room = -impulse[row] / direction[row]
          blocker = row
        }
      }
      const blocked = blocker >= 0 && !(curvature * room > norm)
      const step = blocked ? room : norm / curvature
      if (!(step * SINGULAR < 1)) return

      for (let k = 0; k < change.length; k++) change[k] += step * trial[k]
      if (blocked) {
        impulse[blocker] = 0
        loaded.splice(loaded.indexOf(blocker), 1)
      }
      let nextNorm = 0
      let error = 0
      for (const row of loaded) {
        impulse[row] = Math.max(0, impulse[row] + step * direction[row])
        residual[row] -= step * response[row]
        nextNorm += residual[row] * residual[row] * mass[row]
        error = Math.max(error, Math.abs(residual[row]))
      }
      if (error <= tolerance / 2 || (blocked && ++drops > MAX_DROPS)) return
      const memory = blocked ? 0 : nextNorm / norm
      for (const row of loaded) direction[row] = residual[row] * mass[row] + memory * direction[row]
      norm = nextNorm
    }
  }
}
