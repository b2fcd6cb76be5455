import { limitsOf, type Bounds } from '../../experiment/limits'
import { formatShort, withUnit } from './formatNumber'

/** Why a field cannot take a number, if it cannot. */
export function whyOutOfBounds(value: number, bounds: Bounds): string | undefined {
  const { unit, positive } = bounds
  const { floor, ceiling, least } = limitsOf(bounds)
  const written = (limit: number) => (unit && limit ? withUnit(formatShort(limit), unit) : formatShort(limit))
  if (positive && value <= 0) return 'Must be more than 0.'
  if (value < floor) return `Must be at least ${written(floor)}.`
  if (value > ceiling) return `Must be at most ${written(ceiling)}.`
  if (value !== 0 && Math.abs(value) < least) return `Must be 0, or at least ${written(least)} in size.`
}
