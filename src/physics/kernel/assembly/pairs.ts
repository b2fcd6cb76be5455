// Two numbers at once, such as a velocity's x and y.

export function both(value: f64): v128 {
  return f64x2.splat(value)
}

export function sum(pair: v128): f64 {
  return f64x2.extract_lane(pair, 0) + f64x2.extract_lane(pair, 1)
}

/** The sum of each of two pairs. */
export function sums(first: v128, second: v128): v128 {
  return f64x2.add(f64x2.shuffle(first, second, 0, 2), f64x2.shuffle(first, second, 1, 3))
}

export function greater(pair: v128): f64 {
  return max(f64x2.extract_lane(pair, 0), f64x2.extract_lane(pair, 1))
}

/** Adds `pair` × `factor` to the pair at an address. */
export function addTo(address: usize, pair: v128, factor: v128): void {
  v128.store(address, f64x2.add(v128.load(address), f64x2.mul(pair, factor)))
}

/** With no branch, which would be a coin toss. */
export function positivePart(pair: v128): v128 {
  return f64x2.pmax(pair, both(0))
}
