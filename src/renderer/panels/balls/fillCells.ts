import { renameBalls } from '../../../experiment/edits/balls'
import { headingOf, speedOf } from '../../../experiment/edits/polar'
import type { Outcome } from '../../../experiment/edits/outcome'
import type { Ball, Experiment } from '../../../experiment/experiment'
import { isClearable } from '../../../experiment/setup/columns'
import { BALL_COLUMNS, type ColumnKey } from '../../../experiment/tables/ballColumns'
import { NEEDS_SPEED, whyOutsideArena } from '../setup/typeValue'
import { columnsOf, readNumber } from './columns'

/** Cells of the Balls table, from the first row and column to the last. */
export interface Block {
  readonly top: number
  readonly left: number
  readonly bottom: number
  readonly right: number
}

type Cell = readonly [key: ColumnKey, text: string]

/** Beside vx and vy, a speed may have been rounded by this share, and a direction by this many degrees. */
const ROUNDING = { speed: 0.01, direction: 0.5 }

/** Gives every cell of a block its text, or else none. Columns that are worked out from others are passed over. */
export function fillCells(
  experiment: Experiment,
  { top, left, bottom, right }: Block,
  textAt: (row: number, column: number) => string
): Outcome {
  const columns = columnsOf(experiment)
  const places = [...columns.keys()].slice(left, right + 1).filter((place) => columns[place].write)
  if (places.length === 0) return { refusal: `${columns[left].label} is worked out from the other columns.` }
  const balls = [...experiment.balls]
  for (let row = top; row <= bottom; row++) {
    const cells = places.map((place): Cell => [columns[place].key, textAt(row, place).trim()])
    const filled = fillRow(experiment, balls[row], cells)
    if ('reason' in filled) {
      const { label } = columns.find(({ key }) => key === filled.key)!
      return { refusal: `${label} of ${balls[row].name}: ${filled.reason}` }
    }
    balls[row] = filled
  }
  return withBalls(experiment, balls)
}

function fillRow(experiment: Experiment, before: Ball, cells: readonly Cell[]) {
  let ball = before
  let hasNewComponent = false
  for (const [key, text] of cells) {
    const column = BALL_COLUMNS[key]
    if (text === '' && key !== 'name' && (key === 'mass' || isClearable(column))) ball = without(ball, key)
    else if (text === '' && !column.isMotion)
      return { key, reason: 'This cannot be empty. To remove the ball, choose Edit › Delete.' }
    else if (key === 'name') ball = text === ball.name ? ball : { ...ball, name: text }
    else {
      const parsed = readNumber(experiment, column, text || '0')
      if ('error' in parsed) return { key, reason: parsed.error }
      const { value } = parsed
      // So a row can come back from a spreadsheet with a new vx beside its old speed.
      if (value === column.read(before, experiment.physics)) continue
      if (hasNewComponent && (key === 'speed' || key === 'direction')) {
        if (text === '' || agrees(ball, key, value)) continue
        return { key, reason: 'This does not agree with vx and vy.' }
      }
      if (key === 'direction' && text !== '' && speedOf(ball) === 0 && value !== 0)
        return { key, reason: NEEDS_SPEED }
      hasNewComponent ||= key === 'vx' || key === 'vy'
      ball = { ...ball, ...column.write!(ball, value) }
    }
  }
  for (const [axis, key] of (['x', 'y'] as const).entries()) {
    const place = ball.position[axis]
    const reason = place !== before.position[axis] && whyOutsideArena(experiment, ball.radius, axis, place)
    if (reason) return { key, reason }
  }
  return ball
}

function agrees(ball: Ball, key: 'speed' | 'direction', value: number): boolean {
  if (key === 'speed') return Math.abs(value - speedOf(ball)) <= ROUNDING.speed * value
  const apart = Math.abs(value - headingOf(ball)) % 360
  return Math.min(apart, 360 - apart) <= ROUNDING.direction
}

function without(ball: Ball, key: string): Ball {
  const { [key as 'mass']: own, ...rest } = ball
  return own === undefined ? ball : rest
}

function withBalls(experiment: Experiment, balls: readonly Ball[]): Outcome {
  const changed = [...balls.keys()].filter((row) => balls[row] !== experiment.balls[row])
  if (changed.length === 0) return { experiment, adjustments: [] }
  const taken = new Set<string>()
  const repeated = balls.find(({ name }) => taken.has(name) || !taken.add(name))
  if (repeated) return { refusal: `Two balls would be named ${repeated.name}.` }
  const names = changed.map((row) => [experiment.balls[row].name, balls[row].name] as const)
  const renamed = renameBalls(experiment, new Map(names.filter(([old, name]) => old !== name)))
  const lostMass = changed.some((row) => balls[row].mass === undefined && experiment.balls[row].mass)
  return {
    experiment: { ...renamed, balls },
    adjustments: lostMass ? ['An empty mass follows the area.'] : []
  }
}
