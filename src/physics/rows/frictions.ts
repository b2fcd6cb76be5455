import { magnitude } from '../vector'
import type { Rows } from './rows'
import type { Scratch } from './scratch'

/**
 * The rows that resist a slip, and so may take an impulse either way, up to a limit. A slip in two directions
 * has two rows, next to each other, which share the limit. They follow all the rows that only push.
 */
export class Frictions {
  /** For each: its first row, its number of rows, and the row that presses it, or −1. */
  private entries: number[] = []
  /** For each: its limit, which is a multiple of the impulse that presses it if there is one. */
  private limits: number[] = []

  get count(): number {
    return this.limits.length
  }

  clear(): void {
    this.entries.length = this.limits.length = 0
  }

  add(row: number, width: 1 | 2, limit: number, pressedBy = -1): void {
    this.entries.push(row, width, pressedBy)
    this.limits.push(limit)
  }

  forEach(visit: (row: number, width: number, limit: number, pressedBy: number) => void): void {
    const { entries } = this
    this.limits.forEach((limit, k) => visit(entries[3 * k], entries[3 * k + 1], limit, entries[3 * k + 2]))
  }

  /**
   * In a corner that locks, sweeps can go round in a cycle, and end with a friction that nothing presses. If one
   * is over its limit by half the greatest impulse, this cuts them all back to their limits, and says so.
   */
  cutIfUnpressed({ impulse, count }: Rows): boolean {
    const over: { row: number; width: number; size: number; most: number }[] = []
    this.forEach((row, width, limit, pressedBy) => {
      const size = magnitude([impulse[row], width === 2 ? impulse[row + 1] : 0])
      const most = limit * (pressedBy < 0 ? 1 : impulse[pressedBy])
      if (size > most) over.push({ row, width, size, most })
    })
    const greatest = impulse.subarray(0, count).reduce((most, each) => Math.max(most, Math.abs(each)), 0)
    if (!over.some(({ size, most }) => size - most > greatest / 2)) return false
    for (const { row, width, size, most } of over)
      for (let k = row; k < row + width; k++) impulse[k] *= most / size
    return true
  }

  /**
   * Sweeps the first `pushing` rows and all of these, with momentum, until no speed changes by more than the
   * tolerance. `change` is Jᵀλ, and is kept so. Returns the number of passes, which is `most` if it failed.
   */
  relax(
    rows: Rows,
    pushing: number,
    change: Float64Array,
    scratch: Scratch,
    tolerance: number,
    most: number
  ): number {
    const [last, direction] = [scratch.take(rows.size), scratch.take(rows.count)]
    for (let pass = 0, memory = 0, lastNorm = 0; pass < most; pass++) {
      for (let k = 0; k < change.length; k++) {
        const now = change[k]
        change[k] = now + memory * (now - last[k])
        last[k] = now
      }
      const [norm, error] = this.sweep(rows, pushing, change, direction, memory)
      if (error <= tolerance) return pass
      memory = norm < lastNorm ? norm / lastNorm : 0
      lastNorm = norm
    }
    return most
  }

  /** Each row first repeats the part `memory` of its last change. Returns the energy and the top speed of the rest. */
  private sweep(
    rows: Rows,
    pushing: number,
    change: Float64Array,
    direction: Float64Array,
    memory: number
  ): [number, number] {
    const { entries, limits } = this
    const { impulse, bias, mass, softness } = rows
    let norm = 0
    let error = 0
    for (let k = -pushing; k < limits.length; k++) {
      const first = k < 0 ? pushing + k : entries[3 * k]
      const isPair = k >= 0 && entries[3 * k + 1] === 2
      // One mass for both directions, or the impulse would not end up against the slip.
      const inertia = isPair && softness[first + 1] > softness[first] ? mass[first + 1] : mass[first]
      let x = impulse[first] + memory * direction[first] - (bias[first] + rows.speed(first, change)) * inertia
      let y = isPair
        ? impulse[first + 1] +
          memory * direction[first + 1] -
          (bias[first + 1] + rows.speed(first + 1, change)) * inertia
        : 0
      if (k < 0) x = x > 0 ? x : 0
      else {
        const limit = limits[k] * (entries[3 * k + 2] < 0 ? 1 : impulse[entries[3 * k + 2]])
        if (x * x + y * y > limit * limit) {
          const share = limit / Math.sqrt(x * x + y * y)
          x *= share
          y *= share
        }
      }
      for (let row = first; row <= first + +isPair; row++) {
        const next = row === first ? x : y
        const step = next - (impulse[row] + memory * direction[row])
        direction[row] = next - impulse[row]
        impulse[row] = next
        if (step === 0) continue
        rows.push(row, step, change)
        const speed = Math.abs(step) * softness[row]
        norm += speed * Math.abs(step)
        if (speed > error) error = speed
      }
    }
    return [norm, error]
  }
}
