import { massOf, type Experiment } from '../../../experiment/experiment'
import type { Row } from '../../../experiment/tables/csv'
import { withUnitInBrackets } from '../../../experiment/wording'
import { STATE_SIZE } from '../../../physics/scene'
import { magnitude, subtract, type Vector } from '../../../physics/vector'
import type { Frame } from '../../run/frames'
import {
  formatExact,
  formatNumber,
  formatSetting,
  formatResult,
  decimalsFor
} from '../../ui/numbers/formatNumber'
import { ballAt } from '../../run/ballState'
import { columnsOf, type Column, type Sums } from './columns'

/** The values at the playhead, in place of the set-up's. */
export interface Present {
  readonly frame: Frame | undefined
  /** Of the frame of reference. */
  readonly frameVelocity: Vector
  readonly concealed: boolean
}

export type BallSheet = ReturnType<typeof ballSheet>

/** The Balls table. Only the totals pass over every ball: a cell is worked out when it is asked for. */
export function ballSheet(experiment: Experiment, present?: Present) {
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
    const ball = ballAt(experiment, present.frame, index)
    const velocity = subtract(ball.velocity, present.frameVelocity)
    // Rounding noise has no direction.
    return magnitude(velocity) > 1e-10 * speedScale
      ? { ...ball, velocity }
      : { ...ball, velocity: [0, 0] as const }
  }
  const isHidden = (column: Column) => present?.concealed && present.frame && column.isMotion

  function scaleOf({ unit = '', total }: Column, mass: number): number | undefined {
    if (total === 'px' || total === 'py') return mass * speedScale
    return scales[unit]
  }

  return {
    experiment,
    columns,
    isEditable: !present,
    /** The cells of one ball, as they are shown. */
    row(index: number): string[] {
      const ball = ballOf(index)
      return columns.map((column) => {
        const value = column.read(ball, physics)
        if (typeof value === 'string') return value
        if (isHidden(column)) return '?'
        if (column.isConstant || (column.write && !present))
          return formatSetting(value, column.unit === 'm' ? decimalsFor(arena.width) : 0)
        if (column.unit === '°') return formatNumber(value, { scale: 180 })
        return formatResult(value, scaleOf(column, massOf(ball, physics)))
      })
    },
    /** With every digit, for editing. */
    exact(index: number, column: Column): string {
      const value = column.read(balls[index], physics)
      return typeof value === 'string' ? value : formatExact(value)
    },
    totals: columns.map((column) =>
      !column.total
        ? ''
        : isHidden(column)
          ? '?'
          : formatResult(sums[column.total], scaleOf(column, sums.mass))
    ),
    /** Made as they are asked for, so that a crowd can be copied a little at a time. */
    *spreadsheetRows(): Generator<Row> {
      const shown = columns.filter((column) => !isHidden(column))
      yield shown.map(withUnitInBrackets)
      for (const index of balls.keys()) {
        const ball = ballOf(index)
        yield shown.map(({ read }) => read(ball, physics))
      }
      yield shown.map(({ total }, place) => (place === 0 ? 'Total' : total && sums[total]))
    }
  }
}

function sum({ balls, physics }: Experiment, present: Present | undefined) {
  const sums: Sums = { mass: 0, px: 0, py: 0, kinetic: 0 }
  const [frameX, frameY] = present?.frameVelocity ?? [0, 0]
  const state = present?.frame?.balls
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
    momentumScale += mass * (Math.abs(labX) + Math.abs(labY))
  })
  return { sums, momentumScale }
}
