import { kernelWith } from '../kernel/kernel'
import { FIRST, IMPULSE, layOut, packRows, SECOND } from '../kernel/packedRows'
import { ROUNDING } from '../tolerances'
import { PLACES, type Rows } from './rows'
import { NONE, type Scratch } from './scratch'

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
  change = NONE
  /** Passes over the contacts so far. */
  passes = 0

  private bias = NONE
  private impulse = NONE

  constructor(
    private readonly rows: Rows,
    private readonly scratch: Scratch
  ) {}

  /** Starts a solve from the impulses that the rows hold. */
  begin(): void {
    const { rows } = this
    this.bias = rows.bias
    this.impulse = rows.impulse.subarray(0, rows.count)
    this.change = this.scratch.take(rows.size)
    this.passes = 0
    this.rescale(1)
  }

  /** Call after changing the impulses from outside. */
  restart(): void {
    this.change.fill(0)
    for (let row = 0; row < this.rows.count; row++)
      if (this.impulse[row] !== 0) this.rows.push(row, this.impulse[row], this.change)
  }

  /**
   * Scales all the impulses by the best common factor, up to `most`. Returns λ·Aλ. Opposed contacts can
   * hold vast impulses that nearly cancel, so their effect is summed afresh, and its rounding counted too.
   */
  rescale(most: number): number {
    const { impulse, change, bias } = this
    const { mass } = this.rows
    this.restart()
    let drive = 0
    let stiffness = 0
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

  /** For many contacts that keep opening and closing. Says whether it came within the tolerance in that many more passes. */
  runWithMomentum(tolerance: number, passes: number): boolean {
    const { rows, impulse } = this
    const { count, size, turns } = rows
    const { places, length } = layOut(rows, count, this.scratch)
    const { loops, arrays } = kernelWith(length, size, size)
    const [packed, change, last] = arrays
    packRows(rows, places, packed)
    for (let row = 0; row < count; row++) {
      packed[places[row] + IMPULSE] = impulse[row]
      packed[places[row] + FIRST] = rows.bias[row]
      packed[places[row] + SECOND] = rows.softness[row]
    }
    change.set(this.change)
    const taken = loops.relax(
      packed.byteOffset,
      packed.byteOffset + packed.byteLength,
      turns,
      change.byteOffset,
      last.byteOffset,
      size / PLACES,
      tolerance,
      passes
    )
    this.change.set(change)
    for (let row = 0; row < count; row++) impulse[row] = packed[places[row] + IMPULSE]
    this.passes += taken
    return taken < passes
  }

  /** Puts each contact right in turn, and returns the largest error in speed that it met. */
  private sweep(): number {
    const { rows, impulse, bias, change } = this
    const { mass, count } = rows
    let error = 0
    for (let row = 0; row < count; row++) {
      const w = bias[row] + rows.speed(row, change)
      if (w >= 0 && impulse[row] === 0) continue
      const step = Math.max(-w * mass[row], -impulse[row])
      if (step === 0) continue
      error = Math.max(error, Math.abs(step) / mass[row])
      impulse[row] += step
      rows.push(row, step, change)
    }
    this.passes++
    return error
  }

  /** Conjugate gradients on the loaded contacts. One whose impulse falls to 0 drops out. */
  private refine(tolerance: number, limit: number): void {
    const { rows, impulse, change, scratch } = this
    const { mass, count } = rows
    const trial = scratch.take(rows.size)
    const [residual, direction, response] = [scratch.take(count), scratch.take(count), scratch.take(count)]
    const loaded: number[] = []
    let norm = 0
    for (let row = 0; row < rows.count; row++) {
      if (impulse[row] === 0) continue
      loaded.push(row)
      residual[row] = -this.bias[row] - rows.speed(row, change)
      direction[row] = residual[row] * mass[row]
      norm += residual[row] * direction[row]
    }

    for (let drops = 0; this.passes < limit && norm > 0;) {
      this.passes++
      trial.fill(0)
      for (const row of loaded) rows.push(row, direction[row], trial)
      // As a sum of squares it cannot be negative, however the rows cancel.
      let curvature = 0
      for (let k = 0; k < trial.length; k++) curvature += trial[k] * trial[k]
      let room = Infinity
      let blocker = -1
      for (const row of loaded) {
        response[row] = rows.speed(row, trial)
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
