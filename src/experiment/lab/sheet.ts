import { distinctIn, type Column, type Table } from '../analysis/analysis'
import { calculated } from '../analysis/calculate'
import type { Experiment, Setup } from '../experiment'
import { BALL_MEASURES, COLLISION_MEASURES, readCollision, SHEET_COLUMNS } from '../quantities/collision'
import { axesOf, fullLabel, numberOf } from '../quantities/quantity'
import { REGION_KEYS } from '../quantities/region'
import { SWING_MEASURES } from '../quantities/swing'
import { differences, withAims } from './differences'
import { gasColumns, isOfAGas } from './gasColumns'
import { inLane, lanesOf } from './lanes'
import { isBetweenBalls, type KeptCollision, type RunRecord, type SheetChoices } from './records'
import { settingColumns } from './settingColumns'
import { trialsOf, type Trial } from './trials'

/** A trial has one, or one for each of its lanes. */
export interface SheetRow {
  readonly trial: Trial
  /** The one that it reads. */
  readonly collision: KeptCollision | undefined
  /** Its place among its trial's rows, from 1. */
  readonly number: number
  /** The names of its lane's balls, in a trial with lanes. */
  readonly lane?: readonly string[]
}

export interface Sheet extends Table {
  readonly rows: readonly SheetRow[]
  /** A sheet of a gas's averages alone has no use for one collision. */
  readonly readsCollisions: boolean
}

type Read = readonly (KeptCollision | undefined)[]

/** The first so many balls that take part in the rows' collisions have columns. */
const MOST_BALLS = 8

export const isOnTrack = (trials: readonly { setup: Setup }[]): boolean =>
  trials.every(({ setup }) => setup.physics.track)

/** Until the user chooses, a gas has what its regions measure, and any other trial its first collision. */
export function chosenColumns(choices: SheetChoices, trials: readonly RunRecord[]): readonly string[] {
  const momentum = isOnTrack(trials) ? ['totalMomentumBefore', 'totalMomentumAfter'] : []
  const ofCollision = [
    'velocityBefore',
    'velocityAfter',
    ...momentum,
    'totalKineticBefore',
    'totalKineticAfter'
  ]
  const gases = trials.filter(isOfAGas).length
  if (choices.columns || gases === 0) return choices.columns ?? ofCollision
  return gases < trials.length ? [...REGION_KEYS, ...ofCollision] : REGION_KEYS
}

/** Those that a row can read. */
export const collisionsOf = ({ trial, lane }: Pick<SheetRow, 'trial' | 'lane'>): readonly KeptCollision[] =>
  lane ? trial.collisions.filter(({ ball }) => lane.includes(ball!)) : trial.collisions

const rowsOf = (trial: Trial): SheetRow[] =>
  (lanesOf(trial.setup) ?? [undefined]).map((lane, at) => {
    const own = collisionsOf({ trial, lane })
    const collision = own.find(({ number }) => number === trial.collision) ?? own.find(isBetweenBalls)
    return { trial, collision, number: at + 1, lane }
  })

/** With a `ySign` of −1, its y points down. */
export function sheetOf(trials: readonly Trial[], choices: SheetChoices, ySign = 1): Sheet {
  const rows = trials.flatMap(rowsOf)
  const hasLanes = rows.some(({ lane }) => lane)
  const read = rows.map(({ trial, collision, lane }) =>
    collision && hasLanes ? inLane(collision, lane ?? trial.setup.balls.map(({ name }) => name)) : collision
  )
  const track = isOnTrack(trials)
  const hasOnlookers = rows.some(
    ({ trial, collision }) => collision && collision.ballCount < trial.setup.balls.length
  )
  const whose = hasLanes ? 'colliding balls' : hasOnlookers ? 'all balls' : undefined
  const results = (keys: readonly string[]) =>
    keys.flatMap((key) =>
      columnsOf(key, read, track, hasLanes).map((column) =>
        /^total|^shareLost/.test(key) ? { ...column, whose } : column
      )
    )

  const setups = trials.map(({ setup }) => setup)
  const indices = rows.map(({ trial }) => trials.indexOf(trial))
  const ofRows = (column: Omit<Column, 'differed'>, differed: boolean): Column => ({
    ...column,
    differed,
    values: indices.map((index) => column.values[index])
  })
  const differed = withoutTwins([
    ...(hasLanes ? betweenLanes(read, results) : []),
    ...withAims(differences(setups), setups).map((column) => ofRows(column, true))
  ])
  const chosen = chosenColumns(choices, trials)
  const ofEachRow = rows.map(({ trial }) => trial)
  const columns = withoutTwins([
    ...differed,
    ...gasColumns(ofEachRow, chosen),
    ...results(SHEET_COLUMNS.filter((key) => chosen.includes(key))),
    ...swingColumns(rows, chosen)
  ])
  const known = () =>
    withoutTwins([
      ...columns,
      ...results(SHEET_COLUMNS).filter(({ values }) => values.some((value) => value !== undefined)),
      ...gasColumns(ofEachRow, REGION_KEYS),
      ...swingColumns(rows, Object.keys(SWING_MEASURES)),
      ...settingColumns(setups).map((column) => ofRows(column, false))
    ])
  const typed = rows.flatMap(({ trial, number }, at) =>
    (trial.typed ?? []).filter(({ row }) => row === number).map((cell) => ({ ...cell, row: at + 1 }))
  )
  const readsCollisions = !trials.every(isOfAGas) || SHEET_COLUMNS.some((key) => chosen.includes(key))
  return {
    rows,
    readsCollisions,
    ...calculated({ rowCount: rows.length, columns, known }, choices.added ?? [], typed, ySign)
  }
}

