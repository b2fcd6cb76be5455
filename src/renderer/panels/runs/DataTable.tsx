import { useMemo, useState, type CSSProperties, type ReactNode } from 'react'
import { isNumeric, type Column, type Table } from '../../../experiment/analysis/analysis'
import type { Address, Place } from '../../../experiment/analysis/edits'
import { withUnitInBrackets } from '../../../experiment/wording'
import { columnCells } from '../../numbers/columnCells'
import type { Digits } from '../../numbers/digits'
import { useDigits } from '../../ui/useWorkspace'
import { ColumnMenu } from './ColumnMenu'
import { TypedCell } from './TypedCell'
import './DataTable.css'

interface Props {
  label: string
  table: Table
  place: Place
  /** The columns that the graph beside it plots, if there is one. */
  graphed: readonly Column[]
  /** What a row is called, and where a value that is typed in it is kept. */
  rowAt(row: number): { name: string } & Omit<Address, 'column'>
  /** Cells that stand before and after the numbers: in the heading, and in each row. */
  lead?: { head: ReactNode; cell(row: number): ReactNode }
  trail?: { head: ReactNode; cell(row: number): ReactNode }
}

/** Neighbouring columns of one quantity share a heading, a unit and a number of decimals. */
function groupsOf(digits: Digits, columns: readonly Column[], isTypedInto: (column: Column) => boolean) {
  const groups: Column[][] = []
  for (const column of columns) {
    const [last] = groups.at(-1) ?? []
    if (column.part && last?.label === column.label && last.differed === column.differed)
      groups.at(-1)!.push(column)
    else groups.push([column])
  }
  return groups.map((members) => {
    const [{ id, label, whose, differed }] = members
    const { unit, cell } = columnCells(digits, members, differed, members.some(isTypedInto))
    const heading = withUnitInBrackets({ label: whose ? `${label}, ${whose}` : label, unit })
    return {
      id,
      heading,
      differed: differed || undefined,
      hasParts: members.some(({ part }) => part),
      members,
      cell
    }
  })
}

/** The lab sheet's or a sweep's numbers. Each heading has a menu, and any column can be typed into. */
export function DataTable({ label, table, place, graphed, rowAt, lead, trail }: Props) {
  const digits = useDigits()
  const [opened, setOpened] = useState<readonly string[]>([])
  const { all, isTypedInto } = useMemo(() => {
    const isTypedInto = ({ id, typed, added }: Column) =>
      Boolean(opened.includes(id) || typed || (added && added.formula === undefined))
    return { isTypedInto, all: groupsOf(digits, table.columns, isTypedInto) }
  }, [digits, table, opened])
  // There is room for only a few columns. After what was varied come the user's own, and those of the graph.
  const rank = ({ differed, members }: (typeof all)[number]) =>
    differed
      ? 0
      : members.some(({ id, added }) => (added && lead) || graphed.some((axis) => axis.id === id))
        ? 1
        : 2
  const groups = all.toSorted((a, b) => rank(a) - rank(b))
  const heading = (column: Column, text: string) =>
    isNumeric(column) ? (
      <ColumnMenu
        {...{ column, table, place, text }}
        isTypedInto={isTypedInto(column)}
        onType={(on) => setOpened(on ? [...opened, column.id] : opened.filter((id) => id !== column.id))}
      />
    ) : (
      text
    )

  return (
    <table aria-label={label}>
      <thead>
        <tr>
          {lead?.head}
          {groups.map((group) => (
            <th
              key={group.id}
              colSpan={group.members.length}
              rowSpan={group.hasParts ? 1 : 2}
              data-differed={group.differed}
              data-first
              style={{ '--letters': group.heading.length } as CSSProperties}
            >
              {group.hasParts ? group.heading : heading(group.members[0], group.heading)}
            </th>
          ))}
          {trail?.head}
        </tr>
        <tr>
          {groups.flatMap(({ hasParts, members, differed }) =>
            (hasParts ? members : []).map((column, at) => (
              <th
                key={column.id}
                data-differed={differed}
                data-first={at === 0 || undefined}
                title={column.part}
              >
                {heading(column, column.part)}
              </th>
            ))
          )}
        </tr>
      </thead>
      <tbody>
        {Array.from({ length: table.rowCount }, (_, row) => (
          <tr key={row}>
            {lead?.cell(row)}
            {groups.flatMap(({ members, cell, differed }) =>
              members.map((column, at) => (
                <td key={column.id} data-differed={differed} data-first={at === 0 || undefined}>
                  {isTypedInto(column) && row < MOST_TYPED_ROWS ? (
                    <TypedCell {...{ column, place, row }} own={cell(column, row)} at={rowAt(row)} />
                  ) : (
                    cell(column, row)
                  )}
                </td>
              ))
            )}
            {trail?.cell(row)}
          </tr>
        ))}
      </tbody>
    </table>
  )
}

/** A long sweep would need more fields than a window can draw. */
const MOST_TYPED_ROWS = 1000
