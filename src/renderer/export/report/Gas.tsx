import { GAS_QUANTITIES, namedAverages } from '../../../experiment/tables/statistics'
import { THIN } from '../../charts/strokes'
import { estimateFormat } from '../../numbers/estimateFormat'
import { speedDrawing, SPEEDS_LABEL } from '../../panels/statistics/speedDrawing'
import { formatShort } from '../../numbers/formatNumber'
import { useDigits } from '../../ui/useWorkspace'
import type { Findings } from '../worker/findings'
import { PlotFigure } from './Figure'
import { Table, textColumn } from './Table'

export function Gas({ gas }: { gas: NonNullable<Findings['gas']> }) {
  const digits = useDigits()
  const rows = namedAverages(gas, gas.groups)
  const columns = GAS_QUANTITIES.map(({ name, label, unit: siUnit }) => {
    const estimates = rows.map(({ values }) => values[name])
    const { unit, format } = estimateFormat(digits, estimates, siUnit)
    const cells = estimates.map((estimate) => estimate && format(estimate))
    return estimates.some(Boolean) && { title: label, unit, cells }
  })
  const look = { label: gas.groups[0], color: 'text', stroke: THIN }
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
