import type { KeptRun, SheetChoices, Sweep } from '../../experiment/lab/records'
import { unseal } from '../../experiment/lab/sealed'
import { columnLabel, graphAxes, type Sheet } from '../../experiment/lab/sheet'
import { sweepTitle } from '../../experiment/lab/tables'
import { valueAxis, zoomed, type Axis } from '../charts/axes'
import type { Curve, Drawing } from '../charts/lineChart'
import { themeColor } from '../ui/theme'

export interface Graph {
  /** `Y against X`. The units are the axes'. */
  readonly title: string
  readonly drawing: Drawing
}

interface Column {
  readonly label: string
  readonly unit: string
  readonly values: readonly unknown[]
}

/** Trials are separate readings, so they are not joined. */
export function sheetGraph(sheet: Sheet, choices: SheetChoices): Graph {
  const [x, y] = graphAxes(sheet, choices).map((column) => ({ ...column, label: columnLabel(column) }))
  return { title: `${y.label} against ${x.label}`, drawing: drawingOf(x, [y], false) }
}

export const sweepGraph = (sweep: Sweep): Graph => ({
  title: sweepTitle(sweep),
  drawing: drawingOf(sweep.varied, sweep.results, true)
})

/** More dots than this would run together. */
const MOST_DOTS = 60

function drawingOf(x: Column, ys: readonly Column[], joined: boolean): Drawing {
  const curves = ys.map(({ label, values }, at): Curve => {
    const rows = [...values.keys()].filter(
      (i) => typeof values[i] === 'number' && typeof x.values[i] === 'number'
    )
    const pick = (column: readonly unknown[]) => Float64Array.from(rows, (i) => column[i] as number)
    // A line would bridge a gap in the middle as if there had been results there.
    const hasLine = joined && rows.every((row, i) => row === rows[0] + i)
    return {
      label,
      color: themeColor(at === 0 ? 'accent' : `ball-${at % 7}`),
      stroke: { width: hasLine ? 1.5 : 0, dash: [] },
      dots: !hasLine || rows.length <= MOST_DOTS,
      points: { times: pick(x.values), values: pick(values) }
    }
  })
  const across = x.values.filter((value) => typeof value === 'number')
  return {
    curves,
    time: acrossAxis(across, x.unit),
    value: axisOver(
      curves.flatMap(({ points }) => [...points.values]),
      ys[0].unit
    )
  }
}

const axisOver = (values: number[], unit: string) =>
  valueAxis(Math.min(0, ...values), Math.max(0, ...values), 0, unit)

/** It takes in zero, unless that would squeeze the points into a corner. */
function acrossAxis(values: number[], unit: string): Axis {
  const axis = axisOver(values, unit)
  const [min, max] = [Math.min(...values), Math.max(...values)]
  const margin = (max - min) / 20
  return margin > 0 && max - min < 0.4 * (axis.max - axis.min)
    ? zoomed(axis, { min: min - margin, max: max + margin })
    : axis
}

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
