import type { Experiment } from '../../../experiment/experiment'
import type { LabRun } from '../../../experiment/lab/records'
import { pointsWithin } from '../../../experiment/recording/lines/line'
import type { Noise } from '../../../experiment/recording/lines/totalLines'
import { shownAxis, timeAxis, zoomed, type Range } from '../../numbers/axes'
import { extentOf, type Curve, withYShown } from '../../charts/drawing'
import { overlaidCurves } from '../../charts/overlays'
import { isOfRegions, PLOTS, type PlotName } from '../../run/plotChoice'
import { DEEPEST_ZOOM } from '../../run/plotZoom'
import { drawingOver } from '../statistics/drawings'
import type { PlotSource } from './builder'
import { withSpikesScaled } from './forceCurves'
import { measuredDots } from './measuredDots'
import { plotContents } from './plotContents'
import { unitsOf } from '../../../experiment/shownUnits'

interface Source extends PlotSource {
  readonly noise: Noise
  readonly suitedSpeed: number
  /** Measurements are shown in the lab's frame alone. */
  readonly isLab?: boolean
  /** The whole length of time, and the part of it to show if not all. */
  readonly span: number
  readonly range?: Range
  /** The kept runs, where their lines are wanted beneath the run's own. */
  readonly runs?: readonly LabRun[]
}

/** One plot of the run: what to draw, and its legend. */
export function runDrawing(
  plot: PlotName,
  { noise, suitedSpeed, span, range, runs = [], isLab, ...source }: Source
) {
  const { curves: own, ...legend } = plotContents(plot, source)
  const units = unitsOf(source.experiment)
  if (plot === 'pressureByArea')
    return {
      ...legend,
      spikes: [],
      drawing: drawingOver(own.map(asDots), units, PLOTS.area.unit, PLOTS.pressure.unit)
    }
  const [x, y] = ['x', 'y'].map((part) => legend.keys.find(({ id }) => id === part)?.on)
  const whole = [
    ...own,
    ...overlaidCurves(
      plot,
      { runs, balls: source.experiment.balls },
      { x, y, balls: legend.balls.map(({ name }) => name) }
    )
  ]
  const time = range ? zoomed(timeAxis(span), range) : timeAxis(span)
  const {
    curves: lines,
    spikes,
    hasLasting
  } = withSpikesScaled(
    withYShown(whole, units).map((curve) => ({
      ...curve,
      whole: curve.points,
      points: pointsWithin(curve.points, time.min, time.max)
    })),
    time
  )
  const curves = [
    ...lines,
    ...withYShown(isLab ? measuredDots(plot, legend, source.experiment, source.series, time) : [], units)
  ]
  const floor = noiseOf(plot, noise, source.experiment, suitedSpeed)
  const value = shownAxis(units, ...extentOf(curves, 'values'), floor, PLOTS[plot].unit)
  const xLimits = { min: 0, max: timeAxis(span).max, minRange: DEEPEST_ZOOM * span }
  // Spikes alone give the axis of force no scale.
  const axis = spikes.length > 0 && !hasLasting ? { ...value, ticks: [0] } : value
  return { ...legend, spikes, drawing: { curves, x: time, y: axis, xLimits } }
}

const asDots = (line: Curve): Curve => ({ ...line, dots: 'small', stroke: { ...line.stroke, width: 0 } })

/** The size below which a plot's values are only rounding. */
function noiseOf(plot: PlotName, noise: Noise, { arena }: Experiment, suitedSpeed: number): number {
  if (isOfRegions(plot)) return 0
  const size = Math.max(arena.width, arena.height)
  const length = 1e-12 * size
  const angular = noise.momentum * size
  const turning = 1e-12 / suitedSpeed
  return {
    ...noise,
    force: noise.momentum / suitedSpeed,
    tension: noise.momentum / suitedSpeed,
    length,
    spin: turning,
    roll: turning,
    position: length,
    residual: length,
    error: length,
    velocity: length / suitedSpeed,
    angular
  }[plot]
}
