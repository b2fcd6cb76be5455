import { TOUCH } from '../tolerances'
import { dot, magnitude, subtract } from '../vector'
import type { Both, Mover } from './mover'

/** Two circles are in contact when d² ≤ (r₁ + r₂)², which needs no square root. */
export function distanceTest([a, b]: Both<Mover>) {
  const offset = subtract(b.position, a.position)
  const squared = dot(offset, offset)
  const reach = a.radius + b.radius
  const excess = squared / (reach * reach) - 1
  const verdict = Math.abs(excess) <= 2 * TOUCH ? 'touching' : excess > 0 ? 'apart' : 'overlapping'
  return { offset, squared, reachSquared: reach * reach, verdict } as const
}

/**
 * When two balls in free flight are in contact: between the roots of |Δx + Δv t|² = (r₁ + r₂)², which is
 * at² + 2bt + c = 0. Gravity pulls both alike, and so drops out. The `contact` of balls that part lies behind them.
 */
export function whenTheyMeet(pair: Both<Mover>) {
  const { offset, squared, reachSquared, verdict } = distanceTest(pair)
  const relative = subtract(pair[1].velocity, pair[0].velocity)
  const [a, b, c] = [dot(relative, relative), dot(offset, relative), squared - reachSquared]
  const discriminant = b * b - a * c
  // The roots (−b ± √(b² − ac))/a, in a form whose terms cannot cancel.
  const q = -b - (b < 0 ? -1 : 1) * Math.sqrt(discriminant)
  const contact = discriminant > 0 ? { from: Math.min(q / a, c / q), to: Math.max(q / a, c / q) } : undefined
  // Velocities that differ by rounding alone, as after sticking, are the same.
  const noise = 1e-12 * (magnitude(pair[0].velocity) + magnitude(pair[1].velocity))
  if (b >= -noise * Math.sqrt(squared)) return { outcome: 'notApproaching', contact } as const
  if (verdict !== 'apart') return { outcome: 'now', contact } as const
  return contact ? ({ outcome: 'meet', contact } as const) : ({ outcome: 'miss', contact } as const)
}

interface Span {
  readonly from: number
  readonly to: number
}

/**
 * What the frame-by-frame solver makes of a contact, with times counted from one of its frames. `frame` is the
 * first to come after the contact begins. By then they may still be closing, or be parting, or be clear again.
 * A contact that begins just `onFrame` is found or missed in that one by rounding.
 */
export function frameOfContact({ from, to }: Span, timeStep: number, earliest = -Infinity) {
  const frame = Math.max(Math.ceil(from / timeStep - TOUCH), earliest)
  const share = (frame * timeStep - from) / (to - from)
  const finds = share < 0.5 ? 'closing' : share < 1 - TOUCH ? 'parting' : 'nothing'
  return { frame, finds, onFrame: share < TOUCH } as const
}
