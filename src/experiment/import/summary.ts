import { ExperimentError } from '../fault'
import { readNumber, type DecimalMark } from './numbers'
import type { SheetRow } from './rows'
import type { Sheet } from './sheet'

const LABEL = /^((grand |sub)?totals?|sum|summe|somme|suma|gesamt|mean|average|Σ)\W*$/i

/** The rows that are balls. Sums and means under them have the same shape, and must not become one. */
export function withoutSummary({ columns, rows }: Sheet, mark: DecimalMark): readonly SheetRow[] {
  const summable = columns.filter(({ field }) => ['x', 'y', 'radius', 'mass'].includes(field))
  const end = rows.findLastIndex(({ cells }) => !cells.some((cell) => LABEL.test(cell))) + 1
  const balls = rows.slice(0, end)

  /** Whether the row holds the sums of those above, each divided by `divisor`, as far as its digits go. */
  const holdsSums = (row: SheetRow, above: readonly SheetRow[], divisor: number) =>
    summable.every(({ index }) => {
      const valueIn = ({ cells }: SheetRow) => readNumber(cells[index] ?? '', mark) ?? 0
      const sum = above.reduce((total, other) => total + valueIn(other), 0) / divisor
      return !row.cells[index] || Math.abs(valueIn(row) - sum) <= 0.01 * Math.abs(sum) + Number.EPSILON
    })

  const isSummary = (row: SheetRow) => holdsSums(row, balls, 1) || holdsSums(row, balls, end)
  const doubtful =
    rows.slice(end).find((row) => end === 0 || !isSummary(row)) ??
    (end > 2 && holdsSums(rows[end - 1], rows.slice(0, end - 1), 1) ? rows[end - 1] : undefined)
  if (!doubtful) return balls
  const advice = 'Remove it; or, if it is a ball, move it above another.'
  throw new ExperimentError('value', `Row ${doubtful.number} looks like a row of totals. ${advice}`)
}