export const sheetOfRuns = (lab: Pick<Experiment, 'runs' | 'balls' | 'sheet'>, ySign = 1): Sheet =>
  sheetOf(trialsOf(lab), lab.sheet, ySign)

export const withoutTwins = (columns: readonly Column[]): Column[] =>
  columns.filter(({ id }, at) => columns.findIndex((other) => other.id === id) === at)

/** What the lanes were set up to compare. */
function betweenLanes(read: Read, results: (keys: readonly string[]) => Column[]): Column[] {
  const values = read.map((collision) => collision?.restitution)
  const restitution = {
    id: 'physics.restitution',
    label: 'Restitution',
    part: '',
    unit: '',
    differed: true,
    values
  }
  const [usual, velocities] = [[restitution, ...results(['mass'])], results(['velocityBefore'])].map(
    (columns) =>
      columns.filter((column) => distinctIn(column) > 1).map((column) => ({ ...column, differed: true }))
  )
  return usual.length > 0 ? usual : velocities
}

/** These need no collision. */
function swingColumns(rows: readonly SheetRow[], keys: readonly string[]): Column[] {
  const names = [...new Set(rows.flatMap(({ trial }) => trial.swings?.map(({ ball }) => ball) ?? []))]
  return Object.entries(SWING_MEASURES)
    .filter(([key]) => keys.includes(key))
    .flatMap(([key, { label, unit, of }]) =>
      names.slice(0, MOST_BALLS).map((name) => {
        const swings = rows.map(({ trial }) => trial.swings?.find(({ ball }) => ball === name))
        const values = swings.map((swing) => swing && numberOf(of(swing), undefined))
        return { id: `balls.${name}.${key}`, label, part: name, unit, differed: false, values }
      })
    )
    .filter((column) => distinctIn(column) > 0)
}

const ORDINALS = ['1st', '2nd', '3rd']

function columnsOf(key: string, read: Read, track: boolean, hasLanes: boolean): Column[] {
  const { label, unit, shape } = BALL_MEASURES[key] ?? COLLISION_MEASURES[key]
  const names = key in BALL_MEASURES ? ballNames(read) : [undefined]
  const shown = (name?: string) => (name && hasLanes ? (ORDINALS[+name - 1] ?? `${name}th`) : name)
  return names.flatMap((name) =>
    axesOf(shape, track).map((axis) => ({
      id: [name && `balls.${name}`, key, axis].filter(Boolean).join('.'),
      label,
      part:
        key === 'massRatio' ? pairOf(read, shown) : [shown(name), !track && axis].filter(Boolean).join(' '),
      unit,
      differed: false,
      values: read.map((collision) => collision && readCollision(collision, key, name, axis))
    }))
  )
}

function ballNames(read: Read): string[] {
  const names = new Set(read.flatMap((collision) => collision?.balls.map(({ name }) => name) ?? []))
  return [...names].slice(0, MOST_BALLS).sort()
}

function pairOf(read: Read, shown: (name?: string) => string | undefined): string {
  const pairs = new Set(
    read.flatMap((c) => (c?.otherIs === 'ball' ? `${shown(c.ball)} / ${shown(c.other)}` : []))
  )
  return pairs.size === 1 ? [...pairs][0] : 'first / second'
}

export const columnLabel = ({ label, part, whose }: Pick<Column, 'label' | 'part' | 'whose'>): string =>
  fullLabel(whose ? `${label}, ${whose}` : label, part)

/** Who met whom: `A with B`, `A with left side and 2 more`. */
export function partiesOf({ kind, ball, other, contactCount }: KeptCollision): string {
  if (!ball) return kind
  const more = contactCount > 1 ? ` and ${contactCount - 1} more` : ''
  return `${ball} ${kind === 'burst' ? 'from' : 'with'} ${other}${more}`
}

export const rowName = ({ trial, lane, number }: SheetRow): string =>
  lane ? `${trial.name}, lane ${number}` : trial.name
