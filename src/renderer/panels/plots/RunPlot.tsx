import { useMemo } from 'react'
import { useShallow } from 'zustand/react/shallow'
import type { Range } from '../../numbers/axes'
import { LinePlot } from '../../charts/LinePlot'
import { wholeRunCommand } from '../../commands/run'
import { hasOverlay, isOfRegions, plotLabel, PLOTS, type PlotName } from '../../run/plotChoice'
import { comparedEnd } from '../../run/plotZoom'
import { referenceName } from '../../run/reference'
import { CommandButton } from '../../ui/CommandButton'
import {
  useDigits,
  useExperiment,
  usePlayback,
  useReference,
  useResults,
  useRunExperiment,
  useStore,
  useWorkspace
} from '../../ui/useWorkspace'
import { Legend } from './Legend'
import { runDrawing } from './runDrawing'
import { useTimeSpan } from '../results/useTimeSpan'
import { ContactFigures, SoftOffer, SpikeMarks } from './ForceNotes'
import { describeSpikes } from './forceCurves'
import './RunPlot.css'

/** One plot of the run, with a legend whose entries switch its lines. */
export function RunPlot({ plot, place }: { plot: PlotName; place: number }) {
  const { plots, plotZoom, run } = useWorkspace()
  const digits = useDigits()
  const { title } = PLOTS[plot]
  const isAgainstTime = plot !== 'pressureByArea'
  const experiment = useRunExperiment()
  const choice = useStore(plots, ({ choices }) => choices[plot])
  const reference = useReference()
  // Another frame's lines are not shown while this one's are replayed.
  const series = useResults(({ series }) => (series?.reference === reference ? series : undefined))
  const errors = useResults((state) => (plot === 'error' ? state.errors : undefined))
  const suitedSpeed = usePlayback((state) => state.suitedSpeed)
  const noise = useResults(useShallow((state) => state.noise))
  const { range } = useStore(plotZoom)
  const focus = useResults((state) => (plot === 'force' && range ? state.focus : undefined))

  const span = useTimeSpan(comparedEnd(experiment))
  const { keys, balls, spikes, drawing } = useMemo(() => {
    const runs = reference === 'lab' ? experiment.runs : []
    return runDrawing(plot, {
      experiment,
      choice,
      series,
      errors,
      focus,
      noise,
      suitedSpeed,
      isLab: reference === 'lab',
      span,
      range,
      runs
    })
  }, [plot, experiment, choice, series, errors, focus, noise, suitedSpeed, span, range, reference])

  return (
    <section className="run-plot" aria-label={title}>
      <Legend plot={plot} place={place} unit={drawing.y.unit} keys={keys} balls={balls} isFixed={!!focus}>
        {focus && <ContactFigures focus={focus} />}
        {plot === 'force' && !experiment.physics.stiffness && <SoftOffer />}
      </Legend>
      <LinePlot
        label={plotLabel(plot)}
        remark={
          plot === 'force'
            ? describeSpikes(digits, spikes)
            : reference === 'lab' || isOfRegions(plot)
              ? undefined
              : referenceName(reference, experiment)
        }
        drawing={drawing}
        {...(isAgainstTime && { onPick: run.seek, onZoom: plotZoom.zoom })}
      >
        {isAgainstTime && <Playhead min={drawing.x.min} max={drawing.x.max} />}
        <SpikeMarks spikes={spikes} drawing={drawing} />
        <Note
          subject={title.toLowerCase()}
          waits={!series || balls.length > 0 || plot === 'angular' || isOfRegions(plot)}
        />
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
  const percent = useResults(({ time }) => ((100 * (time - min)) / (max - min)).toFixed(1))
  return <div className="playhead" style={{ translate: `${percent}%` }} />
}

function Note({ subject, waits }: { subject: string; waits: boolean }) {
  const isOverlaid = useExperiment(hasOverlay)
  const canPlay = usePlayback(({ obstacle }) => !obstacle)
  const text = useResults(({ end, following }) => {
    if (following !== undefined && waits) return `Replaying the run: ${Math.floor(100 * following)}%`
    return end === 0 && canPlay && !isOverlaid ? `Play to record ${subject}` : undefined
  })
  return text && <p className="plot-note">{text}</p>
}
