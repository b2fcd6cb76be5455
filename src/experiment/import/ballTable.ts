import { findFault } from '../check'
import { DEFAULT_ARENA, EMPTY_EXPERIMENT } from '../defaults'
import { boxOfAll } from '../edits/bounds'
import type { Arena, Ball, Experiment } from '../experiment'
import { ExperimentError, quote } from '../fault'
import { freeNames } from '../names'
import { NUMBER_FIELDS, type Column, type Field, type NumberField } from './columns'
import { markOf, readNumber, type DecimalMark } from './numbers'
import type { SheetRow } from './rows'
import { readSpreadsheet, type Spreadsheet } from './spreadsheet'
import { withoutSummary } from './summary'

/** The balls of a table, in SI units. Throws an `ExperimentError` that gives the row, the column and the value. */
export function readBallTable(text: string): Ball[] {
  const sheet = readSpreadsheet(text)
  const mark = decimalMarkOf(sheet)
  const read = withoutSummary(sheet, mark).map((row) => readBall(sheet, row, mark))
  checkNamesDiffer(sheet, read)
  const names = freeNames(read)
  const balls = read.map((ball) => ({ name: ball.name ?? names.next().value, ...ball }))

  const fault = findFault({ ...EMPTY_EXPERIMENT, balls })
  if (fault) throw inSheetTerms(fault, sheet, balls)
  return balls
}

/** A table on its own runs in an open arena that frames its balls. */
export function readTableExperiment(text: string): Experiment {
  const balls = readBallTable(text)
  const experiment = { ...EMPTY_EXPERIMENT, arena: frameOf(balls), balls }
  const fault = findFault(experiment, experiment)
  if (fault) throw fault
  return experiment
}

const cellFault = ({ number, cells }: SheetRow, { heading, index }: Column, rule: string) =>
  new ExperimentError(
    'value',
    `Row ${number}, column ${quote(heading)} is ${cells[index] ? quote(cells[index]) : 'empty'}. ${rule}`
  )

/** A table has one decimal mark, which any cell such as 0,5 shows. */
function decimalMarkOf({ delimiter, columns, rows }: Spreadsheet): DecimalMark {
  const numeric = columns.filter(({ field }) => NUMBER_FIELDS.includes(field as NumberField))
  let doubt: ExperimentError | undefined
  for (const row of rows) {
    for (const column of numeric) {
      const cell = row.cells[column.index] ?? ''
      const mark = markOf(cell)
      if (mark === '.' || mark === ',') return mark
      // Where semicolons part the cells, a point can part thousands; elsewhere, a comma can.
      if (mark !== 'either' || doubt || !(delimiter === ';' || cell.includes(','))) continue
      const [whole, part] = [cell.replace(/[.,]/, ''), `${cell}0`]
      doubt = cellFault(
        row,
        column,
        `That could be read in two ways. Write ${whole}, or ${part} for a decimal.`
      )
    }
  }
  if (doubt) throw doubt
  return '.'
}

function readBall(
  { header, columns }: Spreadsheet,
  row: SheetRow,
  mark: DecimalMark
): Omit<Ball, 'name'> & { name?: string } {
  const stray = row.cells.findIndex((cell, at) => cell !== '' && !header.cells[at])
  if (stray >= 0) {
    const advice = 'Name that column or empty it. If commas part the cells, write decimals with a point.'
    const place = `Row ${row.number} has ${quote(row.cells[stray])} in column ${stray + 1}`
    throw new ExperimentError('value', `${place}, which has no heading. ${advice}`)
  }

  const numbers: Partial<Record<NumberField, number>> = {}
  const texts: Partial<Record<Exclude<Field, NumberField>, string>> = {}
  for (const column of columns) {
    const { field, index, power, factor } = column
    const cell = row.cells[index] ?? ''
    if (cell === '' && field !== 'x' && field !== 'y' && field !== 'radius') continue
    if (field === 'name' || field === 'kind' || field === 'color') {
      // Carom's own tables put an apostrophe before text that a spreadsheet would take for a formula.
      texts[field] = cell.replace(/^'(?=[=+\-@])/, '').normalize()
      continue
    }
    const value = readNumber(cell, mark, power)
    if (value === undefined) {
      const kind = markOf(cell)
        ? `with a decimal ${mark === '.' ? 'point' : 'comma'}, as the others are`
        : `such as 0${mark}5`
      throw cellFault(row, column, `It must be a number, ${kind}. A unit belongs in the header.`)
    }
    numbers[field] = value * factor
  }
  const { x, y, vx = 0, vy = 0, radius, ...optional } = numbers
  return { position: [x!, y!], velocity: [vx, vy], radius: radius!, ...optional, ...texts }
}

function checkNamesDiffer({ columns, rows }: Spreadsheet, balls: readonly { name?: string }[]): void {
  const rowOf = new Map<string, number>()
  balls.forEach(({ name }, index) => {
    if (name === undefined) return
    if (rowOf.has(name)) {
      const column = columns.find(({ field }) => field === 'name')!
      throw cellFault(rows[index], column, `So is row ${rowOf.get(name)}. Each ball must have its own name.`)
    }
    rowOf.set(name, rows[index].number)
  })
}

/** The file's own rules judge the values; this points their complaint at the cell. */
function inSheetTerms(
  fault: ExperimentError,
  { columns, rows }: Spreadsheet,
  balls: Ball[]
): ExperimentError {
  if (fault.path.length === 0) return fault
  const [, index, key] = fault.path as ['balls', number, keyof Ball]
  const parts = key === 'position' ? ['x', 'y'] : key === 'velocity' ? ['vx', 'vy'] : undefined
  const [x, y] = parts ? (balls[index][key as 'position'] as readonly number[]).map(Math.abs) : []
  const column = columns.find(({ field }) => field === (parts ? parts[y > x ? 1 : 0] : key))
  const rule = /It must be .*/s
    .exec(fault.message)?.[0]
    .replace(' in quotes', '')
    .replace('two numbers [x, y]', 'a number')
    .replace('each ', '')
  return column && rule
    ? cellFault(rows[index], column, rule)
    : new ExperimentError(fault.kind, `Row ${rows[index].number}: ${fault.message}`)
}

/** The box around the balls, with a margin, on round numbers. */
function frameOf(balls: readonly Ball[]): Arena {
  const { min, max } = boxOfAll({ ...EMPTY_EXPERIMENT, balls })
  const [left, bottom, right, top] = [...min, ...max]
  const margin = Math.max(right - left, top - bottom) / 4
  const power = Math.floor(Math.log10(margin))
  const down = (value: number) => Math.floor((value - margin) / 10 ** power)
  const up = (value: number) => Math.ceil((value + margin) / 10 ** power)
  const metres = (steps: number) => Number(`${steps}e${power}`)
  return {
    ...DEFAULT_ARENA,
    boundary: 'open',
    origin: [metres(down(left)), metres(down(bottom))],
    width: metres(up(right) - down(left)),
    height: metres(up(top) - down(bottom))
  }
}
