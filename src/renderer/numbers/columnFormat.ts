import { unitFor } from './axes'
import type { Digits } from './digits'

export interface ColumnFormat {
  /** With a power of ten where the values need one, such as `10⁻²¹ J`. */
  readonly unit: string
  format(value: number): string
}

/** One unit for values that stand together. Those within `noise` of zero are zero. */
export function columnFormat(
  digits: Digits,
  values: readonly number[],
  noise: number,
  siUnit: string
): ColumnFormat {
  const shown = digits.units.of(siUnit)
  const denoise = (value: number) => (Math.abs(value) <= noise ? 0 : shown.show(value))
  const largest = Math.max(0, ...values.map((value) => Math.abs(denoise(value))))
  const { unit, unitSize } = unitFor(largest || 1, shown.unit)
  return { unit, format: (value) => digits.result(denoise(value), largest, unitSize) }
}
