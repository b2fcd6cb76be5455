import type { Estimate } from '../../physics/measure/average'
import { unitFor } from './axes'
import type { Digits } from './digits'
import { UNSURE } from './unsure'

/** One unit for the estimates of a quantity that stand together. */
export function estimateFormat(digits: Digits, estimates: readonly (Estimate | undefined)[], siUnit: string) {
  const { unit: shownUnit, show } = digits.units.of(siUnit)
  const largest = show(Math.max(...estimates.map((estimate) => estimate?.value ?? 0)))
  const { unit, unitSize } = unitFor((siUnit && largest) || 1, shownUnit)
  const format = ({ value, error = 0, isUnsure }: Estimate) =>
    describe(digits, { value: show(value), error: show(error) }, unitSize) + (isUnsure ? ` ${UNSURE}` : '')
  return { unit, format }
}

/** The error is rounded up to the value's last digit, and left out where it is only rounding. */
function describe(digits: Digits, { value, error = 0 }: Estimate, unitSize: number): string {
  const text = digits.result(value, 0, unitSize)
  if (error <= 1e-9 * Math.abs(value)) return text
  const place = digits.lastPlaceOf(value || error) - Math.round(Math.log10(unitSize))
  return `${text} ± ${digits.toPlace(Math.max(error / unitSize, 10 ** place), place, value / unitSize)}`
}
