import { plotChoices } from '../../../experiment/analysis/edits'
import type { Experiment } from '../../../experiment/experiment'
import { USUAL_BINS } from '../../../experiment/recording/lines/gasShapes'
import { labelIn } from '../../../experiment/shownUnits'
import { GAS_QUANTITIES, namedAverages } from '../../../experiment/tables/statistics'
import { traitsOf } from '../../../experiment/traits'
import { THIN } from '../../charts/strokes'
import { estimateFormat } from '../../numbers/estimateFormat'
import { formatShort } from '../../numbers/formatNumber'
import { unsureNote } from '../../numbers/unsure'
import { GAS_PLOTS, gasPlot, type GasPlotName } from '../../panels/statistics/drawings'
import { useDigits, useWorkspace } from '../../ui/useWorkspace'
import type { Findings } from '../worker/findings'
import { PlotFigure } from './Figure'
import { Table, textColumn } from './Table'

export function Gas({ gas, experiment }: { gas: NonNullable<Findings['gas']>; experiment: Experiment }) {
  const digits = useDigits()
  const { bins = USUAL_BINS } = useWorkspace().app.watching.state
  const groups = namedAverages(gas, experiment)
  // A row for each quantity, since they are more than the groups.
  const rows = GAS_QUANTITIES.flatMap(({ name, label, unit: siUnit }) => {
    const estimates = groups.map(({ values }) => values[name])
    const { unit, format } = estimateFormat(digits, estimates, siUnit)
    const cells = estimates.map((estimate) => estimate && format(estimate))
    return estimates.some(Boolean) ? { title: labelIn(label, unit) + (unit && ` (${unit})`), cells } : []
  })
  const look = { label: groups[0].name, color: 'text', stroke: THIN, index: 0 }
  const source = { statistics: gas, groups: [look], units: digits.units, bins, span: gas.to }
  const usual = ['meanSpeeds', traitsOf(experiment).gravity ? 'density' : 'correlation']
  const plots = (Object.keys(GAS_PLOTS) as GasPlotName[]).filter(
    (name) => usual.includes(name) || plotChoices(experiment, gasPlot(name).label)
  )
  const fraction = gas.theory
    ? ` The balls cover ${formatShort(100 * gas.theory.areaFraction)}% of the area.`
    : ''
  return (
    <section>
      <h2>Statistics</h2>
      <Table
        caption={`Averages from ${digits.givenQuantity(gas.from, 's')} on, ± one standard error${unsureNote(groups)}.${fraction}`}
        columns={[
          textColumn('Quantity', rows, ({ title }) => title),
          ...groups.map(({ name }, at) => ({ title: name, cells: rows.map(({ cells }) => cells[at]) }))
        ]}
      />
      {plots.map(gasPlot).map(({ label, draw }) => {
        const drawing = draw(source)
        return drawing.curves.length > 0 && <PlotFigure key={label} plot={{ label, drawing }} />
      })}
    </section>
  )
}
