import { useMemo } from 'react'
import { useStore } from 'zustand'
import type { Experiment } from '../../../experiment/experiment'
import { pointsWithin } from '../../../experiment/recording/line'
import type { Noise } from '../../../experiment/recording/totalLines'
import { timeAxis, valueAxis, zoomed, type Range } from '../../charts/axes'
import type { Curve } from '../../charts/timeChart'
import { TimePlot } from '../../charts/TimePlot'
import { wholeRunCommand } from '../../commands/run'
import { seek } from '../../run/playback'
import { plotChoiceStore, PLOTS, type PlotName } from '../../run/plotChoice'
import { DEEPEST_ZOOM, plotZoomStore, zoomPlots } from '../../run/plotZoom'
import { referenceStore } from '../../run/reference'
import { playbackStore, runStore } from '../../run/runState'
import { CommandButton } from '../../ui/CommandButton'
import { themeStore } from '../../ui/theme'
import { Legend } from './Legend'
import { plotContents } from './plotContents'
import { useRunExperiment } from './useRunExperiment'
import { useTimeSpan } from './useTimeSpan'

/** One plot of the run, with a legend whose entries switch its lines. */
export function RunPlot({ plot, place }: { plot: PlotName; place: number }) {
  const { title, unit } = PLOTS[plot]
  const experiment = useRunExperiment()
  const choice = useStore(plotChoiceStore, ({ choices }) => choices[plot])
  const { reference } = useStore(referenceStore)
  // Another frame's lines are not shown while this one's are replayed.
  const series = useStore(runStore, ({ series }) => (series?.reference === reference ? series : undefined))
  const errors = useStore(runStore, (state) => (plot === 'error' ? state.errors : undefined))
  const pace = useStore(playbackStore, (state) => state.suitedSpeed)
  const noise = useStore(runStore, (state) => noiseOf(plot, state.noise, experiment, pace))
  const { range } = useStore(plotZoomStore)
  const theme = useStore(themeStore)
  const span = useTimeSpan()
  const { keys, balls, drawing } = useMemo(() => {
    const { curves: whole, ...legend } = plotContents(plot, { experiment, choice, series, errors })
    const time = range ? zoomed(timeAxis(span), range) : timeAxis(span)
    const curves = whole.map((curve) => ({
      ...curve,
      points: pointsWithin(curve.points, time.min, time.max)
    }))
    const value = valueAxis(...extent(curves), noise, unit)
    const timeLimits = { min: 0, max: timeAxis(span).max, minRange: DEEPEST_ZOOM * span }
    // The theme goes along so that a new one redraws the axes.
    return { ...legend, drawing: { curves, value, time, timeLimits, theme } }
  }, [plot, experiment, choice, series, errors, noise, unit, span, range, theme])

  return (
    <section className="run-plot" aria-label={title}>
      <Legend plot={plot} place={place} unit={drawing.value.unit} keys={keys} balls={balls} />
      <TimePlot label={`${title} against time`} drawing={drawing} onPick={seek} onZoom={zoomPlots}>
        <Playhead min={drawing.time.min} max={drawing.time.max} />
        <Note subject={title.toLowerCase()} waits={!series || balls.length > 0 || plot === 'angular'} />
        {range && place === 0 && (
          <div className="plot-whole-run">
            <CommandButton command={wholeRunCommand} label="Whole run" variant="outline" />
          </div>
        )}
      </TimePlot>
    </section>
  )
}

/** The size below which a plot's values are only rounding. */
function noiseOf(plot: PlotName, noise: Noise, { arena }: Experiment, suitedSpeed: number): number {
  const size = Math.max(arena.width, arena.height)
  const length = 1e-12 * size
  const angular = noise.momentum * size
  return { ...noise, position: length, error: length, velocity: length / suitedSpeed, angular }[plot]
}

export function Playhead({ min, max }: Range) {
  const percent = useStore(runStore, ({ time }) => ((100 * (time - min)) / (max - min)).toFixed(1))
  return <div className="playhead" style={{ translate: `${percent}%` }} />
}

function Note({ subject, waits }: { subject: string; waits: boolean }) {
  const text = useStore(runStore, ({ end, following }) => {
    if (following !== undefined && waits) return `Replaying the run: ${Math.floor(100 * following)}%`
    return end === 0 ? `Play to record ${subject}` : undefined
  })
  return text && <p className="plot-note">{text}</p>
}

function extent(curves: readonly Curve[]): [lowest: number, highest: number] {
  let [lowest, highest] = [0, 0]
  for (const { points } of curves) {
    for (const value of points.values) {
      lowest = Math.min(lowest, value)
      highest = Math.max(highest, value)
    }
  }
  return [lowest, highest]
}
