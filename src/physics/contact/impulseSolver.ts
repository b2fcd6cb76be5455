import type { Body } from '../world/body'
import type { Clock } from '../world/clock'
import type { Contact } from '../world/contact'

/** One row a contact: its normal and levers, and each body's inverse mass and its turn per unit impulse. */
const ROW = 8
const NX = 0
const NY = 1
const LEVER_A = 2
const LEVER_B = 3
const INVERSE_MASS_A = 4
const INVERSE_MASS_B = 5
const TURN_A = 6
const TURN_B = 7

/** A direction this soft, against its rows' own stiffness, only shifts load between redundant contacts. */
const SINGULAR = 1e-15

/** After this many contacts have dropped out, a sweep sorts the rest out faster. */
const MAX_DROPS = 2

/**
 * Finds the least impulses λ ≥ 0 for which every contact's w = bias + Aλ is ≥ 0, where Aλ is the change
 * that they make in the contacts' speeds. That minimises ½λ·Aλ + bias·λ. Gauss–Seidel sweeps find out
 * which contacts are loaded, and conjugate gradients then solve for those, which sweeps alone do very
 * slowly in a deep pile or under a heavy ball.
 */
export class ImpulseSolver {
  /** λ·Aλ of the latest solution: twice the kinetic energy of the change that it makes. */
  stiffness = 0
  /** The lowest w of the latest solution. */
  worst = 0

  private count = 0
  private rows = new Float64Array(0)
  /** Where each row's two bodies start in `change` and `trial`. Anything fixed is at 0. */
  private ends = new Int32Array(0)
  private bias = new Float64Array(0)
  private impulse = new Float64Array(0)
  /** 1 / Aᵢᵢ: the mass that the contact would have alone. */
  private mass = new Float64Array(0)
  private loaded = new Int32Array(0)
  private residual = new Float64Array(0)
  private direction = new Float64Array(0)
  private response = new Float64Array(0)
  /** Each body's change in vx, vy and spin: under the impulses, and under the search direction. */
  private change = new Float64Array(0)
  private trial = new Float64Array(0)
  private slots = 0

  constructor(private readonly clock: Clock) {}

  /**
   * Starts from each contact's `impulse` and leaves the solution there, without applying it. However
   * rough, the solution is scaled so that λ·w = 0, which is what keeps it from adding energy.
   */
  solve(contacts: readonly Contact[], tolerance: number, maxPasses: number): void {
    this.load(contacts)
    this.rescale(1)
    let passes = 0
    while (passes < maxPasses) {
      const error = this.sweep()
      passes++
      if (error <= tolerance || this.count === 1) break
      passes += this.refine(tolerance, maxPasses - passes)
    }
    this.worst = Infinity
    this.rescale(Infinity)
    contacts.forEach((contact, row) => {
      contact.impulse = this.impulse[row]
      this.worst = Math.min(this.worst, this.bias[row] + this.speed(row, this.change))
    })
    this.clock.work += this.count * (8 + 2 * passes)
  }

  private load(contacts: readonly Contact[]): void {
    this.count = contacts.length
    if (this.count > this.bias.length) this.allocate(2 * this.count)
    const { rows, ends } = this
    for (const { a, b } of contacts) {
      a.slot = -1
      if (b) b.slot = -1
    }
    this.slots = 3
    contacts.forEach((contact, row) => {
      const { a, b, leverA, leverB } = contact
      // A group against its own periodic image pushes itself both ways, and is only turned.
      const shifts = a === b ? 0 : 1
      const at = row * ROW
      ends[2 * row] = this.slotOf(a)
      ends[2 * row + 1] = b && a !== b ? this.slotOf(b) : 0
      rows[at + NX] = shifts * contact.nx
      rows[at + NY] = shifts * contact.ny
      rows[at + LEVER_A] = a === b ? leverA - leverB : leverA
      rows[at + LEVER_B] = shifts * leverB
      rows[at + INVERSE_MASS_A] = a.inverseMass
      rows[at + INVERSE_MASS_B] = b ? b.inverseMass : 0
      rows[at + TURN_A] = rows[at + LEVER_A] * a.inverseInertia
      rows[at + TURN_B] = b ? rows[at + LEVER_B] * b.inverseInertia : 0
      const length = rows[at + NX] * rows[at + NX] + rows[at + NY] * rows[at + NY]
      const turning = rows[at + LEVER_A] * rows[at + TURN_A] + rows[at + LEVER_B] * rows[at + TURN_B]
      const softness = length * (rows[at + INVERSE_MASS_A] + rows[at + INVERSE_MASS_B]) + turning
      this.mass[row] = softness > 0 ? 1 / softness : 0
      this.bias[row] = contact.bias
      this.impulse[row] = contact.impulse
    })
    this.change.fill(0, 0, this.slots)
    for (let row = 0; row < this.count; row++) this.push(row, this.impulse[row], this.change)
  }

  private slotOf(body: Body): number {
    if (body.slot < 0) {
      body.slot = this.slots
      this.slots += 3
    }
    return body.slot
  }

