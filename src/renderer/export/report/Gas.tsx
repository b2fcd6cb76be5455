import { GAS_QUANTITIES, namedAverages } from '../../../experiment/tables/statistics'
import { THIN } from '../../charts/strokes'
import { estimateFormat } from '../../panels/statistics/estimateFormat'
import { speedDrawing, SPEEDS_LABEL } from '../../panels/statistics/speedDrawing'
import { formatShort } from '../../ui/numbers/formatNumber'
import { themeColor } from '../../ui/theme'
import type { Findings } from '../worker/findings'
import { PlotFigure } from './Figure'
import { Table, textColumn } from './Table'

export function Gas({ gas }: { gas: NonNullable<Findings['gas']> }) {
  const rows = namedAverages(gas, gas.groups)
  const columns = GAS_QUANTITIES.map(({ name, label, unit: siUnit }) => {
    const estimates = rows.map(({ values }) => values[name])
    const { unit, format } = estimateFormat(estimates, siUnit)
    const cells = estimates.map((estimate) => estimate && format(estimate))
    return estimates.some(Boolean) && { title: label, unit, cells }
  })
  const look = { label: gas.groups[0], color: themeColor('text'), stroke: THIN }
  const drawing = speedDrawing([{ look, speeds: gas.speeds[0] }])
  const fraction = gas.theory
    ? ` The balls cover ${formatShort(100 * gas.theory.areaFraction)}% of the area.`
    : ''
  return (
    <section>
      <h2>Statistics</h2>
      <Table
        caption={`Averages over the whole run, ± one standard error.${fraction}`}
        columns={[
          textColumn(
            'Group',
            rows.map(({ name }) => name)
          ),
          ...columns
        ]}
      />
      <PlotFigure plot={{ label: SPEEDS_LABEL, drawing, remark: 'At the end of the run.' }} />
    </section>
  )
}
