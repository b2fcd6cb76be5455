import { checkExperiment, findFault } from '../check'
import { DEFAULT_PHYSICS, EMPTY_EXPERIMENT } from '../defaults'
import { reconciled } from '../edits/reconcile'
import type { Ball } from '../experiment'
import { ExperimentError, quote } from '../fault'
import { freeNames } from '../names'
import { withIds } from '../setup/ids'
import { FIELD_COLUMNS } from '../tables/ballColumns'
import { readBall, type ReadBall } from './ballRow'
import { isNumeric, readColumns, type Column } from './columns'
import { readDecimalMark } from './decimalMark'
import { frameOf, type Imported } from './imported'
import { findNameColumn } from './nameColumn'
import { checkPassedOver } from './passedOver'
import { cellFault, cellInWords, type SheetRow } from './rows'
import { readSpreadsheet } from './spreadsheet'
import { withoutSummary } from './summary'

/** What a table does not say, and so takes from the experiment that it is pasted into. */
export interface Surroundings {
  readonly density: number
  /** The y of balls that have none. */
  readonly line: number
}

/**
 * The balls of a table, in an open arena that frames them; with no y, on a track. Throws an `ExperimentError` that gives
 * the row, the column and the value.
 */
export function readBallTable(text: string, surroundings?: Surroundings): Imported {
  const { density = DEFAULT_PHYSICS.density, line = 0 } = surroundings ?? {}
  const sheet = readSpreadsheet(text)
  const columns = readColumns(sheet)
  const { mark, remarks: onMark } = readDecimalMark(sheet, columns.filter(isNumeric))
  const { rows, remarks: onSummary } = withoutSummary(sheet.rows, columns, mark)
  const naming = findNameColumn(sheet.header, rows, columns)
  if (naming) columns.push(naming)
  const onSpare = checkPassedOver({ ...sheet, rows }, columns)

  const physics = { ...DEFAULT_PHYSICS, density, track: !columns.some(({ key }) => key === 'y') }
  const layout = { columns, mark, physics, line }
  const remarks = [...onMark, ...onSummary, ...onSpare]
  let onStale: string | undefined
  const read = rows.map((row) => {
    const { ball, stale } = readBall(row, layout)
    if (stale)
      onStale ??= `${cellInWords(row, stale)}, which does not follow from the velocity. The velocity was kept.`
    return ball
  })
  if (onStale) remarks.push(onStale)
  if (naming)
    remarks.push(`The names are from column ${naming.heading ? quote(naming.heading) : naming.index + 1}.`)

  checkNamesDiffer(read, rows, columns)
  const names = freeNames(read)
  const balls = withIds(read.map((ball) => ({ name: ball.name ?? names.next().value, ...ball })))
  const { experiment: unframed, adjustments } = reconciled(
    { ...EMPTY_EXPERIMENT, physics, balls },
    EMPTY_EXPERIMENT
  )
  // Pasted balls take the settings that they find.
  if (!surroundings) remarks.push(...adjustments)
  const ballFault = findFault(unframed)
  if (ballFault) throw inSheetTerms(ballFault, balls, rows, columns)
  const experiment = { ...unframed, arena: frameOf(unframed) }
  checkExperiment(experiment, experiment)
  return { experiment, remarks }
}

function checkNamesDiffer(
  balls: readonly ReadBall[],
  rows: readonly SheetRow[],
  columns: readonly Column[]
): void {
  const rowOf = new Map<string, number>()
  balls.forEach(({ name }, index) => {
    if (name === undefined) return
    if (rowOf.has(name)) {
      const column = columns.find(({ key }) => key === 'name')!
      throw cellFault(rows[index], column, `So is row ${rowOf.get(name)}. Each ball must have its own name.`)
    }
    rowOf.set(name, rows[index].number)
  })
}

/** The file's own rules judge the values; this points their complaint at the cell. */
function inSheetTerms(
  fault: ExperimentError,
  balls: readonly Ball[],
  rows: readonly SheetRow[],
  columns: readonly Column[]
): ExperimentError {
  if (fault.path.length < 3) return fault
  const [, index, field] = fault.path as ['balls', number, keyof Ball]
  const value = balls[index][field]
  const part = typeof value === 'object' && Math.abs(value[1]) > Math.abs(value[0]) ? 1 : 0
  const holding = FIELD_COLUMNS.filter(({ fieldKey }) => fieldKey === field)[part]
  const column = columns.find(({ key }) => key === holding?.key)
  const rule = /It must be .*/s
    .exec(fault.message)?.[0]
    .replace(' in quotes', '')
    .replace('two numbers [x, y]', 'a number')
    .replace('each ', '')
  return column && rule
    ? cellFault(rows[index], column, rule)
    : new ExperimentError(`Row ${rows[index].number}: ${fault.message}`)
}
