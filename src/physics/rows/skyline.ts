import type { Jacobian } from './jacobian'

/**
 * Solves (I + JᵀKJ)x = y for a diagonal K, by Cholesky's method. The bodies are numbered in waves through
 * the pile (reverse Cuthill–McKee), so that each row of the factor is short: it runs from the body's
 * first neighbour to the diagonal. All is in 2 × 2 blocks, stored by rows, one for each pair of velocities.
 */
export class Skyline {
  /** The number of blocks that the factor holds, and of block products in factoring it. */
  readonly blocks: number = 0
  readonly cost: number = 0

  private readonly count: number
  /** Each pair's place in the numbering, and the pair at each place. */
  private readonly places: Int32Array
  private readonly pairs: number[]
  /** Row i holds columns `first[i]` to i. The block in column j starts at `offsets[i] + 4j`. */
  private readonly first: Int32Array
  private readonly offsets: number[] = []

  constructor(private readonly jacobian: Jacobian) {
    this.count = jacobian.size / 2
    const neighbours = neighboursOf(jacobian)
    this.pairs = inWaves(neighbours)
    this.places = new Int32Array(this.count)
    this.first = new Int32Array(this.count)
    this.pairs.forEach((pair, place) => (this.places[pair] = place))
    for (let i = 0; i < this.count; i++) {
      let first = i
      for (const pair of neighbours[this.pairs[i]]) first = Math.min(first, this.places[pair])
      this.first[i] = first
      this.offsets.push(4 * (this.blocks - first))
      this.blocks += i - first + 1
      this.cost += ((i - first + 1) * (i - first + 1)) / 2
    }
  }

  /** Writes the factor into `l`, which has four numbers a block. Diagonals are stored inverted. */
  factor(stiffness: Float64Array, l: Float64Array): void {
    const { first, offsets } = this
    this.assemble(stiffness, l)
    for (let i = 0; i < this.count; i++) {
      for (let j = first[i]; j <= i; j++) {
        const at = offsets[i] + 4 * j
        const start = 4 * Math.max(first[i], first[j])
        let xx = l[at]
        let xy = l[at + 1]
        let yx = l[at + 2]
        let yy = l[at + 3]
        for (let p = offsets[i] + start, q = offsets[j] + start; p < at; p += 4, q += 4) {
          xx -= l[p] * l[q] + l[p + 1] * l[q + 1]
          xy -= l[p] * l[q + 2] + l[p + 1] * l[q + 3]
          yx -= l[p + 2] * l[q] + l[p + 3] * l[q + 1]
          yy -= l[p + 2] * l[q + 2] + l[p + 3] * l[q + 3]
        }
        if (j < i) {
          const diagonal = offsets[j] + 4 * j
          l[at] = xx * l[diagonal]
          l[at + 1] = (xy - l[at] * l[diagonal + 2]) * l[diagonal + 3]
          l[at + 2] = yx * l[diagonal]
          l[at + 3] = (yy - l[at + 2] * l[diagonal + 2]) * l[diagonal + 3]
        } else {
          // The matrix is at least I, so a pivot below 1 is rounding.
          l[at] = 1 / Math.sqrt(Math.max(xx, 1))
          l[at + 2] = yx * l[at]
          l[at + 3] = 1 / Math.sqrt(Math.max(yy - l[at + 2] * l[at + 2], 1))
        }
      }
    }
  }

  private assemble(stiffness: Float64Array, l: Float64Array): void {
    const { places, offsets } = this
    const { rows, starts, columns, values } = this.jacobian
    l.fill(0)
    for (let i = 0; i < this.count; i++) l[offsets[i] + 4 * i] = l[offsets[i] + 4 * i + 3] = 1
    for (let row = 0; row < rows; row++) {
      for (let s = starts[row]; s < starts[row + 1]; s++) {
        const i = places[columns[s] >> 1]
        const x = stiffness[row] * values[2 * s]
        const y = stiffness[row] * values[2 * s + 1]
        for (let t = starts[row]; t < starts[row + 1]; t++) {
          const j = places[columns[t] >> 1]
          if (j > i) continue
          const at = offsets[i] + 4 * j
          l[at] += x * values[2 * t]
          l[at + 1] += x * values[2 * t + 1]
          l[at + 2] += y * values[2 * t]
          l[at + 3] += y * values[2 * t + 1]
        }
      }
    }
  }

  /** Replaces y, in the Jacobian's own order, with x. */
  solve(l: Float64Array, y: Float64Array): void {
    const { first, offsets, pairs } = this
    for (let i = 0; i < this.count; i++) {
      let at = offsets[i] + 4 * first[i]
      let u = y[2 * pairs[i]]
      let v = y[2 * pairs[i] + 1]
      for (let j = first[i]; j < i; j++, at += 4) {
        const k = 2 * pairs[j]
        u -= l[at] * y[k] + l[at + 1] * y[k + 1]
        v -= l[at + 2] * y[k] + l[at + 3] * y[k + 1]
      }
      y[2 * pairs[i]] = u * l[at]
      y[2 * pairs[i] + 1] = (v - l[at + 2] * u * l[at]) * l[at + 3]
    }
    for (let i = this.count - 1; i >= 0; i--) {
      const diagonal = offsets[i] + 4 * i
      const v = (y[2 * pairs[i] + 1] *= l[diagonal + 3])
      const u = (y[2 * pairs[i]] = (y[2 * pairs[i]] - l[diagonal + 2] * v) * l[diagonal])
      for (let j = first[i], at = offsets[i] + 4 * j; j < i; j++, at += 4) {
        const k = 2 * pairs[j]
        y[k] -= l[at] * u + l[at + 2] * v
        y[k + 1] -= l[at + 1] * u + l[at + 3] * v
      }
    }
  }
}

/** For each pair of velocities, those that share a contact with it. */
function neighboursOf({ size, rows, starts, columns }: Jacobian): number[][] {
  const neighbours: number[][] = []
  for (let pair = 0; pair < size / 2; pair++) neighbours.push([])
  for (let row = 0; row < rows; row++) {
    for (let s = starts[row]; s < starts[row + 1]; s++) {
      for (let t = starts[row]; t < starts[row + 1]; t++) {
        if (s !== t) neighbours[columns[s] >> 1].push(columns[t] >> 1)
      }
    }
  }
  return neighbours
}

function inWaves(neighbours: number[][]): number[] {
  const visits = new Uint8Array(neighbours.length)
  const spread = (from: number): number[] => {
    const visit = ++visits[from]
    const reached = [from]
    for (const pair of reached) {
      for (const next of neighbours[pair]) {
        if (visits[next] === visit) continue
        visits[next] = visit
        reached.push(next)
      }
    }
    return reached
  }
  const order: number[] = []
  for (let pair = 0; pair < neighbours.length; pair++) {
    // Starting again from the last one reached, at a far end, makes the waves narrow.
    if (visits[pair] === 0) for (const next of spread(spread(pair).at(-1)!)) order.push(next)
  }
  return order.reverse()
}
