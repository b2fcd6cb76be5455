// The lab's work as rows for a spreadsheet or a report: a header with units, then numbers in full.
import type { Column, Table } from '../analysis/analysis'
import { SERIES } from '../quantities/lines'
import { TOTAL_HEADS, totalCells, velocityHeads } from '../tables/collisions'
import type { Row } from '../tables/csv'
import { formatCount, withUnitInBrackets } from '../wording'
import type { RunRecord, Sweep } from './records'
import { columnLabel, partiesOf, rowName, type Sheet } from './sheet'
import { sweepSheet } from './sweepSheet'
import type { Trial } from './trials'

interface Fields {
  readonly head: string
  at(row: number): Row[number]
}

const headOf = ({ label, part, unit }: Column, sign = '') =>
  withUnitInBrackets({ label: sign + columnLabel({ label, part }), unit })

/** The table's own columns and `then` keep their places. After them come the user's, any errors, and what was typed. */
function rowsOf({ rowCount, columns }: Table, first: Fields[], then: Fields[]): Row[] {
  const valuesOf = (column: Column): Fields => ({
    head: headOf(column),
    at: (row) => column.values[row] ?? undefined
  })
  const overwritten = columns.filter(({ typed, added }) => typed && (!added || added.formula))
  const typedIn = (row: number) => overwritten.filter(({ typed }) => typed!.has(row)).map(columnLabel)
  const all: Fields[] = [
    ...first,
    ...columns.filter(({ added }) => !added).map(valuesOf),
    ...then,
    ...columns.filter(({ added }) => added).map(valuesOf),
    ...columns
      .filter(({ errors }) => errors)
      .map((column) => ({
        head: headOf(column, 'Error in '),
        at: (row: number) => column.errors![row] ?? undefined
      })),
    ...(overwritten.length > 0
      ? [{ head: 'Typed by hand', at: (row: number) => typedIn(row).join('; ') }]
      : [])
  ]
  return [
    all.map(({ head }) => head),
    ...Array.from({ length: rowCount }, (_, row) => all.map(({ at }) => at(row)))
  ]
}

export function sheetTable(sheet: Sheet): Row[] {
  const { rows } = sheet
  return rowsOf(
    sheet,
    [{ head: 'Run', at: (row) => rowName(rows[row]) }],
    [
      { head: 'Collision', at: (row) => rows[row].collision?.number },
      { head: 'Between', at: (row) => rows[row].collision && partiesOf(rows[row].collision) }
    ]
  )
}

/** A row for each point, since each line has times of its own. `ball` is empty for all the balls together. */
export function seriesTable(trials: readonly Trial[]): Row[] {
  const rows = trials.flatMap(({ name, series }) =>
    series.flatMap(({ quantity, ball, unit, thinned, times, values }) => {
      const label = SERIES.get(quantity)?.label ?? quantity
      return times.map((time, i) => [name, label, ball, time, values[i], unit, thinned ? 'yes' : 'no'])
    })
  )
  return [['run', 'quantity', 'ball', 'time (s)', 'value', 'unit', 'thinned'], ...rows]
}

const motionOf = (who: string) => [`${who} mass (kg)`, ...velocityHeads(who)]

const COLLISION_HEADER: Row = [
  ...['run', 'collision', 'of', 'time (s)', 'kind', 'ball', 'other', 'other is', 'contacts', 'restitution'],
  ...['impulse (kg m/s)', ...motionOf('ball'), ...motionOf('other')],
  ...TOTAL_HEADS
]

const SPIN_HEADS = ['ball', 'other'].flatMap((who) => [
  `${who} spin before (rad/s)`,
  `${who} spin after (rad/s)`
])

/** A row for each collision that was kept. `of` is how many the run had. */
export function collisionTable(trials: readonly Trial[]): Row[] {
  const spins = trials.some(({ setup }) => setup.physics.spin)
  const rows = trials.flatMap(({ name, collisions, collisionCount }) =>
    collisions.map((collision) => {
      const { number, time, kind, ball, other, otherIs, balls } = collision
      const pair = [balls.at(0), otherIs === 'ball' ? balls.at(1) : undefined]
      return [
        ...[name, number, collisionCount, time, kind, ball, other, otherIs],
        ...[collision.contactCount, collision.restitution, collision.impulse],
        ...pair.flatMap((one) =>
          one ? [one.mass, ...one.before, ...one.after] : Array<undefined>(5).fill(undefined)
        ),
        ...totalCells(collision),
        ...(spins ? pair.flatMap((one) => [one?.spinBefore, one?.spinAfter]) : [])
      ]
    })
  )
  return [[...COLLISION_HEADER, ...(spins ? SPIN_HEADS : [])], ...rows]
}

/** In what ways a record is less than its whole run. Empty if it is not. */
export function describeLimits({ series, collisions, collisionCount }: RunRecord): string {
  const [listed, all] = [collisions.length, collisionCount].map(formatCount)
  return [
    series.some(({ thinned }) => thinned) &&
      'Its lines are thinned: each short stretch keeps its peaks and its largest jump.',
    collisions.length < collisionCount && `It lists ${listed} of its ${all} collisions.`
  ]
    .filter(Boolean)
    .join(' ')
}

export const reasonsByValue = (gaps: Sweep['gaps']): Map<number, string> =>
  new Map(gaps.map(({ value, reason }) => [value, reason]))

/** If there is any gap, a note says why a run gave no result. */
export function sweepTable(sweep: Sweep): Row[] {
  const reasons = reasonsByValue(sweep.gaps)
  const note: Fields = { head: 'Note', at: (row) => reasons.get(sweep.varied.values[row]) }
  return rowsOf(sweepSheet(sweep), [], reasons.size > 0 ? [note] : [])
}

export const sweepTitle = ({ varied, results }: Sweep): string =>
  `${results.map(({ label }) => label).join('; ')} against ${varied.label}`
