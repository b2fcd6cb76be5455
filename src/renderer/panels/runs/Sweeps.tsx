import { ArchiveRestore, Trash2 } from 'lucide-react'
import { memo } from 'react'
import type { Sweep } from '../../../experiment/lab/records'
import { unseal } from '../../../experiment/lab/sealed'
import { reasonsByValue, sweepTable } from '../../../experiment/lab/tables'
import { withUnitInBrackets } from '../../../experiment/wording'
import { LinePlot } from '../../charts/LinePlot'
import { sweepGraph, sweepOptions } from '../../charts/graphs'
import { restore } from '../../lab/sheetEdits'
import { Button } from '../../ui/Button'
import { CopyTableButton } from '../../ui/CopyTableButton'
import { Select } from '../../ui/Select'
import { useDigits, useExperiment, useSimpleView, useStore, useWorkspace } from '../../ui/useWorkspace'
import { cellFormat } from '../../numbers/cellFormat'
import { SweepForm } from './SweepForm'
import './Sweeps.css'

export function Sweeps() {
  const workspace = useWorkspace()
  const sweeps = useExperiment((experiment) => experiment.sweeps)
  const simple = useSimpleView()
  const index = Math.min(
    useStore(workspace.sweeping.view, ({ shown }) => shown),
    sweeps.length - 1
  )
  const sweep = index < 0 ? undefined : unseal(sweeps[index])
  return (
    <>
      <div className="runs-body">
        {!simple && <SweepForm />}
        {sweep ? (
          <>
            <SweepGraph sweep={sweep} />
            <SweepTable sweep={sweep} />
          </>
        ) : (
          <p className="results-empty">
            A sweep runs this set-up for each of a range of values, and plots a result against them.
          </p>
        )}
      </div>
      <footer>
        {sweep && (
          <>
            <Select
              label="Sweep"
              options={sweepOptions(sweeps.map(unseal))}
              value={String(index)}
              onChange={(at) => workspace.sweeping.view.set({ shown: Number(at) })}
            />
            <p>{sweep.gaps.length > 0 && `${sweep.gaps.length} without a result`}</p>
            <Button
              label="Restore its set-up"
              icon={ArchiveRestore}
              iconOnly
              onPress={() => restore(workspace, sweep.setup)}
            />
            <Button
              label="Delete sweep"
              icon={Trash2}
              iconOnly
              onPress={() => workspace.sweeping.delete(sweeps[index])}
            />
            <CopyTableButton rows={() => sweepTable(sweep)} />
          </>
        )}
      </footer>
    </>
  )
}

function SweepGraph({ sweep }: { sweep: Sweep }) {
  const { title, drawing } = sweepGraph(sweep)
  const result = withUnitInBrackets({
    label: sweep.results.map(({ label }) => label).join('; '),
    unit: drawing.y.unit.trim()
  })
  return (
    <section className="runs-graph sweep-graph" aria-label="Graph">
      <h3 title={title}>
        {result} <span>against {sweep.varied.label}</span>
      </h3>
      <LinePlot label={title} drawing={drawing} />
    </section>
  )
}

const SweepTable = memo(function SweepTable({ sweep: { varied, results, gaps } }: { sweep: Sweep }) {
  const digits = useDigits()
  const reasons = reasonsByValue(gaps)
  const columns = [varied, ...results].map((column) => ({
    ...column,
    ...cellFormat(digits, column.values, column.unit, column === varied)
  }))
  return (
    <div className="results-table sweep-table" tabIndex={0} role="group" aria-label="Readings">
      <table aria-label="Sweep">
        <thead>
          <tr>
            {columns.map((column, at) => (
              <th key={at}>{withUnitInBrackets(column)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {varied.values.map((value, row) => (
            <tr key={row}>
              {columns.map(({ values, format }, at) =>
                values[row] === null ? (
                  <td key={at} className="sweep-gap">
                    {reasons.get(value)}
                  </td>
                ) : (
                  <td key={at}>{format(values[row])}</td>
                )
              )}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
})
