// A ball's columns, described once. The Balls tab shows them, `ballTable` writes them and `import` reads them.
import { travelEnergy } from '../../physics/explain/rigid'
import { headingOf, speedOf } from '../edits/ballValues'
import { massOf, type Ball, type Physics } from '../experiment'

export interface BallColumn {
  readonly label: string
  /** Absent from text, and empty for a pure number. */
  readonly unit?: string
  /** What else people call it, in lower case and without spaces. */
  readonly aliases?: readonly string[]
  read(ball: Ball, physics: Physics): number | string | undefined
  /** It tells how the ball moves, and so is a result. */
  readonly isMotion?: boolean
  /** Its sum over the balls means something. */
  readonly isSummed?: boolean
}

const along = (axis: string, ...names: string[]) => names.flatMap((name) => [name + axis, axis + name])

const position = (axis: string, index: number) => ({
  label: axis,
  unit: 'm',
  aliases: [`${axis}0`, ...along(axis, 'pos', 'position')],
  read: (ball: Ball) => ball.position[index]
})

const velocity = (axis: string, index: number) => ({
  label: `v${axis}`,
  unit: 'm/s',
  aliases: [`v${axis}0`, `v0${axis}`, `u${axis}`, ...along(axis, 'vel', 'velocity')],
  read: (ball: Ball) => ball.velocity[index],
  isMotion: true
})

const momentum = (axis: string, index: number) => ({
  label: `p${axis}`,
  unit: 'kg·m/s',
  aliases: along(axis, 'momentum'),
  read: (ball: Ball, physics: Physics) => massOf(ball, physics) * ball.velocity[index],
  isMotion: true,
  isSummed: true
})

const COLUMNS = {
  name: { label: 'Name', read: (ball) => ball.name },
  x: position('x', 0),
  y: position('y', 1),
  vx: velocity('x', 0),
  vy: velocity('y', 1),
  speed: { label: 'Speed', unit: 'm/s', read: speedOf, isMotion: true },
  direction: { label: 'Direction', unit: '°', aliases: ['angle', 'θ'], read: headingOf, isMotion: true },
  radius: { label: 'Radius', unit: 'm', aliases: ['r', 'rayon', 'radio'], read: (ball) => ball.radius },
  diameter: { label: 'Diameter', unit: 'm', aliases: ['diam'], read: (ball) => 2 * ball.radius },
  mass: { label: 'Mass', unit: 'kg', aliases: ['m', 'masse', 'masa', 'massa'], read: massOf, isSummed: true },
  px: momentum('x', 0),
  py: momentum('y', 1),
  kinetic: {
    label: 'KE',
    unit: 'J',
    aliases: ['kineticenergy'],
    read: (ball, physics) => travelEnergy({ mass: massOf(ball, physics), velocity: ball.velocity }),
    isMotion: true,
    isSummed: true
  },
  restitution: {
    label: 'Restitution',
    unit: '',
    aliases: ['coefficientofrestitution'],
    read: (ball) => ball.restitution
  },
  color: { label: 'Colour', aliases: ['color'], read: (ball) => ball.color },
  kind: { label: 'Kind', read: (ball) => ball.kind }
} satisfies Record<string, BallColumn>

export type ColumnKey = keyof typeof COLUMNS
export const BALL_COLUMNS: Record<ColumnKey, BallColumn> = COLUMNS

/** The columns that hold each field of a ball. A new field does not compile until it has some. */
export const COLUMNS_OF_FIELD: Record<keyof Ball, readonly ColumnKey[]> = {
  name: ['name'],
  position: ['x', 'y'],
  velocity: ['vx', 'vy'],
  radius: ['radius'],
  mass: ['mass'],
  restitution: ['restitution'],
  color: ['color'],
  kind: ['kind']
}

export interface KeyedColumn extends BallColumn {
  readonly key: ColumnKey
}

export const columnOf = (key: ColumnKey): KeyedColumn => ({ key, ...BALL_COLUMNS[key] })

/** With one axis, a vector needs no letter for it. */
export const TRACK_LABELS: Partial<Record<ColumnKey, string>> = { vx: 'v', px: 'p' }

const SHOWN: Record<'track' | 'plane', ColumnKey[]> = {
  track: ['name', 'x', 'vx', 'radius', 'mass', 'px', 'kinetic'],
  plane: ['name', 'x', 'y', 'vx', 'vy', 'speed', 'direction', 'radius', 'mass', 'px', 'py', 'kinetic']
}

/** The columns of the Balls tab. */
export const shownColumns = ({ track }: Physics): KeyedColumn[] =>
  track
    ? SHOWN.track
        .map(columnOf)
        .map((column) => ({ ...column, label: TRACK_LABELS[column.key] ?? column.label }))
    : SHOWN.plane.map(columnOf)

/** The fields that the tab leaves out, since most balls have none of their own. */
export const OWN_COLUMNS: readonly KeyedColumn[] = Object.values(COLUMNS_OF_FIELD)
  .flat()
  .filter((key) => !SHOWN.plane.includes(key))
  .map(columnOf)
