import { ChevronDown } from 'lucide-react'
import { BIN_CHOICES, USUAL_BINS } from '../../../experiment/recording/lines/gasShapes'
import { LegendKey } from '../../charts/LegendKey'
import { LinePlot } from '../../charts/LinePlot'
import { ballStroke, twinsBefore } from '../../charts/strokes'
import { estimateFormat } from '../../numbers/estimateFormat'
import type { Statistics } from '../../run/protocol'
import { Button } from '../../ui/Button'
import { Menu } from '../../ui/Menu'
import { useDigits, useResults, useStore, useWorkspace } from '../../ui/useWorkspace'
import { PlotMenu } from '../plots/PlotMenu'
import { Playhead } from '../plots/RunPlot'
import { useTimeSpan } from '../results/useTimeSpan'
import { GAS_PLOTS, gasPlot, type GasPlotName } from './drawings'

export interface ShownGroup {
  /** Into the statistics' lists. */
  readonly index: number
  readonly name: string
  readonly color: string
}

interface Props {
  statistics: Statistics
  groups: readonly ShownGroup[]
  plot: GasPlotName
  choose(plot: GasPlotName): void
}

/** One plot of the gas. Its title chooses which. */
export function StatisticsPlot({ statistics, groups, plot, choose }: Props) {
  const { run, app } = useWorkspace()
  const digits = useDigits()
  const { bins = USUAL_BINS } = useStore(app.watching)
  const unplayed = useResults(({ end }) => end === 0)
  const { title, label, draw, theory } = gasPlot(plot)
  const colors = groups.map(({ color }) => color)
  const looks = groups.map(({ name, color, index }, at) => {
    return { label: name, color, index, stroke: ballStroke(twinsBefore(colors, at), false) }
  })
  const drawing = draw({ statistics, groups: looks, units: digits.units, bins, span: useTimeSpan() })
  const keys = [
    ...(looks.length > 1 && plot !== 'correlation' ? looks : []),
    ...(theory ? [theory(looks.length)] : [])
  ]
  const plots = (Object.keys(GAS_PLOTS) as GasPlotName[]).map((name) => ({
    id: `statistics-${name}`,
    label: GAS_PLOTS[name].title,
    checked: () => name === plot,
    run: () => choose(name)
  }))
  const binnings = BIN_CHOICES.map((count) => ({
    id: `bins-${count}`,
    label: `${count} bins`,
    checked: () => count === bins,
    run: () => app.watching.set({ bins: count })
  }))
  const contact = plot === 'correlation' && statistics.correlation?.contact
  const isTimed = plot === 'displacement'
  return (
    <section className="run-plot" aria-label={title}>
      <header>
        <PlotMenu title={title} unit={drawing.y.unit} plots={plots} />
        {plot === 'meanSpeeds' && (
          <Menu label="Bins" sections={[binnings]}>
            <Button label={`${bins} bins`} icon={ChevronDown} className="plot-menu" />
          </Menu>
        )}
        {keys.map(({ label, color, stroke }) => (
          <LegendKey key={label} {...{ label, color, stroke }} />
        ))}
        {contact && <p>At contact {estimateFormat(digits, [contact], '').format(contact)}</p>}
      </header>
      <LinePlot label={label} drawing={drawing} onPick={isTimed ? run.seek : undefined}>
        {isTimed && <Playhead min={drawing.x.min} max={drawing.x.max} />}
        {isTimed && unplayed && <p className="plot-note">Play to measure</p>}
        {drawing.curves.length === 0 && <p className="plot-note">No ball is far enough from the edges</p>}
      </LinePlot>
    </section>
  )
}
