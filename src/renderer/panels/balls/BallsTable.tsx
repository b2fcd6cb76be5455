import { useEffect, useId, useState, type KeyboardEvent } from 'react'
import { useStore } from 'zustand'
import { only, toggled } from '../../../experiment/edits/objects'
import { currentSelection, select, selectionStore } from '../../state/selection'
import { ballColor } from '../../ui/ballColor'
import { Dot } from '../../ui/Dot'
import { themeStore } from '../../ui/theme'
import type { BallSheet } from './ballSheet'
import { CellEditor } from './CellEditor'
import { ROW_HEIGHT, useRowWindow } from './useRowWindow'

const clamp = (value: number, count: number) => Math.max(0, Math.min(value, count - 1))

/** Worked like a spreadsheet: arrows move, typing edits. The row of the cursor is the selected ball. */
export function BallsTable({ sheet }: { sheet: BallSheet }) {
  useStore(themeStore)
  const { experiment, columns } = sheet
  const count = experiment.balls.length
  const selected = useStore(selectionStore, (selection) => selection.balls)
  const { box, first, end, onScroll, rowsInView, scrollToRow } = useRowWindow(count)
  const [wanted, setWanted] = useState({ row: 0, column: 0 })
  const [editing, setEditing] = useState<{ typed?: string }>()
  const cursorId = useId()
  const row = clamp(selected.size === 1 ? [...selected][0] : wanted.row, count)
  const column = clamp(wanted.column, columns.length)
  const write = sheet.isEditable ? columns[column].write : undefined

  // eslint-disable-next-line react-hooks/exhaustive-deps -- Only a move of the cursor scrolls the table.
  useEffect(() => scrollToRow(row), [row])
  useEffect(() => document.getElementById(cursorId)?.scrollIntoView({ block: 'nearest' }), [column, cursorId])

  function moveTo(toRow: number, toColumn: number, addToSelection = false) {
    const ball = { list: 'balls', index: clamp(toRow, count) } as const
    setWanted({ row: ball.index, column: clamp(toColumn, columns.length) })
    select(addToSelection ? toggled(currentSelection(), ball) : only(ball))
    scrollToRow(ball.index)
  }

  function beginEdit(typed?: string) {
    if (!write) return
    scrollToRow(row)
    setEditing({ typed })
  }

  function endEdit(move?: readonly [number, number]) {
    setEditing(undefined)
    if (!move) return
    box.current!.querySelector('table')!.focus({ preventScroll: true })
    moveTo(row + move[0], column + move[1])
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key, ctrlKey, metaKey } = event
    const page = Math.floor(rowsInView())
    const rows: Record<string, number> = {
      ArrowUp: -1,
      ArrowDown: 1,
      PageUp: -page,
      PageDown: page,
      Home: -count,
      End: count
    }
    const across: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 }
    if (key in rows || key in across) moveTo(row + (rows[key] ?? 0), column + (across[key] ?? 0))
    else if (key === 'Enter' || key === 'F2') beginEdit()
    else if (key.length === 1 && !ctrlKey && !metaKey) beginEdit(key)
    else return
    event.preventDefault()
  }

  function cell(index: number, place: number, text: string) {
    const isCursor = index === row && place === column
    const { label, write: isTyped } = columns[place]
    return (
      <td
        key={label}
        role={place === 0 ? 'rowheader' : 'gridcell'}
        id={isCursor ? cursorId : undefined}
        data-cursor={isCursor || undefined}
        aria-readonly={!(sheet.isEditable && isTyped)}
        title={text.length > 8 ? text : undefined}
        onClick={({ shiftKey }) => !(isCursor && editing) && moveTo(index, place, shiftKey)}
        onDoubleClick={() => beginEdit()}
      >
        {place === 0 && <Dot color={ballColor(experiment, index)} />}
        {text}
        {isCursor && editing && write && (
          <CellEditor
            label={`${label} of ${experiment.balls[index].name}`}
            text={sheet.exact(index, columns[place])}
            typed={editing.typed}
            onCommit={(text) => write(index, text)}
            onClose={endEdit}
          />
        )}
      </td>
    )
  }

  const gap = (rows: number) => rows > 0 && <tr aria-hidden style={{ height: rows * ROW_HEIGHT }} />
  return (
    <div className="balls-table" ref={box} onScroll={onScroll}>
      <table
        role="grid"
        aria-label="Balls"
        aria-rowcount={count + 2}
        aria-multiselectable
        aria-activedescendant={row >= first && row < end ? cursorId : undefined}
        tabIndex={0}
        data-editable={sheet.isEditable}
        onKeyDown={onKeyDown}
      >
        <thead>
          <tr aria-rowindex={1}>
            {columns.map(({ label, unit }) => (
              <th key={label} scope="col">
                {label} <small>{unit}</small>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {gap(first)}
          {Array.from({ length: end - first }, (_, k) => first + k).map((index) => (
            <tr key={index} aria-rowindex={index + 2} aria-selected={selected.has(index)}>
              {sheet.row(index).map((text, place) => cell(index, place, text))}
            </tr>
          ))}
          {gap(count - end)}
        </tbody>
        <tfoot>
          <tr aria-rowindex={count + 2}>
            <th scope="row">Total</th>
            {sheet.totals.slice(1).map((text, place) => (
              <td key={place}>{text}</td>
            ))}
          </tr>
        </tfoot>
      </table>
    </div>
  )
}
