import { ExperimentError } from '../fault'
import { readNumber, type DecimalMark } from './numbers'
import type { SheetRow } from './rows'
import type { Spreadsheet } from './spreadsheet'

const LABEL = /^((grand |sub)?totals?|sum|summe|somme|suma|gesamt|mean|average|Σ)\W*$/i

/** The rows that are balls. Sums and means under them have the same shape, and must not become one. */
export function withoutSummary({ columns, rows }: Spreadsheet, mark: DecimalMark): readonly SheetRow[] {
  const summable = columns.filter(({ field }) => ['x', 'y', 'radius', 'mass'].includes(field))
  const end = rows.findLastIndex(({ cells }) => !cells.some((cell) => LABEL.test(cell))) + 1
  const balls = rows.slice(0, end)

  const valueIn = ({ cells }: SheetRow, index: number) => readNumber(cells[index] ?? '', mark) ?? 0
  const fills = (row: SheetRow) => summable.some(({ index }) => row.cells[index])
  /** Whether the row holds these sums, each divided by `divisor`, as far as its digits go. */
  const holds = (row: SheetRow, sums: readonly number[], divisor: number) =>
    summable.every(({ index }, column) => {
      const sum = sums[column] / divisor
      return !row.cells[index] || Math.abs(valueIn(row, index) - sum) <= 0.01 * Math.abs(sum) + Number.EPSILON
    })

  const last = balls.at(-1)
  const butLast = summable.map(({ index }) =>
    balls.slice(0, -1).reduce((sum, row) => sum + valueIn(row, index), 0)
  )
  const sums = summable.map(({ index }, column) => butLast[column] + (last ? valueIn(last, index) : 0))
  const doubtful =
    rows.slice(end).find((row) => !last || !(holds(row, sums, 1) || holds(row, sums, end))) ??
    (end > 2 && fills(last!) && holds(last!, butLast, 1) ? last : undefined)
  if (!doubtful) return balls
  const advice = 'Remove it; or, if it is a ball, move it above another.'
  throw new ExperimentError('value', `Row ${doubtful.number} looks like a row of totals. ${advice}`)
}
