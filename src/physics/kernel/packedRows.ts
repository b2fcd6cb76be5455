import { TERMS, type Rows } from '../rows/rows'

/** A row as `assembly/sweeps.ts` reads it: its six terms, its two ends, and then these. */
export const PACKED = 12
export const MASS = 7
export const IMPULSE = 8
export const FIRST = 9
export const SECOND = 10

/**
 * Writes the rows for a sweep, and returns where each went. They go by sets in which no two share a body.
 * A sweep that crossed a heap in one direction would drive waves along with it, and they would grow. Rows
 * beyond the first `count` are those contacts' slips, and each goes straight after its own.
 */
export function packRows(
  { count: all, size, ends, terms, mass, impulse }: Rows,
  count: number,
  packed: Float64Array,
  room: Float64Array
): Int32Array {
  const whole = new Int32Array(room.buffer, room.byteOffset, 2 * room.length)
  const [places, used, starts] = [
    whole.subarray(0, count),
    whole.subarray(count, count + size),
    whole.subarray(count + size)
  ]
  for (let row = 0; row < count; row++) {
    const free = ~(used[ends[2 * row]] | used[ends[2 * row + 1]])
    // The lowest bit that is set. A giant's contacts use all 32, and the rest share one more set.
    const bit = free & -free
    used[ends[2 * row]] |= bit
    used[ends[2 * row + 1]] |= bit
    starts[1 + (places[row] = bit === 0 ? SETS - 1 : 31 - Math.clz32(bit))]++
  }
  for (let set = 1; set < SETS; set++) starts[set] += starts[set - 1]

  const addresses = new Int32Array(packed.buffer, packed.byteOffset, 2 * packed.length)
  const width = (all / count) * PACKED
  for (let row = 0, from = 0; row < all; row++, from += TERMS) {
    const at = row < count ? (places[row] = width * starts[places[row]]++) : places[row - count] + PACKED
    packed[at] = terms[from]
    packed[at + 1] = terms[from + 1]
    packed[at + 2] = terms[from + 3]
    packed[at + 3] = terms[from + 4]
    packed[at + 4] = terms[from + 2]
    packed[at + 5] = terms[from + 5]
    addresses[2 * at + 12] = 8 * ends[2 * row]
    addresses[2 * at + 13] = 8 * ends[2 * row + 1]
    packed[at + MASS] = mass[row]
    packed[at + IMPULSE] = impulse[row]
  }
  return places
}

const SETS = 33

/** The length of the array that `packRows` works in. */
export const roomToPack = ({ count, size }: Rows): number => Math.ceil((count + size + SETS + 1) / 2)
