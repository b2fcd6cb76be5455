/** A ball's motion at one moment. Reused as scratch space, so that looking allocates nothing. */
export class Flight {
  x = 0
  y = 0
  vx = 0
  vy = 0
  ax = 0
  ay = 0
  /** A bound on the further acceleration that it has from its group's turning. */
  swerve = 0
}

/** When a gap that changes at `speed` and `acceleration` first falls below zero; Infinity if never. */
export function timeToClose(gap: number, speed: number, acceleration: number): number {
  const room = gap > 0 ? gap : 0
  if (acceleration === 0) return speed < 0 ? room / -speed : Infinity
  const discriminant = speed * speed - 2 * acceleration * room
  if (discriminant < 0) return Infinity
  // Each form of the root adds terms of one sign, so neither cancels.
  if (speed < 0) return (2 * room) / (Math.sqrt(discriminant) - speed)
  return acceleration < 0 ? (speed + Math.sqrt(discriminant)) / -acceleration : Infinity
}

/** The shortest equivalent of a difference along an axis that repeats with this period. */
export const nearestImage = (difference: number, period: number): number =>
  difference - period * Math.round(difference / period)

/** Cuts a periodic axis at the widest gap between the values, so that they lie in one stretch. */
export function unwrap(values: readonly number[], period: number): number[] {
  const sorted = values.toSorted((a, b) => a - b)
  let [start, widest] = [sorted[0], sorted[0] + period - sorted.at(-1)!]
  for (let k = 1; k < sorted.length; k++) {
    if (sorted[k] - sorted[k - 1] > widest) [start, widest] = [sorted[k], sorted[k] - sorted[k - 1]]
  }
  return values.map((value) => (value < start ? value + period : value))
}
