import { TOUCH } from '../tolerances'
import { add, dot, magnitude, scale, subtract } from '../vector'
import type { Both, Mover } from './mover'

/** Two circles are in contact when d² ≤ (r₁ + r₂)², which needs no square root. */
export function distanceTest([a, b]: Both<Mover>) {
  const offset = subtract(b.position, a.position)
  const squared = dot(offset, offset)
  const reach = a.radius + b.radius
  const excess = squared / (reach * reach) - 1
  const verdict = Math.abs(excess) <= 2 * TOUCH ? 'touching' : excess > 0 ? 'apart' : 'overlapping'
  return { offset, squared, reach, reachSquared: reach * reach, verdict } as const
}

/**
 * When two balls in free flight will touch: the first root of |Δx + Δv t|² = (r₁ + r₂)², which is
 * at² + 2bt + c = 0. Gravity pulls both alike, and so drops out.
 */
export function whenTheyMeet(pair: Both<Mover>) {
  const { offset, squared, reachSquared, verdict } = distanceTest(pair)
  const relative = subtract(pair[1].velocity, pair[0].velocity)
  const [a, b, c] = [dot(relative, relative), dot(offset, relative), squared - reachSquared]
  const discriminant = b * b - a * c
  const terms = { relative, a, b, c, discriminant }
  // Velocities that differ by rounding alone, as after sticking, are the same.
  const noise = 1e-12 * (magnitude(pair[0].velocity) + magnitude(pair[1].velocity))
  if (b >= -noise * Math.sqrt(squared)) return { ...terms, outcome: 'notApproaching' } as const
  if (verdict !== 'apart') return { ...terms, outcome: 'now' } as const
  if (discriminant <= 0) {
    const closest = magnitude(add(offset, scale(relative, -b / a)))
    return { ...terms, outcome: 'miss', time: -b / a, closest } as const
  }
  // The same root as (−b − √(b² − ac))/a, in a form whose terms cannot cancel.
  return { ...terms, outcome: 'meet', time: c / (Math.sqrt(discriminant) - b) } as const
}
