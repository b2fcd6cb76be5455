import { PLACES, TERMS, type Rows } from './rows'
import type { Scratch } from './scratch'
import { inWaves } from './waves'

/** The whole numbers that `assembly/cholesky.ts` reads for each line of a factor. */
const LINE = 3

/**
 * The shape of the Cholesky factor of I + JᵀKJ, for a diagonal K. All is in 2 × 2 blocks, with a line of them for
 * each body's velocity, and one more if rows turn it. The bodies go in waves through the heap, so that each line is
 * short: it runs from the body's first neighbour to the diagonal.
 */
export interface Skyline {
  /** The number of blocks that the factor holds, and of block products in factoring it. */
  readonly blocks: number
  readonly cost: number
  readonly count: number
  /** For each line: its first column; and in bytes, where its column 0 would be, and where its pair is in a vector. */
  readonly lines: Int32Array
  /** The line of each pair in a vector. */
  readonly lineOf: Int32Array
}

export function skylineOf(rows: Rows, scratch: Scratch): Skyline {
  const { ends, terms, size } = rows
  const turned = scratch.takeWhole(size / PLACES)
  for (let end = 0; end < 2 * rows.count; end++)
    if (terms[(TERMS / 2) * end + 2] !== 0) turned[ends[end] / PLACES] = 1

  const lines = scratch.takeWhole((LINE * size) / 2)
  const lineOf = scratch.takeWhole(size / 2)
  const order = inWaves(rows, scratch)
  let count = 0
  for (let k = 0; k < order.length; k++) {
    const travel = (PLACES * order[k]) / 2
    for (let pair = travel; pair <= travel + turned[order[k]]; pair++, count++) {
      lineOf[pair] = count
      lines[LINE * count] = lineOf[travel]
      lines[LINE * count + 2] = 16 * pair
    }
  }
  for (let end = 0; end < 2 * rows.count; end++) {
    const own = lineOf[ends[end] / 2]
    const first = Math.min(lines[LINE * own], lineOf[ends[end ^ 1] / 2])
    lines[LINE * own] = lines[LINE * (own + turned[ends[end] / PLACES])] = first
  }

  let blocks = 0
  let cost = 0
  for (let line = 0; line < count; line++) {
    const length = line - lines[LINE * line] + 1
    lines[LINE * line + 1] = 32 * (blocks - lines[LINE * line])
    blocks += length
    cost += (length * length) / 2
  }
  return { blocks, cost, count, lines, lineOf }
}
