import { totalMassOf, type Experiment } from '../../experiment/experiment'
import { regionName } from '../../experiment/gas/regions'
import { MOMENTUM } from '../../experiment/quantities/quantity'
import type { LabRun } from '../../experiment/lab/records'
import { isKept } from '../../experiment/lab/runs'
import { unseal } from '../../experiment/lab/sealed'
import { trialsOf } from '../../experiment/lab/trials'
import { nameOf } from '../../experiment/names'
import { LINK_LINES } from '../../experiment/quantities/lines'
import type { Units } from '../../experiment/shownUnits'
import { shownAxis, timeAxis } from '../numbers/axes'
import { hasTotal, isOfRegions, PLOTS, type PlotName } from '../run/plotChoice'
import { overlaidEnd } from '../run/plotZoom'
import { extentOf, withYShown, type Curve, type Drawing } from './drawing'

/** The first colours are left to the first balls, whose lines share the plots. */
const COLORS = ['ball-3', 'ball-4', 'ball-5', 'ball-6']
const DASHES = [[], [7, 2.5], [7, 2.5, 1.5, 2.5]]

/** How the nth kept run is drawn. */
export const lookOfRun = (index: number): Pick<Curve, 'color' | 'stroke'> => ({
  color: COLORS[index % COLORS.length],
  stroke: { width: 1.5, dash: DASHES[Math.floor(index / COLORS.length) % DASHES.length] }
})

interface Wanted {
  /** For a plot with no total: whose lines. */
  readonly balls?: readonly string[]
  readonly x?: boolean
  readonly y?: boolean
}

/** A plot's main lines from the runs that are overlaid, in the lab's frame. A y beside its x is dotted. */
export function overlaidCurves(
  plot: PlotName,
  { runs, balls: present }: Pick<Experiment, 'runs' | 'balls'>,
  { balls, x = true, y = true }: Wanted = {}
): Curve[] {
  const shown: readonly string[] =
    plot === 'angular'
      ? ['angularMomentum']
      : isOfRegions(plot) || plot in LINK_LINES
        ? [plot]
        : PLOTS[plot].ofBall
  return runs.filter(isKept).flatMap((run, index) => {
    if (!run.plotted) return []
    const [{ name, series, setup }] = trialsOf({ runs: [run], balls: hasTotal(plot) ? [] : present })
    const { color, stroke } = lookOfRun(index)
    return series.flatMap(({ quantity, ball, times, values }) => {
      const axis = /[XY]$/.exec(quantity)?.[0].toLowerCase()
      const isWanted = hasTotal(plot)
        ? ball === undefined
        : ball !== undefined && (balls?.includes(ball) ?? true)
      const [, region, link, key] = /^(?:regions\.(\d+)\.|links\.(\d+)\.)?(.*)$/s.exec(quantity)!
      if (!shown.includes(key) || !isWanted || (axis === 'x' && !x) || (axis === 'y' && !y)) return []
      const part = [
        ball,
        region && regionName(setup, Number(region) - 1),
        setup.links[Number(link) - 1] && nameOf(setup, 'links', Number(link) - 1),
        !setup.physics.track && axis
      ]
        .filter(Boolean)
        .join(' ')
      return {
        label: part ? `${name}, ${part}` : name,
        color,
        isY: axis === 'y',
        stroke: axis === 'y' && x ? { ...stroke, dash: [1.5, 2] } : stroke,
        points: { times: Float64Array.from(times), values: Float64Array.from(values) }
      }
    })
  })
}

/** A total below this share of the terms that went into it is only rounding. */
const ROUNDING = 1e-11

/** The overlaid runs alone. It needs no run of the present set-up, which may be unable to play. */
export function overlayDrawing(plot: 'energy' | 'momentum', runs: readonly LabRun[], units: Units): Drawing {
  const [, energy] = extentOf(overlaidCurves('energy', { runs, balls: [] }), 'values')
  const masses = runs.map(({ record }) => totalMassOf(unseal(record).setup))
  // The sizes of the balls' momenta add up to √(2ME) at most.
  const [size, unit] =
    plot === 'energy' ? [energy, 'J'] : [Math.sqrt(2 * Math.max(...masses) * energy), MOMENTUM]
  const curves = withYShown(overlaidCurves(plot, { runs, balls: [] }), units)
  const y = shownAxis(units, ...extentOf(curves, 'values'), ROUNDING * size, unit)
  return { curves, x: timeAxis(overlaidEnd(runs) || 1), y }
}
