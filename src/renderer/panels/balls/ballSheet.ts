import { massOf, type Experiment } from '../../../experiment/experiment'
import type { Row } from '../../../experiment/tables/csv'
import { ballTableRows } from '../../../experiment/tables/ballTable'
import type { Origin } from '../../../physics/measure/reference'
import { STATE_SIZE } from '../../../physics/scene'
import { magnitude, subtract } from '../../../physics/vector'
import type { Digits } from '../../numbers/digits'
import { formatExact, formatSetting, decimalsFor } from '../../numbers/formatNumber'
import { ballAt, turningEnergy, velocityIn } from '../../../experiment/setup/ball'
import { isKnown } from '../../run/veil'
import { columnsOf, type Column } from './columns'
import type { Block } from './fillCells'
import { isAlongY } from '../../../experiment/shownUnits'

/** The values at the playhead, in place of the set-up's. */
export interface Present {
  /** x, y, vx, vy of each ball in the lab. Absent while the run is at its start. */
  readonly state: Float64Array | undefined
  readonly turning?: Float64Array
  /** Of the frame of reference. */
  readonly origin: Origin
}

export type BallSheet = ReturnType<typeof ballSheet>

/** The Balls table. Only the totals pass over every ball: a cell is worked out when it is asked for. */
export function ballSheet(digits: Digits, experiment: Experiment, present?: Present) {
  const { balls, physics, arena } = experiment
  const columns = columnsOf(experiment)
  const { sums, momentumScale } = sum(experiment, present)
  const speedScale = momentumScale / sums.mass
  const scales: Record<string, number> = {
    m: Math.min(arena.width, arena.height),
    'm/s': speedScale
  }

  function ballOf(index: number) {
    if (!present) return balls[index]
    const { state, turning, origin } = present
    const inLab = state ? ballAt(balls[index], state, index, turning) : balls[index]
    const ball = { ...inLab, position: subtract(inLab.position, origin.position) }
    const velocity = subtract(inLab.velocity, origin.velocity)
    // Rounding noise has no direction.
    return { ...ball, velocity: magnitude(velocity) <= 1e-10 * speedScale ? ([0, 0] as const) : velocity }
  }
  const hideMotion = present?.state !== undefined && !isKnown(velocityIn(present.state, 0))
  const isHidden = (column: Column) => hideMotion && column.isMotion

  function scaleOf({ unit = '', key }: Column, mass: number): number | undefined {
    if (key === 'px' || key === 'py') return mass * speedScale
    return scales[unit]
  }

  const units = new Map(columns.map((column) => [column.key, digits.units.of(column.unit, isAlongY(column))]))
  const unitOf = ({ key }: Column) => units.get(key)!
  const shown = (column: Column, value: ReturnType<Column['read']>) =>
    typeof value === 'number' ? unitOf(column).show(value) : value
  const result = (column: Column, value: number, mass: number) =>
    digits.result(unitOf(column).show(value), Math.abs(unitOf(column).show(scaleOf(column, mass) ?? 0)))

  return {
    experiment,
    columns,
    isEditable: !present,
    unitOf,
    /** The cells of one ball, as they are shown. */
    row(index: number): string[] {
      const ball = ballOf(index)
      return columns.map((column) => {
        const value = column.read(ball, physics)
        if (typeof value !== 'number') return value ?? ''
        if (isHidden(column)) return '?'
        const { show } = unitOf(column)
        if (column.field?.role === 'given' || (column.write && !present))
          return formatSetting(
            show(value),
            column.unit === 'm' ? decimalsFor(Math.abs(show(arena.width))) : 0
          )
        if (column.unit === '°') return digits.degrees(show(value))
        return result(column, value, massOf(ball, physics))
      })
    },
    /** With every digit, for editing. */
    exact(index: number, column: Column): string {
      const value = shown(column, column.read(balls[index], physics))
      return typeof value === 'number' ? formatExact(value) : (value ?? '')
    },
    totals: columns.map((column) =>
      !column.isSummed
        ? ''
        : isHidden(column)
          ? '?'
          : result(column, sums[column.key as keyof typeof sums], sums.mass)
    ),
    /** With every digit, for copying. */
    cells: ({ top, left, bottom, right }: Block): Row[] =>
      balls.slice(top, bottom + 1).map((_, k) => {
        const ball = ballOf(top + k)
        return columns
          .slice(left, right + 1)
          .map((column) => (isHidden(column) ? '?' : shown(column, column.read(ball, physics))))
      }),
    spreadsheetRows: () => ballTableRows(experiment, { ballAt: ballOf, hideMotion })
  }
}

function sum({ balls, physics }: Experiment, present: Present | undefined) {
  const sums = { mass: 0, px: 0, py: 0, kinetic: 0 }
  const [frameX, frameY] = present?.origin.velocity ?? [0, 0]
  const state = present?.state
  let momentumScale = 0
  balls.forEach((ball, index) => {
    const mass = massOf(ball, physics)
    const labX = state ? state[index * STATE_SIZE + 2] : ball.velocity[0]
    const labY = state ? state[index * STATE_SIZE + 3] : ball.velocity[1]
    const vx = labX - frameX
    const vy = labY - frameY
    sums.mass += mass
    sums.px += mass * vx
    sums.py += mass * vy
    sums.kinetic += 0.5 * mass * (vx * vx + vy * vy)
    if (physics.spin)
      sums.kinetic += turningEnergy(state ? ballAt(ball, state, index, present?.turning) : ball, physics)
    momentumScale += mass * (Math.abs(labX) + Math.abs(labY))
  })
  return { sums, momentumScale }
}
