import { RotateCcw } from 'lucide-react'
import type { Row } from '../../../experiment/tables/csv'
import { GAS_QUANTITIES, predictions } from '../../../experiment/tables/statistics'
import { withUnitInBrackets } from '../../../experiment/wording'
import type { GasAverages } from '../../../physics/measure/gasMeter'
import type { Statistics } from '../../run/protocol'
import { Button } from '../../ui/Button'
import { Checkbox } from '../../ui/Checkbox'
import { CopyTableButton } from '../../ui/CopyTableButton'
import { formatShort } from '../../numbers/formatNumber'
import { estimateFormat } from '../../numbers/estimateFormat'
import { useDigits, usePlayback, useStore, useWorkspace } from '../../ui/useWorkspace'
import type { ShownGroup } from './StatisticsPlots'

const HINTS: Record<keyof GasAverages, string> = {
  temperature: 'The mean kinetic energy of a ball',
  pressure:
    'From the hits on the arena’s sides, or from the virial in an arena that wraps around. Not measured under gravity or in the open.',
  compressibility: 'The pressure against an ideal gas’s',
  frequency: 'How often one ball hits another',
  freePath: 'How far a ball goes between those hits'
}

interface Column {
  readonly title: string
  readonly values: GasAverages
  readonly measured?: boolean
}

interface Props {
  statistics: Statistics
  groups: readonly ShownGroup[]
  hasKinds: boolean
}

export function AveragesTable({ statistics, groups, hasKinds }: Props) {
  const digits = useDigits()
  const workspace = useWorkspace()
  const { from, to, theory } = statistics
  const suitedSpeed = usePlayback((state) => state.suitedSpeed)
  const { byKind = false } = useStore(workspace.app.watching)
  const columns = columnsOf(statistics, groups)
  return (
    <section className="averages" aria-label="Averages">
      <div tabIndex={0} role="group" aria-label="Table of averages">
        <table aria-label="Averages">
          <thead>
            <tr>
              <td>{theory && `Area fraction ${formatShort(theory.areaFraction)}`}</td>
              {columns.map(({ title }, at) => (
                <th key={at} scope="col">
                  {title}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {GAS_QUANTITIES.map(({ name, label, unit: siUnit }) => {
              const estimates = columns.map(({ values }) => values[name])
              const { unit, format } = estimateFormat(digits, estimates, siUnit)
              return (
                <tr key={name} title={HINTS[name]}>
                  <th scope="row">{withUnitInBrackets({ label, unit })}</th>
                  {columns.map(({ values, measured }, at) => (
                    <td key={at} data-measured={measured}>
                      {values[name] ? format(values[name]) : measured && '—'}
                    </td>
                  ))}
                </tr>
              )
            })}
          </tbody>
        </table>
        <p>
          {to > from
            ? `Averaged from ${digits.time(from, suitedSpeed)} to ${digits.time(to, suitedSpeed)}, ± one standard error.`
            : 'Play to gather averages.'}
        </p>
      </div>
      <footer>
        {hasKinds && (
          <Checkbox
            label="By kind"
            checked={byKind}
            onChange={(on) => workspace.app.watching.set({ byKind: on })}
          />
        )}
        <Button
          label="Restart averages"
          icon={RotateCcw}
          tooltip="Average from the playhead on"
          onPress={() => workspace.statistics.set({ from: workspace.results.state.time })}
        />
        <CopyTableButton rows={() => toRows(columns)} iconOnly />
      </footer>
    </section>
  )
}

function columnsOf({ averages, theory }: Statistics, groups: readonly ShownGroup[]): Column[] {
  if (groups.length > 1)
    return groups.map(({ name, index }) => ({ title: name, values: averages[index], measured: true }))
  return [
    { title: 'Measured', values: averages[0], measured: true },
    ...predictions(theory).map(({ name, values }) => ({ title: name, values }))
  ]
}

const toRows = (columns: readonly Column[]): Row[] => [
  ['Quantity', ...columns.flatMap(({ title, measured }) => (measured ? [title, 'Standard error'] : [title]))],
  ...GAS_QUANTITIES.map(({ name, label, unit }) => [
    withUnitInBrackets({ label, unit }),
    ...columns.flatMap(({ values, measured }) => {
      const { value = '', error = '' } = values[name] ?? {}
      return measured ? [value, error] : [value]
    })
  ])
]
