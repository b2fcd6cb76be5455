import { useStore } from 'zustand'
import type { Points } from '../../../experiment/recording/line'
import { maxwellCurve } from '../../../experiment/recording/maxwell'
import type { SpeedDistribution } from '../../../physics/measure/speedDistribution'
import { timeAxis, valueAxis, type Axis } from '../../charts/axes'
import type { Curve } from '../../charts/lineChart'
import { LinePlot } from '../../charts/LinePlot'
import { seek } from '../../run/playback'
import type { Statistics } from '../../run/protocol'
import { runStore } from '../../run/runState'
import { themeColor } from '../../ui/theme'
import { Swatch } from '../plots/Legend'
import { Playhead } from '../plots/RunPlot'
import { ballStroke, DASHED } from '../../charts/strokes'
import { useTimeSpan } from '../results/useTimeSpan'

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

type Key = Omit<Curve, 'points'>

const keysOf = (groups: readonly ShownGroup[]): Key[] =>
  groups.map(({ name, color }, at) => {
    const twin = groups.slice(0, at).filter((other) => other.color === color).length
    return { label: name, color, stroke: ballStroke(twin, false) }
  })

const highest = (curves: readonly Curve[], part: 'times' | 'values') =>
  Math.max(...curves.map(({ points }) => points[part].reduce((a, b) => Math.max(a, b), 0)))

export function SpeedPlot({ statistics: { speeds }, groups }: Props) {
  const keys = keysOf(groups)
  const maxwell = { label: 'Maxwell–Boltzmann', color: themeColor('accent-text'), stroke: DASHED }
  const curves = groups.flatMap(({ index, name, color }, at) => [
    groups.length > 1
      ? { label: `${name}, ${maxwell.label}`, color, stroke: DASHED, points: maxwellCurve(speeds[index]) }
      : { ...maxwell, points: maxwellCurve(speeds[index]) },
    { ...keys[at], points: outlineOf(speeds[index]) }
  ])
  const value = valueAxis(0, highest(curves, 'values'), 0, 'per m/s')
  const time: Axis = valueAxis(0, highest(curves, 'times'), 0, 'm/s')
  const theory = groups.length > 1 ? { ...maxwell, color: themeColor('text-muted') } : maxwell
  return (
    <section className="run-plot" aria-label="Speeds">
      <Header title={`Speeds (${value.unit})`} keys={groups.length > 1 ? [...keys, theory] : [theory]} />
      <LinePlot label="Share of balls against speed" drawing={{ curves, value, time }} />
    </section>
  )
}

export function DisplacementPlot({ statistics: { meanSquaredDisplacements }, groups }: Props) {
  const keys = keysOf(groups)
  const curves = groups.map(({ index }, at) => ({ ...keys[at], points: meanSquaredDisplacements[index] }))
  const value = valueAxis(0, highest(curves, 'values'), 0, 'm²')
  const time = timeAxis(useTimeSpan())
  const unplayed = useStore(runStore, ({ end }) => end === 0)
  return (
    <section className="run-plot" aria-label="Mean squared displacement">
      <Header title={`Mean squared displacement (${value.unit})`} keys={[]} />
      <LinePlot
        label="Mean squared displacement against time"
        drawing={{ curves, value, time }}
        onPick={seek}
      >
        <Playhead min={time.min} max={time.max} />
        {unplayed && <p className="plot-note">Play to measure</p>}
      </LinePlot>
    </section>
  )
}

function Header({ title, keys }: { title: string; keys: readonly Key[] }) {
  return (
    <header>
      <h3>{title}</h3>
      {keys.map(({ label, color, stroke }) => (
        <span key={label} className="legend-key" data-selected>
          <Swatch color={color} stroke={stroke} />
          <span>{label}</span>
        </span>
      ))}
    </header>
  )
}

/** Each bin's top, as two points. */
function outlineOf({ density, binWidth }: SpeedDistribution): Points {
  const corners = { length: 2 * density.length }
  return {
    times: Float64Array.from(corners, (_, i) => Math.ceil(i / 2) * binWidth),
    values: Float64Array.from(corners, (_, i) => density[Math.floor(i / 2)])
  }
}