  private allocate(capacity: number): void {
    this.rows = new Float64Array(capacity * ROW)
    this.ends = new Int32Array(capacity * 2)
    this.loaded = new Int32Array(capacity)
    this.bias = new Float64Array(capacity)
    this.impulse = new Float64Array(capacity)
    this.mass = new Float64Array(capacity)
    this.residual = new Float64Array(capacity)
    this.direction = new Float64Array(capacity)
    this.response = new Float64Array(capacity)
    this.change = new Float64Array(3 + 6 * capacity)
    this.trial = new Float64Array(3 + 6 * capacity)
  }

  /** The speed at which a row's gap opens, under these velocities. */
  private speed(row: number, v: Float64Array): number {
    const { rows } = this
    const at = row * ROW
    const a = this.ends[2 * row]
    const b = this.ends[2 * row + 1]
    const turning = rows[at + LEVER_A] * v[a + 2] - rows[at + LEVER_B] * v[b + 2]
    return rows[at + NX] * (v[a] - v[b]) + rows[at + NY] * (v[a + 1] - v[b + 1]) + turning
  }

  private push(row: number, impulse: number, v: Float64Array): void {
    const { rows } = this
    const at = row * ROW
    const a = this.ends[2 * row]
    const b = this.ends[2 * row + 1]
    const x = impulse * rows[at + NX]
    const y = impulse * rows[at + NY]
    v[a] += x * rows[at + INVERSE_MASS_A]
    v[a + 1] += y * rows[at + INVERSE_MASS_A]
    v[a + 2] += impulse * rows[at + TURN_A]
    v[b] -= x * rows[at + INVERSE_MASS_B]
    v[b + 1] -= y * rows[at + INVERSE_MASS_B]
    v[b + 2] -= impulse * rows[at + TURN_B]
  }

  /** Scales all the impulses by the best common factor, up to `most`. */
  private rescale(most: number): void {
    const { impulse, change, count } = this
    let [drive, stiffness] = [0, 0]
    for (let row = 0; row < count; row++) {
      drive -= impulse[row] * this.bias[row]
      stiffness += impulse[row] * this.speed(row, change)
    }
    const factor = drive > 0 && stiffness > 0 ? Math.min(drive / stiffness, most) : 0
    for (let row = 0; row < count; row++) impulse[row] *= factor
    for (let slot = 0; slot < this.slots; slot++) change[slot] *= factor
    this.stiffness = factor * factor * stiffness
  }

  /** Puts each contact right in turn, and returns the largest error in speed that it met. */
  private sweep(): number {
    const { impulse, bias, mass, change } = this
    let error = 0
    for (let row = 0; row < this.count; row++) {
      const w = bias[row] + this.speed(row, change)
      if (w >= 0 && impulse[row] === 0) continue
      const step = Math.max(-w * mass[row], -impulse[row])
      if (step === 0) continue
      error = Math.max(error, Math.abs(step) / mass[row])
      impulse[row] += step
      this.push(row, step, change)
    }
    return error
  }

  /** Conjugate gradients on the loaded contacts. One that falls to 0 drops out. Returns the passes used. */
  private refine(tolerance: number, maxPasses: number): number {
    const { impulse, mass, change, trial, loaded, residual, direction, response, slots } = this
    let count = 0
    let norm = 0
    for (let row = 0; row < this.count; row++) {
      if (impulse[row] === 0) continue
      loaded[count++] = row
      residual[row] = -this.bias[row] - this.speed(row, change)
      direction[row] = residual[row] * mass[row]
      norm += residual[row] * direction[row]
    }

    let passes = 0
    let drops = 0
    while (passes < maxPasses && norm > 0) {
      passes++
      trial.fill(0, 0, slots)
      for (let k = 0; k < count; k++) this.push(loaded[k], direction[loaded[k]], trial)
      let [curvature, slope, room, blocker] = [0, 0, Infinity, -1]
      for (let k = 0; k < count; k++) {
        const row = loaded[k]
        response[row] = this.speed(row, trial)
        curvature += direction[row] * response[row]
        slope += direction[row] * residual[row]
        if (impulse[row] + room * direction[row] < 0) {
          room = -impulse[row] / direction[row]
          blocker = k
        }
      }
      if (!(slope > 0) || (!(curvature > SINGULAR * norm) && blocker < 0)) break
      const blocked = !(curvature * room > slope)
      const step = blocked ? room : slope / curvature

      for (let slot = 0; slot < slots; slot++) change[slot] += step * trial[slot]
      if (blocked) {
        impulse[loaded[blocker]] = 0
        loaded[blocker] = loaded[--count]
      }
      let [nextNorm, error] = [0, 0]
      for (let k = 0; k < count; k++) {
        const row = loaded[k]
        impulse[row] = Math.max(0, impulse[row] + step * direction[row])
        residual[row] -= step * response[row]
        nextNorm += residual[row] * residual[row] * mass[row]
        error = Math.max(error, Math.abs(residual[row]))
      }
      if (error <= tolerance / 2 || (blocked && ++drops > MAX_DROPS)) break
      const memory = blocked ? 0 : nextNorm / norm
      for (let k = 0; k < count; k++) {
        const row = loaded[k]
        direction[row] = residual[row] * mass[row] + memory * direction[row]
      }
      norm = nextNorm
    }
    return passes
  }
}
