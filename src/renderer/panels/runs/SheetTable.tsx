import { useEffect, useMemo, useRef, type CSSProperties } from 'react'
import type { LabRun } from '../../../experiment/lab/records'
import type { Sheet, SheetColumn } from '../../../experiment/lab/sheet'
import { withUnitInBrackets } from '../../../experiment/wording'
import type { Digits } from '../../numbers/digits'
import { useDigits, useSimpleView } from '../../ui/useWorkspace'
import { cellFormat } from '../../numbers/cellFormat'
import { CollisionChooser, RunActions, RunName } from './RunCells'
import './SheetTable.css'

/** Neighbouring columns of one quantity share a heading, a unit and a number of decimals. */
function groupsOf(digits: Digits, columns: readonly SheetColumn[]) {
  const groups: SheetColumn[][] = []
  for (const column of columns) {
    const [last] = groups.at(-1) ?? []
    if (last?.label === column.label && last.differed === column.differed) groups.at(-1)!.push(column)
    else groups.push([column])
  }
  return groups.map((members) => {
    const [{ id, label, unit: siUnit, differed }] = members
    const { unit, format } = cellFormat(
      digits,
      members.flatMap(({ values }) => values),
      siUnit,
      differed
    )
    const hasParts = members.some(({ part }) => part)
    return {
      id,
      heading: withUnitInBrackets({ label, unit }),
      differed: differed || undefined,
      hasParts,
      members,
      format
    }
  })
}

/** A graph leaves room for only a few columns, so its own come first, after what differed between the trials. */
function graphedFirst(groups: ReturnType<typeof groupsOf>, graphed: readonly SheetColumn[]) {
  const leads = ({ differed, members }: (typeof groups)[number]) =>
    differed || members.some(({ id }) => graphed.some((axis) => axis.id === id))
  return [...groups.filter(leads), ...groups.filter((group) => !leads(group))]
}

interface Props {
  runs: readonly LabRun[]
  sheet: Sheet
  /** The columns that the graph beside it plots, if there is one. */
  graphed: readonly SheetColumn[]
}

export function SheetTable({ runs, sheet, graphed }: Props) {
  const digits = useDigits()
  const groups = graphedFirst(
    useMemo(() => groupsOf(digits, sheet.columns), [digits, sheet]),
    graphed
  )
  const simple = useSimpleView()
  const scroller = useRef<HTMLDivElement>(null)
  const known = useRef(0)
  const longest = Math.max(...runs.map(({ name }) => name.length))
  const nameWidth = { '--name-width': `${Math.min(Math.max(longest, 7), 20) + 2}ch` } as CSSProperties
  useEffect(() => {
    if (runs.length > known.current) scroller.current!.scrollTop = scroller.current!.scrollHeight
    known.current = runs.length
  }, [runs.length])

  return (
    <div ref={scroller} className="results-table lab-sheet" style={nameWidth}>
      <table aria-label="Lab sheet">
        <thead>
          <tr>
            <th rowSpan={2} className="run-name">
              Run
            </th>
            {groups.map(({ id, heading, differed, hasParts, members }) => (
              <th
                key={id}
                colSpan={members.length}
                rowSpan={hasParts ? 1 : 2}
                data-differed={differed}
                data-first
                style={{ '--letters': heading.length } as CSSProperties}
              >
                {heading}
              </th>
            ))}
            {!simple && (
              <th rowSpan={2} className="run-collision" data-first>
                Collision
              </th>
            )}
            <th rowSpan={2} className="run-actions">
              <span className="unseen">Actions</span>
            </th>
          </tr>
          <tr>
            {groups.flatMap(({ hasParts, members, differed }) =>
              (hasParts ? members : []).map(({ id, part }, at) => (
                <th key={id} data-differed={differed} data-first={at === 0 || undefined} title={part}>
                  {part}
                </th>
              ))
            )}
          </tr>
        </thead>
        <tbody>
          {runs.map((run, row) => (
            <tr key={row}>
              <th scope="row" className="run-name">
                <RunName run={run} />
              </th>
              {groups.flatMap(({ members, format, differed }) =>
                members.map(({ id, values }, at) => (
                  <td key={id} data-differed={differed} data-first={at === 0 || undefined}>
                    {format(values[row])}
                  </td>
                ))
              )}
              {!simple && (
                <td className="run-collision" data-first>
                  <CollisionChooser run={sheet.rows[row].trial} read={sheet.rows[row].collision} />
                </td>
              )}
              <td className="run-actions">
                <RunActions run={sheet.rows[row].trial} />
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  )
}
