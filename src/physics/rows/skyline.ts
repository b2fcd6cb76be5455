import { kernelWith } from '../kernel/kernel'
import { TERMS, type Rows } from './rows'

interface Factor {
  factor(stiffness: Float64Array): void
  /** Replaces y, in the rows' own order, with x. */
  solve(y: Float64Array): void
}

/**
 * Solves (I + JᵀKJ)x = y for a diagonal K, by Cholesky's method. The bodies are numbered in waves through
 * the heap (reverse Cuthill–McKee), so that each row of the factor is short: it runs from the body's
 * first neighbour to the diagonal. All is in 2 × 2 blocks, stored by rows, one for each pair of velocities.
 */
export class Skyline {
  /** The number of blocks that the factor holds, and of block products in factoring it. */
  readonly blocks: number = 0
  readonly cost: number = 0

  private readonly count: number
  private readonly terms: PairTerms
  /** Each pair's place in the numbering, and the pair at each place. */
  private readonly places: Int32Array
  private readonly pairs: number[]
  /** Row i holds columns `first[i]` to i. The block in column j starts at `offsets[i] + 4j`. */
  private readonly first: Int32Array
  private readonly offsets: number[] = []

  constructor(rows: Rows) {
    this.terms = inPairs(rows)
    const neighbours = neighboursOf(this.terms, rows.size / 2)
    // The x of a pair that no row touches is its y.
    const touched = new Set(this.terms.columns)
    this.pairs = inWaves(neighbours).filter((pair) => touched.has(2 * pair))
    this.count = this.pairs.length
    this.places = new Int32Array(rows.size / 2)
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

  /** Takes room for the factor, which lasts until the kernel is next used. */
  open(): Factor {
    const { count, first, offsets, pairs } = this
    const { loops, arrays } = kernelWith(4 * this.blocks, 2 * count, count)
    const [l, ordered, room] = arrays
    const profile = new Int32Array(room.buffer, room.byteOffset, 2 * count)
    for (let i = 0; i < count; i++) {
      profile[2 * i] = first[i]
      profile[2 * i + 1] = l.byteOffset + 8 * offsets[i]
    }
    return {
      factor: (stiffness) => {
        this.assemble(stiffness, l)
        loops.factor(profile.byteOffset, count)
      },
      solve(y) {
        for (let k = 0; k < 2 * count; k++) ordered[k] = y[2 * pairs[k >> 1] + (k & 1)]
        loops.substitute(profile.byteOffset, count, ordered.byteOffset)
        for (let k = 0; k < 2 * count; k++) y[2 * pairs[k >> 1] + (k & 1)] = ordered[k]
      }
    }
  }

  private assemble(stiffness: Float64Array, l: Float64Array): void {
    const { places, offsets } = this
    const { rows, starts, columns, values } = this.terms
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
}

/** The rows' terms that are not 0, two at a time. Row r has those from `starts[r]` up to `starts[r + 1]`. */
interface PairTerms {
  readonly rows: number
  readonly starts: number[]
  /** Where the pair of velocities is in a vector, and its two terms. */
  readonly columns: number[]
  readonly values: number[]
}

function inPairs({ count, ends, terms }: Rows): PairTerms {
  const [starts, columns, values]: number[][] = [[0], [], []]
  function add(column: number, x: number, y: number): void {
    if (x === 0 && y === 0) return
    columns.push(column)
    values.push(x, y)
  }
  for (let row = 0; row < count; row++) {
    for (let end = 0; end < 2; end++) {
      const at = TERMS * row + 3 * end
      add(ends[2 * row + end], terms[at], terms[at + 1])
      add(ends[2 * row + end] + 2, terms[at + 2], 0)
    }
    starts.push(columns.length)
  }
  return { rows: count, starts, columns, values }
}

/** For each pair of velocities, those that share a contact with it. */
function neighboursOf({ rows, starts, columns }: PairTerms, pairs: number): number[][] {
  const neighbours: number[][] = []
  for (let pair = 0; pair < pairs; pair++) neighbours.push([])
  for (let row = 0; row < rows; row++) {
    for (let s = starts[row]; s < starts[row + 1]; s++) {
      for (let t = starts[row]; t < starts[row + 1]; t++) {
        if (s !== t) neighbours[columns[s] >> 1].push(columns[t] >> 1)
      }
    }
  }
  return neighbours
}

/** Orders the points of a graph so that neighbours are close. */
export function inWaves(neighbours: number[][]): number[] {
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
