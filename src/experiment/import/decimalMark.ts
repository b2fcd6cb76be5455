import { cellOf, type Cells } from './columns'
import { markOf, readNumber, type DecimalMark } from './numbers'
import { cellFault, cellInWords, type SheetRow } from './rows'
import type { Spreadsheet } from './spreadsheet'

/** Spreadsheets that part cells with these write decimals with those. Tabs and spaces go with either. */
const USUAL_MARK: Partial<Record<string, DecimalMark>> = { ',': '.', ';': ',' }

/** Only a number with its thousands parted looks like this: `1,250.5`, `1.250.000`. */
const SURELY_GROUPED = /[.,]\d{3}[.,]/

/**
 * A table has one decimal mark, which any cell such as `0,5` shows. A cell such as `1.200` fits both, and is believed
 * only as far as the rest of the table bears it out.
 */
export function readDecimalMark(
  { delimiter, rows }: Spreadsheet,
  numeric: readonly Cells[]
): { mark: DecimalMark; remarks: string[] } {
  const doubtful = new Map<DecimalMark, { row: SheetRow; column: Cells; cell: string }>()
  let shown: DecimalMark | undefined
  let isGrouped = false
  for (const row of rows) {
    for (const column of numeric) {
      const cell = cellOf(row, column)
      const mark = markOf(cell)
      if (mark === 'either') {
        const sign = cell.includes(',') ? ',' : '.'
        if (!doubtful.has(sign)) doubtful.set(sign, { row, column, cell })
      } else if (mark) {
        shown ??= mark
        isGrouped ||= SURELY_GROUPED.test(cell)
      }
    }
  }

  const mark = shown ?? '.'
  const remarks: string[] = []
  for (const [sign, { row, column, cell }] of doubtful) {
    if (sign === shown || isGrouped) continue
    const usual = USUAL_MARK[delimiter]
    if (shown ? shown !== usual : sign === ',' || usual === ',') {
      const [whole, part] = [cell.replace(sign, ''), `${cell.replace(sign, shown ?? sign)}0`]
      throw cellFault(
        row,
        column,
        `That could be read in two ways. Write ${whole}, or ${part} for a decimal.`
      )
    }
    if (sign !== usual)
      remarks.push(`${cellInWords(row, column)}, which was read as ${readNumber(cell, mark)}.`)
  }
  return { mark, remarks }
}
