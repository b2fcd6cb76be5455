import { Plus } from 'lucide-react'
import { useMemo } from 'react'
import { ToggleButton } from 'react-aria-components'
import { useStore } from 'zustand'
import { timeAxis, valueAxis } from '../../charts/axes'
import type { Curve } from '../../charts/timeChart'
import { TimePlot } from '../../charts/TimePlot'
import { seek } from '../../run/playback'
import { plotChoiceStore, switchBall, switchLine, type PlotName } from '../../run/plotChoice'
import { runStore } from '../../run/runState'
import { Button } from '../../ui/Button'
import { themeStore } from '../../ui/theme'
import { BallChooser } from './BallChooser'
import { plotContents, PLOTS, type Key } from './plotContents'
import { useRunExperiment } from './useRunExperiment'
import { useTimeSpan } from './useTimeSpan'

/** One plot of the run, with a legend whose entries switch its lines. */
export function RunPlot({ plot }: { plot: PlotName }) {
  const { title, unit } = PLOTS[plot]
  const experiment = useRunExperiment()
  const choice = useStore(plotChoiceStore, (choices) => choices[plot])
  const series = useStore(runStore, (state) => state.series)
  const noise = useStore(runStore, (state) => state.noise[plot])
  const theme = useStore(themeStore)
  const span = useTimeSpan()
  const { keys, balls, drawing } = useMemo(() => {
    const { curves, ...legend } = plotContents(plot, experiment, choice, series)
    const value = valueAxis(...extent(curves), noise, unit)
    // The theme goes along so that a new one redraws the axes.
    return { ...legend, drawing: { curves, value, time: timeAxis(span), theme } }
  }, [plot, experiment, choice, series, noise, unit, span, theme])

  return (
    <section className="run-plot" aria-label={title}>
      <header>
        <h3>
          {title} ({drawing.value.unit})
        </h3>
        {keys.map((key) => (
          <LegendKey key={key.id} entry={key} onChange={(on) => switchLine(plot, key.id, on)} />
        ))}
        {balls.map(({ index, name: label, color }) => {
          const hint = plot === 'energy' ? `Kinetic energy of ${label}` : `Momentum of ${label}: y is dotted`
          const entry = { label, hint, color, stroke: 'thin', on: true } as const
          return <LegendKey key={index} entry={entry} onChange={() => switchBall(plot, index, false)} />
        })}
        <BallChooser
          chosen={balls.map(({ index }) => index)}
          onChange={(ball, on) => switchBall(plot, ball, on)}
        >
          <Button label={`Plot a ball’s ${plot}`} icon={Plus} iconOnly />
        </BallChooser>
      </header>
      <TimePlot label={`${title} against time`} drawing={drawing} onPick={seek}>
        <Playhead span={span} />
        <Note plot={plot} hasBalls={balls.length > 0} />
      </TimePlot>
    </section>
  )
}

function LegendKey({ entry, onChange }: { entry: Omit<Key, 'id'>; onChange(on: boolean): void }) {
  return (
    <ToggleButton className="legend-key" isSelected={entry.on} onChange={onChange}>
      <i data-stroke={entry.stroke} style={{ color: entry.color }} />
      <span title={entry.hint}>{entry.label}</span>
    </ToggleButton>
  )
}

function Playhead({ span }: { span: number }) {
  const percent = useStore(runStore, ({ time }) => ((100 * time) / span).toFixed(1))
  return <div className="playhead" style={{ translate: `${percent}%` }} />
}

function Note({ plot, hasBalls }: { plot: PlotName; hasBalls: boolean }) {
  const text = useStore(runStore, ({ end, following }) => {
    if (following !== undefined && hasBalls)
      return `Replaying the run for a ball’s line: ${Math.floor(100 * following)}%`
    return end === 0 ? `Play to record ${plot}` : undefined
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
