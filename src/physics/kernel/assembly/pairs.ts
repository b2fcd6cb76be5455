// Two numbers at once, such as a velocity's x and y.

export function both(value: f64): v128 {
  return f64x2.splat(value)
}

export function sum(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1)
}

/** a·u + b·v */
export function dots(a: v128, u: v128, b: v128, v: v128): f64 {
  return sum(f64x2.add(f64x2.mul(a, u), f64x2.mul(b, v)))
}

/** Adds `pair` × `factor` to the pair at an address. */
export function addTo(address: usize, pair: v128, factor: v128): void {
  v128.store(address, f64x2.add(v128.load(address), f64x2.mul(pair, factor)))
}

/** With no branch, which would be a coin toss. */
export function positivePart(value: f64): f64 {
  return 0.5 * (value + abs(value))
}
