import { columnLabel } from '../../../experiment/lab/sheet'
import { cellFormat } from '../../numbers/cellFormat'
import type { Digits } from '../../numbers/digits'
import type { Column } from './Table'

export const MOST_ROWS = 60

type Value = number | string | null | undefined

interface Values {
  readonly label: string
  readonly part?: string
  readonly unit: string
  readonly values: readonly Value[]
}

/** The columns of one quantity, such as each ball's velocity before, which share their unit. */
export function columnsOf(digits: Digits, quantity: readonly Values[], areSettings: boolean): Column[] {
  const all = quantity.flatMap(({ values }) => values)
  const { unit, format } = cellFormat(digits, all, quantity[0].unit, areSettings)
  return quantity.map(({ label, part = '', values }) => ({
    // An x or a y stays on the line of its ball's name.
    title: columnLabel({ label, part: part.replace(/ (?=[xy]$)/, '\u00A0') }),
    unit,
    cells: values.slice(0, MOST_ROWS).map(format)
  }))
}
