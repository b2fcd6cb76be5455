// Solves (I + JᵀKJ)x = y by Cholesky's method. The factor is in 2 × 2 blocks, each stored by columns.
// `rows/skyline.ts` lays it out.
import { addTo, both, sums } from './pairs'

const SQUARE: usize = 32
const LINE: usize = 12

let blocks: usize = 0
let count: u32 = 0
let lines: usize = 0
let lineOf: usize = 0
let ordered: usize = 0

/** Says where the factor and its skyline are, and where there is room for a vector. */
export function placeFactor(at: usize, lineCount: u32, linesAt: usize, lineOfAt: usize, room: usize): void {
  blocks = at
  count = lineCount
  lines = linesAt
  lineOf = lineOfAt
  ordered = room
}

function firstOf(line: u32): u32 {
  return load<u32>(lines + LINE * line)
}

function blockAt(line: u32, column: u32): usize {
  return blocks + load<u32>(lines + LINE * line, 4) + SQUARE * column
}

function pairOf(line: u32, vector: usize): usize {
  return vector + load<u32>(lines + LINE * line, 8)
}

/** Makes the matrix I. */
export function clearMatrix(): void {
  memory.fill(blocks, 0, blockAt(count - 1, count) - blocks)
  for (let i: u32 = 0; i < count; i++) {
    store<f64>(blockAt(i, i), 1)
    store<f64>(blockAt(i, i), 1, 24)
  }
}

/** Adds xyᵀ where two pairs of a vector meet, or its transpose if that is above the diagonal. Terms of 0 may have no block. */
export function addProduct(pairX: usize, x: v128, pairY: usize, y: v128): void {
  const i = load<u32>(lineOf + pairX / 4)
  const j = load<u32>(lineOf + pairY / 4)
  if (!v128.any_true(f64x2.ne(x, both(0))) || !v128.any_true(f64x2.ne(y, both(0)))) return
  const at = blockAt(max(i, j), min(i, j))
  const down = select<v128>(x, y, i >= j)
  const across = select<v128>(y, x, i >= j)
  addTo(at, down, f64x2.shuffle(across, across, 0, 0))
  addTo(at + 16, down, f64x2.shuffle(across, across, 1, 1))
}

/** Turns a matrix that is at least I into its factor. Diagonals are stored inverted. */
export function factor(): void {
  for (let i: u32 = 0; i < count; i++) {
    const first = firstOf(i)
    const line = blockAt(i, 0)
    for (let j = first; j <= i; j++) {
      const at = line + SQUARE * j
      const start = max(first, firstOf(j))
      let left = v128.load(at)
      let right = v128.load(at, 16)
      let q = blockAt(j, start)
      for (let p = line + SQUARE * start; p < at; p += SQUARE, q += SQUARE) {
        const x = v128.load(p)
        const y = v128.load(p, 16)
        left = f64x2.sub(left, f64x2.add(times(x, q), times(y, q + 16)))
        right = f64x2.sub(right, f64x2.add(times(x, q + 8), times(y, q + 24)))
      }
      // Now q is line j's diagonal.
      if (j < i) {
        left = times(left, q)
        v128.store(at, left)
        v128.store(at, times(f64x2.sub(right, times(left, q + 8)), q + 24), 16)
      } else {
        // A pivot below 1 is rounding.
        const inverse = 1 / sqrt(max(f64x2.extract_lane(left, 0), 1))
        const below = f64x2.extract_lane(left, 1) * inverse
        store<f64>(at, inverse)
        store<f64>(at, below, 8)
        store<f64>(at, 1 / sqrt(max(f64x2.extract_lane(right, 1) - below * below, 1)), 24)
      }
    }
  }
}

/** A pair times the number at an address. */
function times(pair: v128, address: usize): v128 {
  return f64x2.mul(pair, v128.load64_splat(address))
}

/** Replaces y with the x for which the factored matrix gives it. */
export function substitute(y: usize): void {
  const x = ordered
  for (let i: u32 = 0; i < count; i++) {
    let rest = v128.load(pairOf(i, y))
    let at = blockAt(i, firstOf(i))
    for (let known = x + 16 * firstOf(i); known < x + 16 * i; known += 16, at += SQUARE)
      rest = f64x2.sub(rest, f64x2.add(times(v128.load(at), known), times(v128.load(at, 16), known + 8)))
    const u = f64x2.extract_lane(rest, 0) * load<f64>(at)
    v128.store(x + 16 * i, f64x2(u, (f64x2.extract_lane(rest, 1) - load<f64>(at, 8) * u) * load<f64>(at, 24)))
  }
  for (let i = count; i-- > 0;) {
    const diagonal = blockAt(i, i)
    const v = load<f64>(x + 16 * i, 8) * load<f64>(diagonal, 24)
    const found = f64x2((load<f64>(x + 16 * i) - load<f64>(diagonal, 8) * v) * load<f64>(diagonal), v)
    v128.store(pairOf(i, y), found)
    let rest = x + 16 * i
    for (let at = diagonal, first = blockAt(i, firstOf(i)); at > first;) {
      at -= SQUARE
      rest -= 16
      const part = sums(f64x2.mul(v128.load(at), found), f64x2.mul(v128.load(at, 16), found))
      v128.store(rest, f64x2.sub(v128.load(rest), part))
    }
  }
}
