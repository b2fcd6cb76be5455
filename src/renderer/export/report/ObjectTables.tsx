import { groupBy } from '../../../experiment/collections'
import { massOf, type Experiment } from '../../../experiment/experiment'
import { nameOf, namerOf } from '../../../experiment/names'
import type { Ball } from '../../../experiment/setup/ball'
import { columnsOf, inWords, isOffTrack, type Column } from '../../../experiment/setup/columns'
import { isVector, valueOf } from '../../../experiment/setup/field'
import { filledIn, KINDS, LIST_KEYS, thingsIn, type KindKey } from '../../../experiment/setup/kinds'
import type { End } from '../../../experiment/setup/link'
import { BALL_COLUMNS, OWN_COLUMNS } from '../../../experiment/tables/ballColumns'
import { capitalised, formatCount } from '../../../experiment/wording'
import { magnitude, type Vector } from '../../../physics/vector'
import { ballColor } from '../../state/colors'
import { Dot } from '../../ui/Dot'
import { formatSetting, formatShort } from '../../numbers/formatNumber'
import { Table, textColumn } from './Table'
import { isAlongY, labelIn, unitsOf, type Units } from '../../../experiment/shownUnits'

const MOST_ROWS = 40
/** Of a list that is too long to print, a few rows show what it is like. */
const SAMPLE_ROWS = 8

const firstOf = <Item,>(list: readonly Item[]) =>
  list.length > MOST_ROWS ? list.slice(0, SAMPLE_ROWS) : list
const inFile = (list: readonly unknown[], of: string) => ({
  count: list.length,
  of,
  where: 'The experiment’s file has them all.'
})
const pair = (units: Units, vector: Vector, siUnit?: string) =>
  `(${vector.map((part, axis) => formatSetting(units.of(siUnit, axis === 1).show(part))).join(', ')})`

export function quantity(units: Units, value: number | Vector, siUnit?: string, isY?: boolean): string {
  const { unit, show } = units.of(siUnit, isY)
  return `${typeof value === 'number' ? formatSetting(show(value)) : pair(units, value, siUnit)} ${unit}`.trim()
}

/** A table for each list that has anything in it. */
export const ObjectTables = ({ experiment }: { experiment: Experiment }) => (
  <>
    {experiment.balls.length > MOST_ROWS && <Kinds experiment={experiment} />}
    {LIST_KEYS.filter((list) => experiment[list].length > 0).map((list) => (
      <Table
        key={list}
        whole={inFile(experiment[list], list === 'joined' ? 'groups' : list)}
        columns={
          list === 'balls'
            ? ballColumns(experiment)
            : list === 'joined'
              ? [groupColumn(experiment)]
              : objectColumns(experiment, list)
        }
      />
    ))}
  </>
)

/** It is left out if none of the objects has a value. */
function columnOf(experiment: Experiment, things: readonly object[], column: Column) {
  const { field, label, read } = column
  const values = things.map((thing) => inWords(field!, read(thing, experiment.physics)))
  const title = field!.inPlaceOf ? `Own ${label.toLowerCase()}` : label
  if (values.every((value) => value === undefined)) return false
  if (column.unit === undefined) return textColumn(title, values)
  const shown = unitsOf(experiment).column({ unit: column.unit, values }, isAlongY(column))
  // Values that were typed or dragged keep their digits.
  const cells = shown.values.map((value) => (value === undefined ? '' : formatSetting(value as number)))
  return { title: labelIn(title, shown.unit), unit: shown.unit, cells }
}

function ballColumns(experiment: Experiment) {
  const balls = firstOf(experiment.balls)
  const names = balls.map(({ name }, index) => (
    <>
      <Dot color={ballColor(experiment, index)} />
      {name}
    </>
  ))
  const columns = [
    ...(['kind', 'mass', 'radius', 'x', 'y', 'vx', 'vy'] as const).map((key) => BALL_COLUMNS[key]),
    ...OWN_COLUMNS.filter(({ field }) => field!.role !== 'look' && !field!.idle?.(experiment))
  ].filter((column) => !(experiment.physics.track && isOffTrack(column)))
  return [textColumn('Ball', names), ...columns.map((column) => columnOf(experiment, balls, column))]
}

/** What it is known by comes first: its name, or else its balls. */
function objectColumns(experiment: Experiment, list: KindKey) {
  const things = firstOf(thingsIn(experiment, list)).map((thing) => filledIn(experiment, list, thing))
  const namesOf = namerOf(experiment)
  const units = unitsOf(experiment)
  const { noun, fields } = KINDS[list]
  const endInWords = (end: End) => (typeof end === 'string' ? namesOf([end])[0] : quantity(units, end, 'm'))
  const isNaming = (key: string) => key === 'name' || fields[key].type === 'balls'
  return Object.keys(fields)
    .toSorted((a, b) => +isNaming(b) - +isNaming(a))
    .flatMap((key) => {
      const field = fields[key]
      const values = things.map((thing) => valueOf(thing, key))
      if (key === 'name') return textColumn(capitalised(noun), things, (_, i) => nameOf(experiment, list, i))
      if (field.type === 'balls')
        return textColumn(field.label, values as string[][], (ids) => namesOf(ids).join(' and '))
      if (field.type === 'end') return textColumn(field.label, values as End[], endInWords)
      if (isVector(field)) {
        const cells = values.map((value) => (value ? pair(units, value as Vector, field.unit) : ''))
        return { title: field.label, unit: units.of(field.unit).unit, cells }
      }
      return columnsOf({ [key]: field }).map((column) => columnOf(experiment, things, column))
    })
}

function groupColumn(experiment: Experiment) {
  const namesOf = namerOf(experiment)
  const members = (group: readonly string[]) =>
    namesOf(firstOf(group)).join(', ') +
    (group.length > MOST_ROWS ? ` and ${group.length - SAMPLE_ROWS} more` : '')
  return textColumn('Joined at the start', firstOf(experiment.joined).map(members))
}

/** What a crowd is made of, taken over all its balls. */
function Kinds({ experiment }: { experiment: Experiment }) {
  const { balls, physics } = experiment
  const units = unitsOf(experiment)
  const all = [...groupBy(balls, ({ kind = 'Balls' }) => kind)]
  const kinds = firstOf(all)
  const range = (title: string, unit: string, of: (ball: Ball) => number) => ({
    title,
    unit: units.of(unit).unit,
    cells: kinds.map(([, members]) => {
      const ends = [Math.min, Math.max].map((pick) => members.map(of).reduce((a, b) => pick(a, b)))
      return [...new Set(ends.map((end) => formatShort(units.of(unit).show(end))))].join(' to ')
    })
  })
  return (
    <Table
      whole={inFile(all, 'kinds')}
      columns={[
        textColumn('Kind', kinds, ([kind]) => kind),
        { title: 'Number', cells: kinds.map(([, members]) => formatCount(members.length)) },
        range('Mass', 'kg', (ball) => massOf(ball, physics)),
        range('Radius', 'm', ({ radius }) => radius),
        range('Speed', 'm/s', ({ velocity }) => magnitude(velocity))
      ]}
    />
  )
}
