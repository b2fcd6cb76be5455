import { limitsOf, type Bounds } from '../../experiment/limits'
import { UNITS, type ShownUnit } from '../../experiment/shownUnits'
import { formatShort, withUnit } from './formatNumber'

/** Why a field cannot take a number in SI, if it cannot. The limits are named as they would be typed. */
export function whyOutOfBounds(
  value: number,
  bounds: Bounds,
  { unit, size, show }: ShownUnit = UNITS.si.of(bounds.unit)
): string | undefined {
  const { floor, ceiling, least } = limitsOf(bounds)
  const written = (limit: number) => (unit && limit ? withUnit(formatShort(limit), unit) : formatShort(limit))
  const [atLeast, atMost] = size > 0 ? ['at least', 'at most'] : ['at most', 'at least']
  if (bounds.positive && value <= 0) return 'Must be more than 0.'
  if (value < floor) return `Must be ${atLeast} ${written(show(floor))}.`
  if (value > ceiling) return `Must be ${atMost} ${written(show(ceiling))}.`
  if (value !== 0 && Math.abs(value) < least)
    return `Must be 0, or at least ${written(Math.abs(show(least)))} in size.`
}
