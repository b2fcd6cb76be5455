import type { Body } from '../state/body'
import type { Contact } from '../cluster/contact'

/** A contact acts on the travel and the turning of two bodies at most. */
const MOST_TERMS = 4

/**
 * The sparse matrix J that takes the bodies' velocities to the contacts' speeds. Velocities are scaled
 * by √mass, so that impulses λ change them by Jᵀλ, and the speeds by Aλ = JJᵀλ. They come in pairs:
 * a body's (vx, vy), and a group's (spin, 0).
 */
export class Jacobian {
  /** The numbers of contacts, and of velocities. */
  rows = 0
  size = 0
  /** Row r has the terms from `starts[r]` up to `starts[r + 1]`. */
  starts = new Int32Array(1)
  /** For each term, the index of its pair's first velocity, and its two coefficients. */
  columns = new Int32Array(0)
  values = new Float64Array(0)
  /** 1 / Aᵣᵣ: the mass that a contact would feel alone. */
  mass = new Float64Array(0)

  load(contacts: readonly Contact[]): void {
    this.rows = contacts.length
    this.size = 0
    if (this.rows > this.mass.length) this.allocate(2 * this.rows)
    for (const { a, b } of contacts) {
      a.slot = -1
      if (b) b.slot = -1
    }
    for (let row = 0; row < this.rows; row++) {
      const { a, b, nx, ny, leverA, leverB } = contacts[row]
      this.starts[row + 1] = this.starts[row]
      // A group against its own periodic image pushes itself both ways, and is only turned.
      if (a === b) this.addBody(row, a, 0, 0, leverA - leverB)
      else {
        this.addBody(row, a, nx, ny, leverA)
        if (b) this.addBody(row, b, -nx, -ny, -leverB)
      }
      let softness = 0
      for (let k = 2 * this.starts[row]; k < 2 * this.starts[row + 1]; k++)
        softness += this.values[k] * this.values[k]
      this.mass[row] = softness > 0 ? 1 / softness : 0
    }
  }

  private addBody(row: number, body: Body, x: number, y: number, lever: number): void {
    if (body.slot < 0) {
      body.slot = this.size
      this.size += body.inertia > 0 ? 4 : 2
    }
    const scale = Math.sqrt(body.inverseMass)
    this.addTerm(row, body.slot, x * scale, y * scale)
    if (body.inertia > 0) this.addTerm(row, body.slot + 2, lever * Math.sqrt(body.inverseInertia), 0)
  }

  private addTerm(row: number, column: number, x: number, y: number): void {
    const term = this.starts[row + 1]++
    this.columns[term] = column
    this.values[2 * term] = x
    this.values[2 * term + 1] = y
  }

  private allocate(rows: number): void {
    this.starts = new Int32Array(rows + 1)
    this.columns = new Int32Array(MOST_TERMS * rows)
    this.values = new Float64Array(2 * MOST_TERMS * rows)
    this.mass = new Float64Array(rows)
  }

  /** One row of Jv. */
  speed(row: number, v: Float64Array): number {
    const { columns, values } = this
    let speed = 0
    for (let term = this.starts[row], end = this.starts[row + 1]; term < end; term++) {
      speed += values[2 * term] * v[columns[term]] + values[2 * term + 1] * v[columns[term] + 1]
    }
    return speed
  }

  /** Adds the effect of one contact's impulse to v. */
  push(row: number, impulse: number, v: Float64Array): void {
    const { columns, values } = this
    for (let term = this.starts[row], end = this.starts[row + 1]; term < end; term++) {
      v[columns[term]] += impulse * values[2 * term]
      v[columns[term] + 1] += impulse * values[2 * term + 1]
    }
  }
}
