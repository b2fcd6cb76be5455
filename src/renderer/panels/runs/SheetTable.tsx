import { useEffect, useRef, type CSSProperties } from 'react'
import type { Column } from '../../../experiment/analysis/analysis'
import type { LabRun } from '../../../experiment/lab/records'
import { rowName, type Sheet } from '../../../experiment/lab/sheet'
import { listedFew } from '../../../experiment/wording'
import { useSimpleView } from '../../ui/useWorkspace'
import { DataTable } from './DataTable'
import { CollisionChooser, RunActions, RunName } from './RunCells'
import './SheetTable.css'

interface Props {
  runs: readonly LabRun[]
  sheet: Sheet
  graphed: readonly Column[]
}

export function SheetTable({ runs, sheet, graphed }: Props) {
  const { rows } = sheet
  const hasChooser = !useSimpleView() && sheet.readsCollisions
  const scroller = useRef<HTMLDivElement>(null)
  const known = useRef(0)
  const longest = Math.max(...runs.map(({ name }) => name.length))
  const nameWidth = { '--name-width': `${Math.min(Math.max(longest, 7), 20) + 2}ch` } as CSSProperties
  useEffect(() => {
    if (runs.length > known.current) scroller.current!.scrollTop = scroller.current!.scrollHeight
    known.current = runs.length
  }, [runs.length])

  const lead = {
    head: (
      <th rowSpan={2} className="run-name">
        Run
      </th>
    ),
    cell(row: number) {
      const { trial, number, lane } = rows[row]
      return (
        <th scope="row" className="run-name">
          <div>
            {number === 1 && <RunName run={runs.find(({ name }) => name === trial.name)!} />}
            {lane && <span title={listedFew(lane, String)}>lane {number}</span>}
          </div>
        </th>
      )
    }
  }
  const trail = {
    head: (
      <>
        {hasChooser && (
          <th rowSpan={2} className="run-collision" data-first>
            Collision
          </th>
        )}
        <th rowSpan={2} className="run-actions">
          <span className="unseen">Actions</span>
        </th>
      </>
    ),
    cell: (row: number) => (
      <>
        {hasChooser && (
          <td className="run-collision" data-first>
            <CollisionChooser row={rows[row]} />
          </td>
        )}
        <td className="run-actions">{rows[row].number === 1 && <RunActions run={rows[row].trial} />}</td>
      </>
    )
  }
  const rowAt = (row: number) => ({
    name: rowName(rows[row]),
    run: rows[row].trial.name,
    row: rows[row].number
  })
  return (
    <div ref={scroller} className="results-table data-table lab-sheet" style={nameWidth}>
      <DataTable label="Lab sheet" table={sheet} place="sheet" {...{ graphed, rowAt, lead, trail }} />
    </div>
  )
}
