import { ExperimentError } from '../fault'
import { cellOf, type Column } from './columns'
import { readNumber, type DecimalMark } from './numbers'
import type { SheetRow } from './rows'

const LABEL = /^((grand |sub)?total[es]?|totaal|sum|summe|somme|suma|soma|summa|gesamt|mean|average|Σ)\W*$/i

/** Each is checked against every ball, so their number is bounded. */
const MOST_SUMMARIES = 10

/** The rows that are balls. Sums and means under them have the same shape, and must not become one. */
export function withoutSummary(
  rows: readonly SheetRow[],
  columns: readonly Column[],
  mark: DecimalMark
): { rows: readonly SheetRow[]; remarks: string[] } {
  const among = (...keys: string[]) => columns.filter(({ key }) => keys.includes(key))
  const [[x], [name], [kind]] = [among('x'), among('name'), among('kind')]
  const summable = among('x', 'y', 'radius', 'diameter', 'mass')
  const valueIn = (row: SheetRow, column: Column) => readNumber(cellOf(row, column), mark) ?? 0

  /** Whether a row holds the sums of the first `count`, each divided by `divisor`, to within a share for rounding. */
  const sumsUp = (row: SheetRow, count: number, { divisor = 1, checked = summable, within = 0.01 } = {}) =>
    checked.every((column) => {
      if (!cellOf(row, column)) return true
      const terms = rows.slice(0, count).map((each) => valueIn(each, column) / divisor)
      const sum = terms.reduce((total, term) => total + term, 0)
      const noise = terms.reduce((total, term) => total + Number.EPSILON * Math.abs(term), 0)
      return Math.abs(valueIn(row, column) - sum) <= within * Math.abs(sum) + noise
    })
  const isLabelled = ({ cells }: SheetRow) => cells.some((cell, at) => at !== kind?.index && LABEL.test(cell))
  const doubt = ({ number }: SheetRow) =>
    new ExperimentError(
      `Row ${number} looks like a row of totals. Remove it; or, if it is a ball, move it above another.`
    )

  // Carom's own row of totals has no position. One that counts the row above it in shows that to be a ball, whatever its name.
  const placed = rows.findLastIndex((row) => cellOf(row, x) !== '' || !isLabelled(row)) + 1
  const closing = rows[placed] as SheetRow | undefined
  const hasSums = closing && summable.some((column) => cellOf(closing, column))
  if (placed > 0 && hasSums && sumsUp(closing, placed, { within: 1e-12 }))
    return { rows: rows.slice(0, placed), remarks: [] }

  const end = rows.findLastIndex((row) => !isLabelled(row)) + 1
  if (end === 0 || placed - end > MOST_SUMMARIES) throw doubt(rows[end])
  const wrong = rows
    .slice(end, placed)
    .find((row) => !sumsUp(row, end) && !sumsUp(row, end, { divisor: end }))
  if (wrong) throw doubt(wrong)
  const balls = rows.slice(0, end)
  if (end < placed)
    return { rows: balls, remarks: [`Passed over the totals or means from row ${rows[end].number}.`] }

  const last = balls[end - 1]
  if (end < 3 || !cellOf(last, x) || !sumsUp(last, end - 1, { checked: [...summable, ...among('vx', 'vy')] }))
    return { rows: balls, remarks: [] }
  // Round numbers often make a third ball the sum of two, and seldom a later one. Names tell more, if they follow a pattern.
  const patterns = balls.map((row) => (name ? patternOf(cellOf(row, name)) : ''))
  const [first, own] = [patterns[0], patterns.pop()]
  const isPatterned = first !== '' && patterns.every((pattern) => pattern === first)
  if (isPatterned ? own !== first : end > 3 || (first !== '' && own === '')) throw doubt(last)
  const remark = `Row ${last.number} is the sum of the rows above it, and was read as a ball.`
  return { rows: balls, remarks: isPatterned ? [] : [remark] }
}

/** `A` and `B` have one pattern, as do `Puck 1` and `Puck 2`. */
const patternOf = (name: string) => name.replace(/\d+|(?<!\p{L})\p{L}{1,2}$/gu, '*')
