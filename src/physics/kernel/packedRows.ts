import { TERMS, type Rows } from '../rows/rows'
import type { Scratch } from '../rows/scratch'

/** Two rows as `assembly/rows.ts` reads them: their terms, their ends, and then a pair of each of these. */
export const BLOCK = 24
export const MASS = 14
export const IMPULSE = 16
export const FIRST = 18
export const SECOND = 20
export const THIRD = 22

const SETS = 33

/**
 * Says where each row goes for a sweep, and how long an array they fill. They go by sets in which no two share a
 * body. A sweep that crossed a heap in one direction would drive waves along with it, and they would grow. Rows
 * beyond the first `count` are those contacts' slips, and each goes in the block after its own.
 */
export function layOut(
  { count: all, size, ends }: Rows,
  count: number,
  scratch: Pick<Scratch, 'takeWhole'>
): { places: Int32Array; length: number } {
  const places = scratch.takeWhole(count)
  const used = scratch.takeWhole(size)
  const starts = scratch.takeWhole(SETS + 1)
  for (let row = 0; row < count; row++) {
    const free = ~(used[ends[2 * row]] | used[ends[2 * row + 1]])
    // The lowest bit that is set. A giant's contacts use all 32, and the rest get a block each.
    const bit = free & -free
    used[ends[2 * row]] |= bit
    used[ends[2 * row + 1]] |= bit
    starts[1 + (places[row] = bit === 0 ? SETS - 1 : 31 - Math.clz32(bit))] += bit === 0 ? 2 : 1
  }
  for (let set = 1; set <= SETS; set++) starts[set] += starts[set - 1] + (starts[set] & 1)

  const width = all > count ? 2 * BLOCK : BLOCK
  for (let row = 0; row < count; row++) {
    const set = places[row]
    const slot = starts[set]
    starts[set] += set === SETS - 1 ? 2 : 1
    places[row] = width * (slot >> 1) + (slot & 1)
  }
  return { places, length: (width * starts[SETS]) / 2 }
}

/** `packed` must hold zeros, which make a row that does nothing wherever a block has only one. */
export function packRows(
  { count: all, ends, terms, mass }: Rows,
  places: Int32Array,
  packed: Float64Array
): void {
  const count = places.length
  const addresses = new Int32Array(packed.buffer, packed.byteOffset, 2 * packed.length)
  for (let row = 0, from = 0; row < all; row++, from += TERMS) {
    const at = row < count ? places[row] : places[row - count] + BLOCK
    const travel = at + 3 * (at & 1)
    packed[travel] = terms[from]
    packed[travel + 1] = terms[from + 1]
    packed[travel + 2] = terms[from + 3]
    packed[travel + 3] = terms[from + 4]
    packed[at + 8] = terms[from + 2]
    packed[at + 10] = terms[from + 5]
    addresses[2 * at + 24] = 8 * ends[2 * row]
    addresses[2 * at + 25] = 8 * ends[2 * row + 1]
    packed[at + MASS] = mass[row]
  }
}
