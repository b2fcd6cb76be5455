import { both, sum } from './pairs'

// The factor is in 2 × 2 blocks, each stored by rows. `rows/skyline.ts` lays it out. For each row of blocks,
// `profile` has its first column, and the address that its column 0 would have.
const BLOCK: usize = 32

function firstOf(profile: usize, row: u32): u32 {
  return load<u32>(profile + 8 * row)
}

function blockAt(profile: usize, row: u32, column: u32): usize {
  return load<u32>(profile + 8 * row, 4) + BLOCK * column
}

/** Turns a matrix that is at least I into its factor. Diagonals are stored inverted. */
export function factor(profile: usize, count: u32): void {
  for (let i: u32 = 0; i < count; i++) {
    for (let j = firstOf(profile, i); j <= i; j++) {
      const at = blockAt(profile, i, j)
      const start = max(firstOf(profile, i), firstOf(profile, j))
      let topTop = both(0)
      let topBottom = both(0)
      let bottomTop = both(0)
      let bottomBottom = both(0)
      for (
        let p = blockAt(profile, i, start), q = blockAt(profile, j, start);
        p < at;
        p += BLOCK, q += BLOCK
      ) {
        topTop = f64x2.add(topTop, f64x2.mul(v128.load(p), v128.load(q)))
        topBottom = f64x2.add(topBottom, f64x2.mul(v128.load(p), v128.load(q, 16)))
        bottomTop = f64x2.add(bottomTop, f64x2.mul(v128.load(p, 16), v128.load(q)))
        bottomBottom = f64x2.add(bottomBottom, f64x2.mul(v128.load(p, 16), v128.load(q, 16)))
      }
      const xx = load<f64>(at) - sum(topTop)
      const xy = load<f64>(at, 8) - sum(topBottom)
      const yx = load<f64>(at, 16) - sum(bottomTop)
      const yy = load<f64>(at, 24) - sum(bottomBottom)
      if (j < i) {
        const diagonal = blockAt(profile, j, j)
        const top = xx * load<f64>(diagonal)
        const bottom = yx * load<f64>(diagonal)
        store<f64>(at, top)
        store<f64>(at, (xy - top * load<f64>(diagonal, 16)) * load<f64>(diagonal, 24), 8)
        store<f64>(at, bottom, 16)
        store<f64>(at, (yy - bottom * load<f64>(diagonal, 16)) * load<f64>(diagonal, 24), 24)
      } else {
        // A pivot below 1 is rounding.
        const inverse = 1 / sqrt(max(xx, 1))
        store<f64>(at, inverse)
        store<f64>(at, yx * inverse, 16)
        store<f64>(at, 1 / sqrt(max(yy - yx * inverse * (yx * inverse), 1)), 24)
      }
    }
  }
}

/** Replaces the pairs at y with the x for which the factored matrix gives them. */
export function substitute(profile: usize, count: u32, y: usize): void {
  for (let i: u32 = 0; i < count; i++) {
    let top = both(0)
    let bottom = both(0)
    let at = blockAt(profile, i, firstOf(profile, i))
    for (let known = y + 16 * firstOf(profile, i); known < y + 16 * i; known += 16, at += BLOCK) {
      top = f64x2.add(top, f64x2.mul(v128.load(at), v128.load(known)))
      bottom = f64x2.add(bottom, f64x2.mul(v128.load(at, 16), v128.load(known)))
    }
    const u = (load<f64>(y + 16 * i) - sum(top)) * load<f64>(at)
    store<f64>(y + 16 * i, u)
    store<f64>(
      y + 16 * i,
      (load<f64>(y + 16 * i, 8) - sum(bottom) - load<f64>(at, 16) * u) * load<f64>(at, 24),
      8
    )
  }
  for (let i = count; i-- > 0;) {
    const diagonal = blockAt(profile, i, i)
    const v = load<f64>(y + 16 * i, 8) * load<f64>(diagonal, 24)
    const u = (load<f64>(y + 16 * i) - load<f64>(diagonal, 16) * v) * load<f64>(diagonal)
    store<f64>(y + 16 * i, u)
    store<f64>(y + 16 * i, v, 8)
    let rest = y + 16 * firstOf(profile, i)
    for (let at = blockAt(profile, i, firstOf(profile, i)); at < diagonal; at += BLOCK, rest += 16) {
      const part = f64x2.add(f64x2.mul(v128.load(at), both(u)), f64x2.mul(v128.load(at, 16), both(v)))
      v128.store(rest, f64x2.sub(v128.load(rest), part))
    }
  }
}
