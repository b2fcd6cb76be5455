import type { Vector } from '../../physics/vector'
import { fromPolar } from '../edits/polar'
import type { Ball, Physics } from '../experiment'
import { BALL_COLUMNS, OWN_COLUMNS, type ColumnKey } from '../tables/ballColumns'
import { isUnit, isUnscaled } from '../units'
import { cellOf, FOLLOWS_VELOCITY, isNumeric, wordsOf, type Column } from './columns'
import { withMassByArea } from './imported'
import { isZero, markOf, readNumber, splitPair, splitSuffix, type DecimalMark } from './numbers'
import { cellFault, type SheetRow } from './rows'

export type ReadBall = Omit<Ball, 'name' | 'id'> & { readonly name?: string }

type Values = Partial<Record<ColumnKey, number | string>>
type Numbers = Partial<Record<ColumnKey, number>>

/** What all the rows of a table share. */
interface Layout {
  readonly columns: readonly Column[]
  readonly mark: DecimalMark
  readonly physics: Physics
  /** The y of balls that have none. */
  readonly line: number
}

export const GIVE_VELOCITY = 'The row does not give the velocity. Fill in vx and vy, or speed and direction.'

/** The fields that a cell gives as they are, and that a ball can do without. */
const OPTIONAL: readonly ColumnKey[] = ['name', 'mass', ...OWN_COLUMNS.map(({ key }) => key)]

/** A row's ball. `stale` is a column that follows from the others, but does not agree with them. */
export function readBall(row: SheetRow, layout: Layout): { ball: ReadBall; stale?: Column } {
  const { columns, physics, line } = layout
  const refuse = (rule: string, ...keys: ColumnKey[]): never => {
    const [column] = keys.flatMap((key) => columns.filter((each) => each.key === key))
    throw cellFault(row, column, rule)
  }
  const values: Values = {}
  const hasParts = columns.some(
    (column) => (column.key === 'vx' || column.key === 'vy') && cellOf(row, column)
  )
  for (const column of columns) {
    // Beside the velocity itself, a direction can be "NE".
    const isSpare = hasParts && FOLLOWS_VELOCITY.includes(column.key)
    values[column.key] = readCell(row, column, layout.mark, isSpare)
  }

  const { x, y, vx, vy, speed, direction, radius, diameter } = values as Numbers
  const needed = `It must be a number, such as 0${layout.mark}5.`
  const isPolar = !hasParts && speed !== undefined
  if (isPolar && speed < 0)
    refuse('A speed cannot be negative. With a sign, it belongs under vx or vy.', 'speed')
  if (isPolar && speed > 0 && direction === undefined)
    refuse('It needs a direction, in degrees from +x. Or give vx and vy in its place.', 'speed')
  const velocity: Vector = isPolar ? fromPolar(speed, direction ?? 0) : [vx ?? 0, vy ?? 0]
  if (physics.track && velocity[1] !== 0)
    refuse(
      'With no column "y", the balls stand on one line and move along it. Add that column.',
      isPolar ? 'direction' : 'vy'
    )

  const ball: ReadBall = {
    position: [x ?? refuse(needed, 'x'), physics.track ? line : (y ?? refuse(needed, 'y'))],
    velocity,
    radius: radius ?? (diameter ?? refuse(needed, 'radius', 'diameter')) / 2
  }
  for (const key of OPTIONAL)
    if (values[key] !== undefined) Object.assign(ball, BALL_COLUMNS[key].write!(ball as Ball, values[key]))

  for (const key of ['spin', 'roll'] as const) if (!ball[key]) delete ball[key]

  if (diameter !== undefined && !isNear(diameter, 2 * ball.radius))
    refuse('It must be twice the radius.', 'diameter')
  const stale = columns.find(
    ({ key }) => FOLLOWS_VELOCITY.includes(key) && !agrees(key, values, ball, physics)
  )
  const isWhole = isPolar || (vx !== undefined && (physics.track || vy !== undefined))
  if (stale && !isWhole) throw cellFault(row, stale, GIVE_VELOCITY)
  return { ball: withMassByArea(ball, physics), stale }
}

function readCell(
  row: SheetRow,
  column: Column,
  mark: DecimalMark,
  isSpare: boolean
): number | string | undefined {
  const { index, part, suffix, scale } = column
  const [whole, cell] = [row.cells[index], cellOf(row, column)]
  if (!whole) return
  // Carom's own tables put an apostrophe before text that a spreadsheet would take for a formula.
  if (!isNumeric(column)) return cell.replace(/^'(?='*[=+\-@])/, '').normalize()

  const value = readNumber(cell, mark, scale.power)
  if (part !== undefined && !splitPair(whole) && !isZero(whole))
    throw cellFault(row, column, `It must be a pair, as the others are: (2${mark === '.' ? ',' : ';'} 0).`)
  if (value && suffix && cell === whole && !isUnscaled(scale))
    throw cellFault(row, column, `It must end in ${suffix}, as the others do.`)
  if (value !== undefined) return (value * scale.times) / scale.over
  if (isSpare) return cell
  const words = wordsOf(column.key)
  if (words.has(cell.toLowerCase())) return words.get(cell.toLowerCase())
  if (words.size > 0 && !markOf(cell))
    throw cellFault(row, column, `It must be a number, or one of ${[...words.keys()].join(', ')}.`)
  const advice = isUnit(splitSuffix(cell)[1]) ? ' A column has one unit, which belongs in the header.' : ''
  const kind = markOf(cell)
    ? `with a decimal ${mark === '.' ? 'point' : 'comma'}, as the others are`
    : `such as 0${mark}5`
  throw cellFault(row, column, `It must be a number, ${kind}.${advice}`)
}

/** People round such columns to two digits. */
const isNear = (a: number, b: number) => Math.abs(a - b) <= 0.05 * Math.max(Math.abs(a), Math.abs(b))

function agrees(key: ColumnKey, values: Values, ball: ReadBall, physics: Physics): boolean {
  const given = values[key]
  if (typeof given !== 'number') return given === undefined
  const read = BALL_COLUMNS[key].read(ball as Ball, physics) as number
  if (key !== 'direction') return isNear(given, read)
  const isAtRest = ball.velocity.every((part) => part === 0) && (values.vx ?? values.speed) !== undefined
  const turns = (given - read) / 360
  return isAtRest || Math.abs(turns - Math.round(turns)) <= 1 / 360
}
