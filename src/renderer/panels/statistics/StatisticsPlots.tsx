import { timeAxis, valueAxis } from '../../numbers/axes'
import { extentOf, type Look } from '../../charts/drawing'
import { LegendKey } from '../../charts/LegendKey'
import { LinePlot } from '../../charts/LinePlot'
import { ballStroke, twinsBefore } from '../../charts/strokes'
import type { Statistics } from '../../run/protocol'
import { useResults, useWorkspace } from '../../ui/useWorkspace'
import { Playhead } from '../plots/RunPlot'
import { useTimeSpan } from '../results/useTimeSpan'
import { maxwellLook, speedDrawing, SPEEDS_LABEL } from './speedDrawing'

export interface ShownGroup {
  /** Into the statistics' lists. */
  readonly index: number
  readonly name: string
  readonly color: string
}

interface Props {
  statistics: Statistics
  groups: readonly ShownGroup[]
}

function looksOf(groups: readonly ShownGroup[]): Look[] {
  const colors = groups.map(({ color }) => color)
  return groups.map(({ name, color }, at) => ({
    label: name,
    color,
    stroke: ballStroke(twinsBefore(colors, at), false)
  }))
}

export function SpeedPlot({ statistics: { speeds }, groups }: Props) {
  const looks = looksOf(groups)
  const drawing = speedDrawing(groups.map(({ index }, at) => ({ look: looks[at], speeds: speeds[index] })))
  const keys = [...(groups.length > 1 ? looks : []), maxwellLook(groups.length)]
  return (
    <section className="run-plot" aria-label="Speeds">
      <header>
        <h3>{`Speeds (${drawing.y.unit})`}</h3>
        {keys.map((look) => (
          <LegendKey key={look.label} {...look} />
        ))}
      </header>
      <LinePlot label={SPEEDS_LABEL} drawing={drawing} />
    </section>
  )
}

export function DisplacementPlot({ statistics: { meanSquaredDisplacements }, groups }: Props) {
  const { run } = useWorkspace()
  const looks = looksOf(groups)
  const curves = groups.map(({ index }, at) => ({ ...looks[at], points: meanSquaredDisplacements[index] }))
  const x = timeAxis(useTimeSpan())
  const y = valueAxis(...extentOf(curves, 'values'), 0, 'm²')
  const unplayed = useResults(({ end }) => end === 0)
  return (
    <section className="run-plot" aria-label="Mean squared displacement">
      <header>
        <h3>{`Mean squared displacement (${y.unit})`}</h3>
      </header>
      <LinePlot label="Mean squared displacement against time" drawing={{ curves, x, y }} onPick={run.seek}>
        <Playhead min={x.min} max={x.max} />
        {unplayed && <p className="plot-note">Play to measure</p>}
      </LinePlot>
    </section>
  )
}
