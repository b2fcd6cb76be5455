// The numbers in a table of measurements.
import { ExperimentError, quote } from '../../fault'
import { cellOf, unitOf, type Cells } from '../../import/columns'
import { readNumber, type DecimalMark } from '../../import/numbers'
import { cellFault, type SheetRow } from '../../import/rows'
import type { Spreadsheet } from '../../import/spreadsheet'
import { mentionsIn } from '../../import/unitMentions'
import { MAX_MAGNITUDE } from '../../limits'
import { conversion, isUnscaled } from '../../units'
import type { MotionColumn } from './layout'

const MISSING = /^(|nan|#?n\/?a|null|none|[-–—]+|\?)$/i

export const isMissing = (cell = ''): boolean => MISSING.test(cell)

/** Each cell of a column, in SI if it has a unit. NaN where there is none. */
export function readValues(rows: readonly SheetRow[], column: Cells, mark: DecimalMark): Float64Array {
  const { power, times, over } = column.scale
  const values = new Float64Array(rows.length)
  rows.forEach((row, at) => {
    const cell = cellOf(row, column)
    const value = readNumber(cell, mark, power)
    if (value === undefined ? !isMissing(cell) : Math.abs(value) > MAX_MAGNITUDE)
      throw cellFault(row, column, 'It must be a number, or empty.')
    values[at] = ((value ?? NaN) * times) / over
  })
  return values
}

/** A time with no unit is in seconds, unless the text round the table speaks of another. */
export function timeCells(sheet: Spreadsheet, column: MotionColumn): Cells {
  const cells = { ...column, ...unitOf(sheet, column, 's', column.unit) }
  for (const { number, cells: words } of cells.unit ? [] : sheet.notes) {
    for (const unit of mentionsIn(words.join(' '), false)) {
      const scale = conversion(unit, 's')
      if (!scale || isUnscaled(scale)) continue
      const advice = `Give it one in the header, as in ${quote(`${column.heading} (${unit})`)}.`
      const complaint = `Row ${number} speaks of ${quote(unit)}, but column ${quote(column.heading)} has no unit.`
      throw new ExperimentError(`${complaint} ${advice}`)
    }
  }
  return cells
}

/** Beside `x (cm)`, a bare `y` is in centimetres too. */
export function positionCells(sheet: Spreadsheet, columns: readonly MotionColumn[]) {
  const stated = columns.map((column) => ({ ...column, ...unitOf(sheet, column, 'm', column.unit) }))
  const [given, bare] = [stated.find(({ unit }) => unit), stated.find(({ unit }) => !unit)]
  if (!given || !bare) return { cells: stated, remarks: [] }
  if (stated.some(({ unit }) => unit && unit !== given.unit)) {
    const complaint = `Row ${sheet.header.number}, column ${quote(bare.heading)} has no unit, and the others differ.`
    throw new ExperimentError(`${complaint} Give each its own.`)
  }
  return {
    cells: stated.map((column) => ({ ...column, unit: given.unit, scale: given.scale })),
    remarks: [`With no unit given, read ${quote(bare.heading)} in ${given.unit}.`]
  }
}

/**
 * With commas for both jobs, each number falls into two cells. Tracker's can be put together again, since each has
 * one digit before its comma, and an exponent. Of `1,5,2` there is no telling.
 */
export function withNumbersWhole(sheet: Spreadsheet): Spreadsheet {
  const { delimiter, header, rows } = sheet
  const long = rows.find(({ cells }) => cells.length > header.cells.length)
  const hasPoint = ({ cells }: SheetRow) => cells.some((cell) => /\d\.\d/.test(cell))
  if (!long || delimiter !== ',' || rows.some(hasPoint)) return sheet
  function whole(row: SheetRow): SheetRow {
    const cells = row.cells
      .join(';')
      .replace(/(?<=^|;)([−-]?\d);(\d+E[+−-]?\d+)(?=;|$)/gi, '$1,$2')
      .split(';')
    if (cells.length <= header.cells.length && cells.every((cell) => /^$|,/.test(cell)))
      return { ...row, cells }
    throw new ExperimentError(
      `Row ${long!.number} has more cells than the header. Commas seem to mark decimals, and to part the cells too. ` +
        'Save it again with tabs or semicolons between the cells.'
    )
  }
  return { ...sheet, delimiter: ';', rows: rows.map(whole) }
}
