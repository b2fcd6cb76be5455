/** A body has four places in a vector: its velocity, its spin, and a spare that makes two pairs of them. */
export const PLACES = 4

/** A row has a term for the velocity and the spin of each of two bodies. */
export const TERMS = 6

type Terms = readonly [number, number, number]

/**
 * Constraints on the speeds of bodies. Each row is one speed, such as that at which a contact opens, and
 * takes an impulse λ ≥ 0. Velocities are scaled by √mass, so with J the rows' terms, impulses change the
 * velocities by Jᵀλ, and the speeds by Aλ = JJᵀλ.
 */
export class Rows {
  count = 0
  /** The length of a vector of velocities. */
  size = 0
  /** The greatest mass of a body, and that over the least. */
  heaviest = 0
  massRatio = 1
  /** Whether any body can turn. */
  turns = false

  /** Where each row's two bodies are in a vector. Against something fixed, the second has no terms. */
  ends = new Int32Array(0)
  terms = new Float64Array(0)
  /** Aᵣᵣ, and its inverse: the mass that a row would feel alone. */
  softness = new Float64Array(0)
  mass = new Float64Array(0)
  /** What is asked: the least impulses for which every w = bias + Aλ is ≥ 0. */
  bias = new Float64Array(0)
  impulse = new Float64Array(0)
  /** 1/√m, 1/√m and 1/√I at each body's places. */
  scales = new Float64Array(0)

  private lightest = Infinity

  /** Makes room for this many bodies and rows. All the rows must then be set. */
  reset(bodies: number, count: number): void {
    this.count = count
    this.size = this.heaviest = 0
    this.lightest = Infinity
    this.turns = false
    if (PLACES * bodies > this.scales.length) this.scales = new Float64Array(2 * PLACES * bodies)
    if (count <= this.mass.length) return
    this.ends = new Int32Array(2 * 2 * count)
    this.terms = new Float64Array(2 * TERMS * count)
    ;[this.softness, this.mass, this.bias, this.impulse] = [0, 0, 0, 0].map(() => new Float64Array(2 * count))
  }

  /** Becomes some of the rows of another, among the same bodies, whose `scales` are not copied. */
  copy(from: Rows, chosen: readonly number[]): void {
    this.reset(0, chosen.length)
    this.size = from.size
    this.heaviest = from.heaviest
    this.turns = from.turns
    for (let row = 0; row < chosen.length; row++) {
      const source = chosen[row]
      for (let k = 0; k < 2; k++) this.ends[2 * row + k] = from.ends[2 * source + k]
      for (let k = 0; k < TERMS; k++) this.terms[TERMS * row + k] = from.terms[TERMS * source + k]
      this.softness[row] = from.softness[source]
      this.mass[row] = from.mass[source]
      this.bias[row] = from.bias[source]
      this.impulse[row] = from.impulse[source]
    }
  }

  /** Returns the body's place. One that cannot turn has an inverse inertia of 0. */
  addBody(mass: number, inverseInertia: number): number {
    const at = this.addPlace(1 / Math.sqrt(mass), 1 / Math.sqrt(mass), Math.sqrt(inverseInertia))
    this.turns ||= inverseInertia > 0
    this.lightest = Math.min(this.lightest, mass)
    this.heaviest = Math.max(this.heaviest, mass)
    this.massRatio = this.heaviest / this.lightest
    return at
  }

  /** For any three velocities, with their scales. */
  addPlace(first: number, second: number, third: number): number {
    const at = this.size
    this.size += PLACES
    this.scales[at] = first
    this.scales[at + 1] = second
    this.scales[at + 2] = third
    return at
  }

  /** Returns a new row with no impulse, for which `reset` must have made room. */
  append(): number {
    this.impulse[this.count] = 0
    return this.count++
  }

  /** Makes a row any sum of the velocities at one or two places. */
  setTerms(row: number, a: number, ofA: Terms, b = a, ofB?: Terms): void {
    let softness = 0
    for (let k = 0; k < TERMS; k++) {
      const term = k < 3 ? ofA[k] * this.scales[a + k] : ofB ? ofB[k - 3] * this.scales[b + k - 3] : 0
      this.terms[TERMS * row + k] = term
      softness += term * term
    }
    this.ends[2 * row] = a
    this.ends[2 * row + 1] = ofB ? b : a
    this.softness[row] = softness
    this.mass[row] = softness > 0 ? 1 / softness : 0
  }

  /**
   * Makes a row push body `a` along (x, y), and `b` the other way; `b` is −1 for something fixed. The
   * levers are the moment arms of (x, y) about each body's centre of mass.
   */
  set(row: number, a: number, b: number, x: number, y: number, leverA: number, leverB: number): void {
    const { terms, scales } = this
    const at = TERMS * row
    // A group against its own periodic image pushes itself both ways, and is only turned.
    const alone = b < 0 || a === b
    const travelA = a === b ? 0 : scales[a]
    const turnA = (a === b ? leverA - leverB : leverA) * scales[a + 2]
    const travelB = alone ? 0 : -scales[b]
    const turnB = alone ? 0 : -leverB * scales[b + 2]
    this.ends[2 * row] = a
    this.ends[2 * row + 1] = alone ? a : b
    terms[at] = x * travelA
    terms[at + 1] = y * travelA
    terms[at + 2] = turnA
    terms[at + 3] = x * travelB
    terms[at + 4] = y * travelB
    terms[at + 5] = turnB
    const softness = (x * x + y * y) * (travelA * travelA + travelB * travelB) + turnA * turnA + turnB * turnB
    this.softness[row] = softness
    this.mass[row] = softness > 0 ? 1 / softness : 0
  }

  /** Makes a row that was set against something fixed also push a moving wall, whose one speed is at a place. */
  addWall(row: number, place: number, along: number): void {
    const term = (this.terms[TERMS * row + 3] = -along * this.scales[place])
    this.ends[2 * row + 1] = place
    this.softness[row] += term * term
    this.mass[row] = this.softness[row] > 0 ? 1 / this.softness[row] : 0
  }

  /** One row of Jv. */
  speed(row: number, v: Float64Array): number {
    const { terms } = this
    const at = TERMS * row
    const a = this.ends[2 * row]
    const b = this.ends[2 * row + 1]
    const first = terms[at] * v[a] + terms[at + 1] * v[a + 1] + terms[at + 2] * v[a + 2]
    return first + (terms[at + 3] * v[b] + terms[at + 4] * v[b + 1] + terms[at + 5] * v[b + 2])
  }

  /** Adds the effect of one row's impulse to v. */
  push(row: number, impulse: number, v: Float64Array): void {
    const { terms } = this
    const at = TERMS * row
    const a = this.ends[2 * row]
    const b = this.ends[2 * row + 1]
    v[a] += impulse * terms[at]
    v[a + 1] += impulse * terms[at + 1]
    v[a + 2] += impulse * terms[at + 2]
    v[b] += impulse * terms[at + 3]
    v[b + 1] += impulse * terms[at + 4]
    v[b + 2] += impulse * terms[at + 5]
  }
}
