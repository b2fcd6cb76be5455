import { isUnsure, type Column } from '../../experiment/analysis/analysis'
import { cellFormat } from './cellFormat'
import type { Digits } from './digits'
import { formatSetting } from './formatNumber'
import { UNSURE } from './unsure'
import { withError } from './withError'

type Numbers = Pick<Column, 'unit' | 'values' | 'errors' | 'typed' | 'added'>

/** A typed value as it was typed: `0.25 ± 0.01`. */
export function asTyped(
  digits: Digits,
  { unit, values, errors }: Numbers,
  row: number,
  write = formatSetting
): string {
  const { show } = digits.units.of(unit)
  const parts = [values[row], errors?.[row]].filter((part) => typeof part === 'number')
  return parts.map((part) => write(show(part))).join(' ± ')
}

/**
 * For the columns under one heading: their unit, and the text of a cell. With `isTypedInto`, or where any value
 * is typed or uncertain, the unit takes no power of ten.
 */
export function columnCells(
  digits: Digits,
  columns: readonly Numbers[],
  areSettings: boolean,
  isTypedInto = false
) {
  const all = columns.flatMap(({ values }) => values)
  const usual = cellFormat(digits, all, columns[0].unit, areSettings)
  if (!isTypedInto && !columns.some(({ errors, typed }) => errors || typed))
    return { unit: usual.unit, cell: ({ values }: Numbers, row: number) => usual.format(values[row]) }
  const { unit, show } = digits.units.of(columns[0].unit)
  function cell(column: Numbers, row: number): string {
    const [value, error] = [column.values[row], column.errors?.[row]]
    if (column.typed?.has(row)) return asTyped(digits, column, row)
    if (typeof value !== 'number' || areSettings) return usual.format(value)
    if (isUnsure(column, row)) return `${digits.result(show(value))} ${UNSURE}`
    return withError(digits, { value: show(value), error: error ? show(error) : undefined })
  }
  return { unit, cell }
}
