import { ArchiveRestore, Trash2 } from 'lucide-react'
import { memo, useMemo } from 'react'
import type { Sweep } from '../../../experiment/lab/records'
import { unseal } from '../../../experiment/lab/sealed'
import { sweepSheet } from '../../../experiment/lab/sweepSheet'
import { reasonsByValue, sweepTable } from '../../../experiment/lab/tables'
import { hasUnsure, type Table } from '../../../experiment/analysis/analysis'
import { joinRemarks } from '../../../experiment/wording'
import { sweepAxes, sweepGraph, sweepOptions } from '../../charts/graphs'
import { restore } from '../../lab/sheetEdits'
import { UNSURE_MEANS } from '../../numbers/unsure'
import { Button } from '../../ui/Button'
import { CopyTableButton } from '../../ui/CopyTableButton'
import { Select } from '../../ui/Select'
import { useExperiment, useSimpleView, useStore, useUnits, useWorkspace } from '../../ui/useWorkspace'
import { AddColumnButton } from './ColumnDialog'
import { DataTable } from './DataTable'
import { SweepForm } from './SweepForm'
import { TableGraph } from './TableGraph'
import './Sweeps.css'

export function Sweeps() {
  const workspace = useWorkspace()
  const sweeps = useExperiment((experiment) => experiment.sweeps)
  const simple = useSimpleView()
  const { ySign } = useUnits()
  const index = Math.min(
    useStore(workspace.sweeping.view, ({ shown }) => shown),
    sweeps.length - 1
  )
  const sweep = index < 0 ? undefined : unseal(sweeps[index])
  const table = useMemo(() => sweep && sweepSheet(sweep, ySign), [sweep, ySign])
  return (
    <>
      <div className="runs-body">
        {!simple && <SweepForm />}
        {sweep && table ? (
          <SweepWork key={index} {...{ sweep, table, index }} />
        ) : (
          <p className="results-empty">
            A sweep runs this set-up for each of a range of values, and plots a result against them.
          </p>
        )}
      </div>
      <footer>
        {sweep && table && (
          <>
            <Select
              label="Sweep"
              options={sweepOptions(sweeps.map(unseal))}
              value={String(index)}
              onChange={(at) => workspace.sweeping.view.set({ shown: Number(at) })}
            />
            <p className="one-line">{statusOf(sweep)}</p>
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
            <AddColumnButton table={table} place={index} />
            <CopyTableButton rows={() => sweepTable(sweep)} />
          </>
        )}
      </footer>
    </>
  )
}

const statusOf = ({ gaps, results }: Sweep) =>
  joinRemarks(gaps.length > 0 && `${gaps.length} without a result`, hasUnsure(results) && UNSURE_MEANS)

type WorkProps = { sweep: Sweep; table: Table; index: number }

const SweepWork = memo(function SweepWork({ sweep, table, index }: WorkProps) {
  const units = useUnits()
  const { analysis = {}, varied, gaps } = sweep
  const axes = sweepAxes(table, analysis)
  const reasons = reasonsByValue(gaps)
  const notes = {
    head: (
      <th className="sweep-gap" rowSpan={2} data-first>
        Note
      </th>
    ),
    cell: (row: number) => (
      <td className="sweep-gap" data-first>
        {reasons.get(varied.values[row])}
      </td>
    )
  }
  return (
    <>
      <TableGraph {...{ table, analysis, axes }} place={index} plot={sweepGraph(table, analysis, units)} />
      <div className="results-table data-table sweep-table" tabIndex={0} role="group" aria-label="Readings">
        <DataTable
          label="Sweep"
          table={table}
          place={index}
          graphed={axes}
          rowAt={(row) => ({ name: `row ${row + 1}`, row: row + 1 })}
          trail={gaps.length > 0 ? notes : undefined}
        />
      </div>
    </>
  )
})
