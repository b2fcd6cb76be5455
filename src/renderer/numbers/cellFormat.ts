import type { ShownUnit } from '../../experiment/shownUnits'
import { formatCount } from '../../experiment/wording'
import type { Digits } from './digits'
import { formatShort } from './formatNumber'
import { columnFormat } from './columnFormat'

interface CellFormat {
  readonly unit: string
  format(value: number | string | null | undefined): string
}

/**
 * For the cells under one heading. Results share their unit. Settings stand as they were typed, with
 * as many digits as it takes to tell them apart.
 */
export function cellFormat(
  digits: Digits,
  values: readonly unknown[],
  siUnit: string,
  areSettings: boolean
): CellFormat {
  const numbers = values.filter((value) => typeof value === 'number')
  const { unit, format } = areSettings
    ? settingFormat(digits.units.of(siUnit), numbers)
    : resultFormat(digits, numbers, siUnit)
  return {
    unit: unit.trim(),
    format: (value) => (typeof value === 'number' ? format(value) : (value ?? '–'))
  }
}

function settingFormat({ unit, show }: ShownUnit, settings: number[]) {
  const numbers = settings.map(show)
  const distinct = new Set(numbers).size
  let digits = 4
  while (digits < 17 && new Set(numbers.map((value) => value.toPrecision(digits))).size < distinct) digits++
  return { unit, format: (value: number) => formatShort(show(value), digits) }
}

/** Counts are written in full. */
const resultFormat = (digits: Digits, numbers: number[], unit: string) =>
  unit === '' && numbers.every(Number.isSafeInteger)
    ? { unit, format: (value: number) => formatCount(value) }
    : columnFormat(digits, numbers, 0, unit)
