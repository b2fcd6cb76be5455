/**
 * Walton's second impulse, along a slip s. It would take (1 + β)s / w to reverse the share β of that, where
 * 1/w is the `mass` that the contact feels along it. Friction gives that much, or else all that it has.
 */
export function frictionImpulse(slip: number, mass: number, grip: number, most: number): number {
  return Math.min(Math.max(-(1 + grip) * slip * mass, -most), most)
}

/** How a ball goes along a flat surface. Speeds and accelerations are along the tangent. */
export interface Glide {
  /** Whether its surface moves against the other. */
  readonly slips: boolean
  /** Friction's force over the ball's mass. */
  readonly drag: number
  /** Until the slip is gone. */
  readonly duration: number
}

/**
 * `pull` is gravity's part along the surface, and `hold` is μ times its part into it. A drag f changes the
 * slip at f × `response`, which is 1 + 1/k, or 1 if the ball cannot turn. So keeping the slip at 0 takes
 * f = −pull / response, and leaves a rolling ball the acceleration pull / (1 + k).
 */
export function glide(slip: number, pull: number, hold: number, response: number): Glide {
  if (slip === 0 && Math.abs(pull) <= hold * response)
    return { slips: false, drag: -pull / response, duration: Infinity }
  const drag = -hold * Math.sign(slip || pull)
  const slipRate = pull + drag * response
  return { slips: true, drag, duration: slip * slipRate < 0 ? -slip / slipRate : Infinity }
}
