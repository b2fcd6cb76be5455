import { maxwellCurve } from '../../../experiment/recording/maxwell'
import { GAS_QUANTITIES, namedAverages } from '../../../experiment/tables/statistics'
import type { SpeedDistribution } from '../../../physics/measure/speedDistribution'
import { valueAxis } from '../../charts/axes'
import type { Drawing } from '../../charts/lineChart'
import { columnFormat } from '../../panels/results/columnFormat'
import { DASHED } from '../../charts/strokes'
import { formatShort } from '../../ui/numbers/formatNumber'
import { themeColor } from '../../ui/theme'
import type { Findings } from '../worker/findings'
import { PlotFigure } from './Figure'
import { Table, textColumn } from './Table'

export function Gas({ gas }: { gas: NonNullable<Findings['gas']> }) {
  const rows = namedAverages(gas, gas.groups)
  const columns = GAS_QUANTITIES.map(({ name, label, unit: siUnit }) => {
    const estimates = rows.map(({ values }) => values[name])
    const { unit, format } = columnFormat(
      estimates.map((estimate) => estimate?.value ?? 0),
      0,
      siUnit
    )
    const cells = estimates.map((estimate) => {
      if (!estimate) return ''
      const { value, error = 0 } = estimate
      return error > 1e-9 * value ? `${format(value)} ± ${format(error)}` : format(value)
    })
    return estimates.some(Boolean) && { title: label, unit, cells }
  })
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
      <PlotFigure
        plot={{
          label: 'Share of balls against speed',
          drawing: speedDrawing(gas.speeds[0]),
          remark: 'At the end of the run.'
        }}
      />
    </section>
  )
}

function speedDrawing(speeds: SpeedDistribution): Drawing {
  const { density, binWidth } = speeds
  const expected = maxwellCurve(speeds)
  const measured = { times: density.map((_, bin) => (bin + 0.5) * binWidth), values: density }
  return {
    curves: [
      {
        label: 'All balls',
        color: themeColor('text'),
        stroke: { width: 0, dash: [] },
        dots: true,
        points: measured
      },
      { label: 'Maxwell–Boltzmann', color: themeColor('accent-text'), stroke: DASHED, points: expected }
    ],
    time: valueAxis(0, density.length * binWidth, 0, 'm/s'),
    value: valueAxis(0, Math.max(...density, ...expected.values), 0, 'per m/s')
  }
}
