import type { Experiment, Setup } from '../experiment'
import { BALL_MEASURES, COLLISION_MEASURES, readCollision, SHEET_COLUMNS } from '../quantities/collision'
import { axesOf, fullLabel } from '../quantities/quantity'
import { differences, withAims, type Difference } from './differences'
import { isBetweenBalls, type KeptCollision, type SheetChoices } from './records'
import { trialsOf, type Trial } from './trials'

export interface SheetColumn extends Difference {
  /** Whether it tells what differed between the set-ups, and not what happened. */
  readonly differed: boolean
}

export interface Sheet {
  /** A row for each trial, with the collision that it reads. */
  readonly rows: readonly { readonly trial: Trial; readonly collision: KeptCollision | undefined }[]
  readonly columns: readonly SheetColumn[]
}

/** The first so many balls that take part in the rows' collisions have columns. */
const MOST_BALLS = 8

export const isOnTrack = (trials: readonly { setup: Setup }[]): boolean =>
  trials.every(({ setup }) => setup.physics.track)

export function chosenColumns(choices: SheetChoices, track: boolean): readonly string[] {
  const momentum = track ? ['totalMomentumBefore', 'totalMomentumAfter'] : []
  return (
    choices.columns ?? [
      'velocityBefore',
      'velocityAfter',
      ...momentum,
      'totalKineticBefore',
      'totalKineticAfter'
    ]
  )
}

export function sheetOf(trials: readonly Trial[], choices: SheetChoices): Sheet {
  const rows = trials.map((trial) => ({
    trial,
    collision: trial.collisions.find(
      trial.collision ? ({ number }) => number === trial.collision : isBetweenBalls
    )
  }))
  const track = isOnTrack(trials)
  const chosen = chosenColumns(choices, track)
  const setups = trials.map(({ setup }) => setup)
  const differed = withAims(differences(setups), setups).map((column) => ({
    ...column,
    differed: true
  }))
  const measured = SHEET_COLUMNS.filter((key) => chosen.includes(key))
    .flatMap((key) => columnsOf(key, rows, track))
    .filter(({ id }) => !differed.some((column) => column.id === id))
  return { rows, columns: [...differed, ...measured] }
}

export const sheetOfRuns = (lab: Pick<Experiment, 'runs' | 'balls' | 'sheet'>): Sheet =>
  sheetOf(trialsOf(lab), lab.sheet)

function columnsOf(key: string, rows: Sheet['rows'], track: boolean): SheetColumn[] {
  const { label, unit, shape } = BALL_MEASURES[key] ?? COLLISION_MEASURES[key]
  const names = key in BALL_MEASURES ? ballNames(rows) : [undefined]
  return names.flatMap((name) =>
    axesOf(shape, track).map((axis) => ({
      id: [name && `balls.${name}`, key, axis].filter(Boolean).join('.'),
      label,
      part: key === 'massRatio' ? pairOf(rows) : [name, !track && axis].filter(Boolean).join(' '),
      unit,
      differed: false,
      values: rows.map(({ collision }) => collision && readCollision(collision, key, name, axis))
    }))
  )
}

function ballNames(rows: Sheet['rows']): string[] {
  const names = new Set(rows.flatMap(({ collision }) => collision?.balls.map(({ name }) => name) ?? []))
  return [...names].slice(0, MOST_BALLS).sort()
}

function pairOf(rows: Sheet['rows']): string {
  const pairs = new Set(
    rows.flatMap(({ collision: c }) => (c?.otherIs === 'ball' ? `${c.ball} / ${c.other}` : []))
  )
  return pairs.size === 1 ? [...pairs][0] : 'first / second'
}

export const columnLabel = ({ label, part }: Pick<SheetColumn, 'label' | 'part'>): string =>
  fullLabel(label, part)

/** Who met whom: `A with B`, `A with left side and 2 more`. */
export function partiesOf({ kind, ball, other, contactCount }: KeptCollision): string {
  if (!ball) return kind
  const more = contactCount > 1 ? ` and ${contactCount - 1} more` : ''
  return `${ball} ${kind === 'burst' ? 'from' : 'with'} ${other}${more}`
}

/** The columns that a graph can have along an axis. The first counts the rows. */
export function graphColumns({ rows, columns }: Sheet): SheetColumn[] {
  const row = {
    id: 'row',
    label: 'Row',
    part: '',
    unit: '',
    differed: false,
    values: rows.map((_, i) => i + 1)
  }
  return [row, ...columns.filter(({ values }) => values.every((value) => typeof value !== 'string'))]
}

/** A chosen column that the sheet no longer has gives way to what differed, or to the result last ticked. */
export function graphAxes(
  sheet: Sheet,
  { graph, columns: ticked }: SheetChoices
): [x: SheetColumn, y: SheetColumn] {
  const columns = graphColumns(sheet)
  const [x, y] = [0, 1].map((axis) => columns.find(({ id }) => id === graph?.[axis]))
  const latest = columns.find(({ id, differed }) => !differed && id.split('.').includes(ticked?.at(-1) ?? ''))
  return [x ?? columns.find(({ differed }) => differed) ?? columns[0], y ?? latest ?? columns.at(-1)!]
}
