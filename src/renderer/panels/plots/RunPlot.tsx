import { useMemo } from 'react'
import { useStore } from 'zustand'
import { useShallow } from 'zustand/react/shallow'
import type { Range } from '../../charts/axes'
import { LinePlot } from '../../charts/LinePlot'
import { wholeRunCommand } from '../../commands/run'
import { overlaidEnd } from '../../lab/overlays'
import { seek } from '../../run/playback'
import { hasOverlay, plotChoiceStore, PLOTS, type PlotName } from '../../run/plotChoice'
import { plotZoomStore, zoomPlots } from '../../run/plotZoom'
import { referenceName, referenceStore } from '../../run/reference'
import { playbackStore, runStore } from '../../run/runState'
import { CommandButton } from '../../ui/CommandButton'
import { themeStore } from '../../ui/theme'
import { useExperiment } from '../../ui/useExperiment'
import { Legend } from './Legend'
import { runDrawing } from './runDrawing'
import { useRunExperiment } from '../results/useRunExperiment'
import { useTimeSpan } from '../results/useTimeSpan'
import './RunPlot.css'

/** One plot of the run, with a legend whose entries switch its lines. */
export function RunPlot({ plot, place }: { plot: PlotName; place: number }) {
  const { title } = PLOTS[plot]
  const experiment = useRunExperiment()
  const choice = useStore(plotChoiceStore, ({ choices }) => choices[plot])
  const { reference } = useStore(referenceStore)
  // Another frame's lines are not shown while this one's are replayed.
  const series = useStore(runStore, ({ series }) => (series?.reference === reference ? series : undefined))
  const errors = useStore(runStore, (state) => (plot === 'error' ? state.errors : undefined))
  const suitedSpeed = useStore(playbackStore, (state) => state.suitedSpeed)
  const noise = useStore(
    runStore,
    useShallow((state) => state.noise)
  )
  const { range } = useStore(plotZoomStore)
  const theme = useStore(themeStore)
  const span = useTimeSpan(overlaidEnd(experiment.runs))
  const { keys, balls, drawing } = useMemo(() => {
    const runs = reference === 'lab' ? experiment.runs : []
    const made = runDrawing(plot, {
      experiment,
      choice,
      series,
      errors,
      noise,
      suitedSpeed,
      span,
      range,
      runs
    })
    // The theme goes along so that a new one redraws the axes.
    return { ...made, drawing: { ...made.drawing, theme } }
  }, [plot, experiment, choice, series, errors, noise, suitedSpeed, span, range, reference, theme])

  return (
    <section className="run-plot" aria-label={title}>
      <Legend plot={plot} place={place} unit={drawing.y.unit} keys={keys} balls={balls} />
      <LinePlot
        label={`${title} against time`}
        remark={reference === 'lab' ? undefined : referenceName(reference, experiment)}
        drawing={drawing}
        onPick={seek}
        onZoom={zoomPlots}
      >
        <Playhead min={drawing.x.min} max={drawing.x.max} />
        <Note subject={title.toLowerCase()} waits={!series || balls.length > 0 || plot === 'angular'} />
        {range && place === 0 && (
          <div className="plot-whole-run">
            <CommandButton command={wholeRunCommand} label="Whole run" variant="outline" />
          </div>
        )}
      </LinePlot>
    </section>
  )
}

export function Playhead({ min, max }: Range) {
  const percent = useStore(runStore, ({ time }) => ((100 * (time - min)) / (max - min)).toFixed(1))
  return <div className="playhead" style={{ translate: `${percent}%` }} />
}

function Note({ subject, waits }: { subject: string; waits: boolean }) {
  const isOverlaid = useExperiment(hasOverlay)
  const canPlay = useStore(playbackStore, ({ obstacle }) => !obstacle)
  const text = useStore(runStore, ({ end, following }) => {
    if (following !== undefined && waits) return `Replaying the run: ${Math.floor(100 * following)}%`
    return end === 0 && canPlay && !isOverlaid ? `Play to record ${subject}` : undefined
  })
  return text && <p className="plot-note">{text}</p>
}
