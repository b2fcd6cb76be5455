import type { Estimate } from '../../../physics/measure/average'
import { unitFor } from '../../charts/axes'
import { formatResult, formatToPlace, lastPlaceOf } from '../../ui/numbers/formatNumber'

/** One unit for the estimates of a quantity that stand together. */
export function estimateFormat(estimates: readonly (Estimate | undefined)[], siUnit: string) {
  const largest = Math.max(...estimates.map((estimate) => estimate?.value ?? 0))
  const { unit, unitSize } = unitFor((siUnit && largest) || 1, siUnit)
  return { unit, format: (estimate: Estimate) => describe(estimate, unitSize) }
}

/** The error is rounded up to the value's last digit, and left out where it is only rounding. */
function describe({ value, error = 0 }: Estimate, unitSize: number): string {
  const text = formatResult(value, 0, unitSize)
  if (error <= 1e-9 * Math.abs(value)) return text
  const place = lastPlaceOf(value || error) - Math.round(Math.log10(unitSize))
  return `${text} ± ${formatToPlace(Math.max(error / unitSize, 10 ** place), place, value / unitSize)}`
}
