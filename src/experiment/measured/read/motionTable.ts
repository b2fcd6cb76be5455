import { groupBy } from '../../collections'
import { ExperimentError, quote } from '../../fault'
import { cellOf, type Cells } from '../../import/columns'
import { readDecimalMark } from '../../import/decimalMark'
import { readHeading as readBallHeading } from '../../import/headings'
import { isQuantity } from '../../import/numbers'
import { cellFault, type SheetRow } from '../../import/rows'
import { findHeader, readSpreadsheet, type Contents, type Spreadsheet } from '../../import/spreadsheet'
import { listedFew } from '../../wording'
import {
  MAX_MEASURED_BODIES,
  MAX_MEASURED_ROWS,
  TOO_MANY_BODIES,
  TOO_MANY_ROWS,
  type MotionFile
} from '../motion'
import { isMissing, positionCells, readValues, timeCells, withNumbersWhole } from './cells'
import { countHeadings, headedColumns, readLayout } from './layout'
import { merged, type Track } from './merge'

const MEASUREMENTS: Contents = {
  things: 'measurements',
  example: 't (s), x1 (m), x2 (m)',
  most: MAX_MEASURED_ROWS,
  tooMany: TOO_MANY_ROWS,
  countKnown: countHeadings
}

/** Balls must have a size. Tracker's r, beside its t, is the distance from the origin. */
function headsBalls(cells: readonly string[]): boolean {
  const meanings = cells.map((cell) => readBallHeading(cell.trim())?.meaning)
  const size = meanings.findIndex((meaning) => meaning === 'radius' || meaning === 'diameter')
  const isPlaced = meanings.includes('x') || meanings.includes('position')
  return size >= 0 && isPlaced && !(/^r\b/.test(cells[size].trim()) && countHeadings(cells) > 0)
}

/** Whether a table gives positions against time, and not balls. */
export const isMotionTable = (text: string): boolean =>
  findHeader(text, MEASUREMENTS) !== undefined &&
  findHeader(text, { ...MEASUREMENTS, countKnown: (cells) => (headsBalls(cells) ? cells.length : 0) }) ===
    undefined

/** Throws an `ExperimentError` that gives the row, the column and the value. */
export function readMotionTable(text: string): MotionFile {
  const whole = withNumbersWhole(readSpreadsheet(text, MEASUREMENTS))
  const layout = readLayout(whole)
  const clocks = [...new Set(layout.map(({ time }) => time))]
  // Sums and means may follow the measurements.
  const end = whole.rows.findLastIndex(({ cells }) =>
    clocks.some(({ index }) => isQuantity(cells[index] ?? ''))
  )
  const sheet = { ...whole, rows: whole.rows.slice(0, end + 1 || undefined) }
  const { rows } = sheet
  if (rows.length > MAX_MEASURED_ROWS) throw new ExperimentError(TOO_MANY_ROWS)
  checkWidths(sheet)

  const places = positionCells(
    sheet,
    layout.flatMap(({ axes }) => axes)
  )
  const columns = [...clocks.map((column) => timeCells(sheet, column)), ...places.cells]
  const { mark, remarks: onMark } = readDecimalMark(sheet, columns)
  const read = new Map(
    columns.map((column) => [column.index, { column, values: readValues(rows, column, mark) }])
  )

  const groups = layout.length === 1 ? rowsByBody(sheet) : undefined
  const shared = new Map<unknown, { order: number[]; times: Float64Array }>()
  const empty: string[] = []
  const runs = new Map<string, Track[]>()
  for (const { name, run, time, axes } of layout) {
    const clock = read.get(time.index)!
    const positions = axes.map(({ index }) => read.get(index)!.values)
    const untimed = rows.find(
      (_, at) => isNaN(clock.values[at]) && positions.some((axis) => !isNaN(axis[at]))
    )
    if (untimed) throw cellFault(untimed, clock.column, 'Each position needs its time.')
    for (const [label, own] of groups ?? [[name, [...rows.keys()]] as const]) {
      const key = groups ? label : time
      if (!shared.has(key)) shared.set(key, inOrder(rows, own, clock.column, clock.values))
      const { order, times } = shared.get(key)!
      const track = { name: label, times, axes: positions.map((axis) => pick(axis, order)) }
      if (track.axes[0].some((value) => !isNaN(value))) runs.set(run, [...(runs.get(run) ?? []), track])
      else empty.push(groups ? label : axes[0].heading)
    }
  }
  if (runs.size === 0)
    throw new ExperimentError(`There are no positions under the header in row ${sheet.header.number}.`)

  const passed = whole.rows.slice(rows.length).map(({ number }) => `row ${number}`)
  return {
    runs: Array.from(runs, ([name, tracks]) => ({ name, ...merged(tracks) })),
    unit: places.cells[0].unit,
    remarks: [
      ...onMark,
      ...places.remarks,
      ...(empty.length > 0
        ? [`Passed over ${listedFew(empty, (name) => quote(name))}, with no positions.`]
        : []),
      ...(passed.length > 0 ? [`Passed over ${listedFew(passed, String)}, with no time.`] : [])
    ]
  }
}

function pick(values: Float64Array, order: readonly number[]): Float64Array {
  const picked = new Float64Array(order.length)
  order.forEach((row, at) => (picked[at] = values[row]))
  return picked
}

/** A number beyond the header shows that the row's cells have slipped. */
function checkWidths({ header, rows }: Spreadsheet): void {
  const width = header.cells.length
  const long = rows.find(({ cells }) => cells.length > width && cells.slice(width).some(isQuantity))
  if (!long) return
  const complaint = `Row ${long.number} has ${quote(long.cells.at(-1))} in column ${long.cells.length}, which has no heading.`
  throw new ExperimentError(`${complaint} Name that column or empty it.`)
}

/** Tracking scripts give each body a row of its own at each time, and say whose it is. */
function rowsByBody(sheet: Spreadsheet): Map<string, number[]> | undefined {
  for (const { index } of headedColumns(sheet).filter(({ kind }) => kind === 'body')) {
    const groups = groupBy(sheet.rows.keys(), (row) => {
      const cell = sheet.rows[row].cells[index]
      return isMissing(cell) ? 'Body' : /^\d+$/.test(cell) ? `Body ${cell}` : cell
    })
    // It only numbers the rows.
    if (groups.size === sheet.rows.length) continue
    if (groups.size > MAX_MEASURED_BODIES) throw new ExperimentError(TOO_MANY_BODIES)
    return groups
  }
}

/** Those of some rows that have a time, from first to last. A table may be sorted either way. */
function inOrder(rows: readonly SheetRow[], some: readonly number[], column: Cells, values: Float64Array) {
  const order = some.filter((row) => !isNaN(values[row]))
  if (values[order[0]] > values[order[1]] && values[order[0]] > values[order.at(-1)!]) order.reverse()
  const late = order.findIndex((row, at) => values[row] <= values[order[at - 1]])
  if (late < 0) return { order, times: pick(values, order) }
  const earlier = rows[order[late - 1]]
  throw cellFault(
    rows[order[late]],
    column,
    `Row ${earlier.number} has ${quote(cellOf(earlier, column))}, and times must rise from row to row. ` +
      'Put runs side by side, and save times with all their digits.'
  )
}
