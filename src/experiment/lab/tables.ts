// The lab's work as rows for a spreadsheet or a report: a header with units, then numbers in full.
import { SERIES } from '../quantities/lines'
import { TOTAL_HEADS, totalCells, velocityHeads } from '../tables/collisions'
import type { Row } from '../tables/csv'
import { formatCount, withUnitInBrackets } from '../wording'
import type { RunRecord, Sweep } from './records'
import { columnLabel, partiesOf, type Sheet } from './sheet'
import type { Trial } from './trials'

export function sheetTable({ rows, columns }: Sheet): Row[] {
  const header = columns.map((column) => withUnitInBrackets({ ...column, label: columnLabel(column) }))
  return [
    ['Run', ...header, 'Collision', 'Between'],
    ...rows.map(({ trial, collision }, row) => [
      trial.name,
      ...columns.map(({ values }) => values[row]),
      collision?.number,
      collision && partiesOf(collision)
    ])
  ]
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

/** The last column, if there is any gap, says why a run gave no result. */
export function sweepTable({ varied, results, gaps }: Sweep): Row[] {
  const reasons = reasonsByValue(gaps)
  const note = (text: string | undefined) => (gaps.length > 0 ? [text] : [])
  return [
    [...[varied, ...results].map(withUnitInBrackets), ...note('Note')],
    ...varied.values.map((value, row) => [
      value,
      ...results.map(({ values }) => values[row] ?? undefined),
      ...note(reasons.get(value))
    ])
  ]
}

export const sweepTitle = ({ varied, results }: Sweep): string =>
  `${results.map(({ label }) => label).join('; ')} against ${varied.label}`
