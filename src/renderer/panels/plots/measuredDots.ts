import type { Experiment } from '../../../experiment/experiment'
import { residualsOf, slopesOf, tracesOf, type Trace } from '../../../experiment/measured/compare'
import type { Points } from '../../../experiment/recording/lines/line'
import type { Series } from '../../../experiment/recording/lines/series'
import { massOf } from '../../../experiment/setup/ball'
import type { Curve } from '../../charts/drawing'
import type { Range } from '../../numbers/axes'
import { PLOTS, type PlotName } from '../../run/plotChoice'
import type { plotContents } from './plotContents'

const times = (points: Points, factor: number): Points => ({
  ...points,
  values: points.values.map((value) => value * factor)
})

/** What each plot shows of a body's points: its x and y, or one quantity. */
function partsOf(
  plot: PlotName,
  { ball, axes }: Trace,
  mass: number,
  series?: Series
): (Points | undefined)[] {
  if (plot === 'position') return [...axes]
  if (plot === 'velocity') return axes.map(slopesOf)
  if (plot === 'momentum') return axes.map((axis) => times(slopesOf(axis), mass))
  if (plot === 'residual') {
    const lines = PLOTS.residual.ofBall.map((key) => series?.balls.get(ball)?.[key])
    return axes.map((axis, along) => lines[along] && residualsOf(axis, lines[along]))
  }
  if (plot !== 'energy') return []
  const [x, y] = axes.map(slopesOf)
  const squares = x.values.map((value, i) => value ** 2 + (y?.values[i] ?? 0) ** 2)
  return [times({ ...x, values: squares }, mass / 2)]
}

/** The measurements of the balls that have lines in a plot. The dots of a y are hollow. */
export function measuredDots(
  plot: PlotName,
  { keys, balls }: Pick<ReturnType<typeof plotContents>, 'keys' | 'balls'>,
  experiment: Experiment,
  series: Series | undefined,
  { min, max }: Range
): Curve[] {
  return tracesOf(experiment, min, max).flatMap((trace) => {
    const shown = balls.find(({ index }) => index === trace.ball)
    if (!shown) return []
    const parts = partsOf(
      plot,
      trace,
      trace.mass ?? massOf(experiment.balls[trace.ball], experiment.physics),
      series
    )
    return parts.flatMap((points, along) => {
      const axis = parts.length > 1 ? 'xy'[along] : ''
      if (!points || keys.find(({ id }) => id === axis)?.on === false) return []
      const name = [shown.name, axis].filter(Boolean).join(' ')
      return {
        label: plot === 'residual' ? name : `${name}, measured`,
        ...{ color: shown.color, stroke: { width: 0, dash: [] }, points },
        isY: along === 1,
        dots: along === 1 ? 'hollow' : 'small'
      }
    })
  })
}
