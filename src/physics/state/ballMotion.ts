/** A ball's motion at one moment. Reused as scratch space, so that looking allocates nothing. */
export class BallMotion {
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
