import { formatNumber, formatShort } from './formatNumber'

/** A result this far below the quantities that it was worked out from is rounding. */
const NOISE = 1e-10

/**
 * A result as a textbook prints it: `400.0`, `1.990`, `0.867`. Unlike a column's values, a small one
 * keeps its digits beside a large `scale`, since a block's speed matters as much as the bullet's.
 */
export function formatResult(value: number, scale = Math.abs(value)): string {
  const result = Math.abs(value) <= NOISE * scale ? 0 : value
  const unit = Math.min(Math.max(scale, Math.abs(result)), 1) || 1
  const digits = unit < 1 && unit >= 1e-3 ? 3 : 4
  const fixed = formatNumber(result, { scale: unit, digits })
  // Far below the unit, fixed decimals leave few digits: enough for 0.040, but not for 0.0199.
  const isCoarse = Math.abs(result) < unit / 10 && formatShort(result) !== fixed.replace(/\.?0+$/, '')
  return result !== 0 && isCoarse ? formatNumber(result, { digits: 3 }) : fixed
}
