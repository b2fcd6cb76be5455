/*
 * Taylor series, exact to rounding for the turn of one step (below 0.2 rad). Math.sin and Math.cos
 * differ in their last bit between JavaScript engines, which would make runs differ.
 */
export function sine(angle: number): number {
  const s = angle * angle
  return angle * (1 - (s / 6) * (1 - (s / 20) * (1 - (s / 42) * (1 - (s / 72) * (1 - s / 110)))))
}

export function cosineMinusOne(angle: number): number {
  const s = angle * angle
  return (-s / 2) * (1 - (s / 12) * (1 - (s / 30) * (1 - (s / 56) * (1 - (s / 90) * (1 - s / 132)))))
}
