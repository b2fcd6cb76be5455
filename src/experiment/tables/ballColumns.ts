// A ball's columns: its fields, and what follows from them. The Balls tab and the inspector show them, `ballTable`
// writes them and `import` reads them.
import type { Vector } from '../../physics/vector'
import { fromPolar, headingOf, speedOf } from '../edits/polar'
import { massOf, type Ball, type Physics, type Setup } from '../experiment'
import { DERIVED, type BallQuantity } from '../quantities/ball'
import { axesOf, partOf } from '../quantities/quantity'
import { BALL, turningEnergy } from '../setup/ball'
import { columnsOf, isOffTrack, partNames, type Column } from '../setup/columns'
import { isVector, type Field } from '../setup/field'

export interface BallColumn extends Column<Ball> {
  readonly key: ColumnKey
  /** What else people call it, in lower case and without spaces. */
  readonly aliases?: readonly string[]
  read(ball: Ball, physics: Physics): number | string | undefined
  /** It tells how the ball moves, and so is a result. */
  readonly isMotion?: boolean
  readonly isSummed?: boolean
}

/** A vector has a column for each part, under its symbol if it has one. */
export type ColumnKey =
  | Exclude<keyof Ball | keyof typeof DERIVED, 'id' | 'momentum' | VectorKey>
  | `${'' | 'v' | 'p' | Exclude<VectorKey, 'position' | 'velocity'>}${'x' | 'y'}`
  | 'diameter'

type VectorKey = keyof { [Key in keyof Ball as NonNullable<Ball[Key]> extends Vector ? Key : never]: Key }

/** A vector's part goes by any of its names, with the axis before or after: `vx`, `xvel`, `x0`. */
function aliasesOf(
  { label, aliases = [] }: Pick<Field, 'label' | 'aliases'>,
  { key, axis }: Pick<Column, 'key' | 'axis'>
) {
  if (axis === undefined) return aliases
  const letter = 'xy'[axis]
  return [`${key}0`, ...[label.toLowerCase(), ...aliases].flatMap((name) => [name + letter, letter + name])]
}

export const FIELD_COLUMNS = columnsOf(BALL.fields)

const ofFields = FIELD_COLUMNS.map((column) => ({
  ...(column as BallColumn),
  aliases: [
    ...aliasesOf(column.field, column),
    ...(column.field.presets ? [column.field.presets.label.toLowerCase()] : [])
  ],
  isMotion: column.field.role === 'motion',
  isSummed: column.key === 'mass'
}))

const ofQuantities = Object.entries<BallQuantity>(DERIVED).flatMap(([key, quantity]) => {
  const { label, unit, shape, isSummed, of } = quantity
  return axesOf(shape, false).map((axis, i): BallColumn => {
    const names = axis ? partNames(quantity)[i] : { key, label, title: label }
    const read = (ball: Ball, physics: Physics) =>
      partOf(of({ mass: massOf(ball, physics), rotational: turningEnergy(ball, physics), ...ball }), axis)
    return {
      ...names,
      key: names.key as ColumnKey,
      unit,
      isSummed,
      isMotion: true,
      aliases: aliasesOf(quantity, names),
      read
    }
  })
})

const worked = Object.fromEntries(
  [...ofFields, ...ofQuantities].map((column) => [column.key, column])
) as Record<ColumnKey, BallColumn>

export const BALL_COLUMNS: Record<ColumnKey, BallColumn> = {
  ...worked,
  // These two can be typed too.
  speed: {
    ...worked.speed,
    min: 0,
    read: speedOf,
    write: (ball, speed) => ({ velocity: fromPolar(speed as number, headingOf(ball)) })
  },
  direction: {
    ...worked.direction,
    read: headingOf,
    write: (ball, degrees) => ({ velocity: fromPolar(speedOf(ball), degrees as number) })
  },
  diameter: {
    key: 'diameter',
    label: 'Diameter',
    title: 'Diameter',
    unit: 'm',
    aliases: ['diam'],
    read: (ball) => 2 * ball.radius
  }
}

/** One column can hold a whole vector, under any of these names. */
export const VECTORS = Object.fromEntries(
  [
    ...Object.entries<Field>(BALL.fields).filter(([, field]) => isVector(field)),
    ['momentum', DERIVED.momentum] as const
  ].map(([key, vector]: readonly [string, Pick<Field, 'label' | 'symbol' | 'aliases'>]) => [
    key,
    {
      parts: partNames(vector).map(({ key }) => key as ColumnKey),
      aliases: [...(vector.symbol ? [vector.symbol] : []), ...(vector.aliases ?? [])]
    }
  ])
)

const SHOWN: readonly ColumnKey[] = [
  'name',
  'x',
  'y',
  'vx',
  'vy',
  'speed',
  'direction',
  'radius',
  'mass',
  'px',
  'py',
  'kinetic'
]

/** On a track a vector has one part, which needs no letter, and that tells its size and its direction. */
const suitedTo = <Some extends Omit<Column, 'read' | 'write'>>(
  { track }: Physics,
  columns: readonly Some[]
): Some[] =>
  columns.flatMap((column) => {
    const { key, label, title, axis } = column
    if (!track) return column
    if (isOffTrack(column) || key === 'speed' || key === 'direction') return []
    const bare = (name: string) => name.replace(/(?<=.) ?[xy]$/, '')
    return axis !== undefined ? { ...column, label: bare(label), title: bare(title) } : column
  })

/** The columns that every table of balls has. */
export const shownColumns = (physics: Physics): BallColumn[] =>
  suitedTo(
    physics,
    SHOWN.map((key) => BALL_COLUMNS[key])
  )

/** The other fields, of which most balls have none of their own. */
export const OWN_COLUMNS: readonly BallColumn[] = ofFields.filter(({ key }) => !SHOWN.includes(key))

/** Those of them that some ball has, or that every ball has in this set-up, as it does its spin. */
export const ownColumns = (setup: Setup, isWanted = (_: BallColumn) => true): BallColumn[] =>
  suitedTo(
    setup.physics,
    OWN_COLUMNS.filter(isWanted).filter(
      ({ field, read }) =>
        !field!.idle?.(setup) && setup.balls.some((ball) => read(ball, setup.physics) !== undefined)
    )
  )
