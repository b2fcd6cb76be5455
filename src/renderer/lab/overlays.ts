import type { KeptRun } from '../../experiment/lab/records'
import { unseal } from '../../experiment/lab/sealed'
import type { Curve } from '../charts/drawing'
import { themeColor } from '../ui/theme'

/** The first colours are left to the first balls, whose lines share the plots. */
const COLORS = ['ball-3', 'ball-4', 'ball-5', 'ball-6']
const DASHES = [[], [7, 2.5], [7, 2.5, 1.5, 2.5]]

/** How the nth kept run is drawn. */
export const lookOfRun = (index: number): Pick<Curve, 'color' | 'stroke'> => ({
  color: themeColor(COLORS[index % COLORS.length]),
  stroke: { width: 1.5, dash: DASHES[Math.floor(index / COLORS.length) % DASHES.length] }
})

const OVERLAID: Record<string, readonly string[]> = {
  energy: ['kinetic'],
  momentum: ['momentumX', 'momentumY'],
  position: ['positionX', 'positionY'],
  velocity: ['velocityX', 'velocityY'],
  angular: ['angularMomentum']
}

interface Wanted {
  /** For a plot with no total: whose lines. */
  readonly balls?: readonly string[]
  readonly x?: boolean
  readonly y?: boolean
}

/** A plot's main lines from the runs that are overlaid, in the lab's frame. A y beside its x is dotted. */
export function overlaidCurves(
  plot: string,
  runs: readonly KeptRun[],
  { balls, x = true, y = true }: Wanted = {}
): Curve[] {
  const hasTotal = plot !== 'position' && plot !== 'velocity'
  return runs.flatMap(({ name, plotted, record }, index) => {
    if (!plotted) return []
    const { series, setup } = unseal(record)
    const { color, stroke } = lookOfRun(index)
    return series.flatMap(({ quantity, ball, times, values }) => {
      const axis = /[XY]$/.exec(quantity)?.[0].toLowerCase()
      const isWanted = hasTotal ? ball === undefined : ball !== undefined && (balls?.includes(ball) ?? true)
      if (!OVERLAID[plot]?.includes(quantity) || !isWanted || (axis === 'x' && !x) || (axis === 'y' && !y))
        return []
      const part = [ball, !setup.physics.track && axis].filter(Boolean).join(' ')
      return {
        label: part ? `${name}, ${part}` : name,
        color,
        stroke: axis === 'y' && x ? { ...stroke, dash: [1.5, 2] } : stroke,
        points: { times: Float64Array.from(times), values: Float64Array.from(values) }
      }
    })
  })
}

/** How far the overlaid runs reach. */
export const overlaidEnd = (runs: readonly KeptRun[]): number =>
  Math.max(0, ...runs.map(({ plotted, record }) => (plotted ? unseal(record).duration : 0)))
