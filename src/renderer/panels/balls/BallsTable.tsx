import { useEffect, useId, useRef, useState, type KeyboardEvent, type MouseEvent } from 'react'
import { matchesAccelerator } from '../../commands/accelerators'
import { runCommand } from '../../commands/table'
import { ballColor } from '../../state/colors'
import { Dot } from '../../ui/Dot'
import { useWorkspace } from '../../ui/useWorkspace'
import type { BallSheet } from './ballSheet'
import { cellCommands } from './cellCommands'
import { CellEditor } from './CellEditor'
import { useCellRange, type Cell } from './useCellRange'
import { useRowWindow } from './useRowWindow'

interface Props {
  sheet: BallSheet
  /** For a copy that has had to wait for an edit. */
  sheetNow(): BallSheet
}

interface Editing {
  readonly cell: Cell
  readonly firstKey?: string
  /** A row means another ball once this changes. */
  readonly count: number
}

/** The rows and columns that a key moves by. With Ctrl, an arrow goes to the table's edge. */
function stepOf({ key, ctrlKey, metaKey }: KeyboardEvent, page: number): Cell | undefined {
  const isFar = ctrlKey || metaKey
  const [one, all] = [isFar ? Infinity : 1, isFar ? Infinity : 0]
  const steps: Record<string, Cell> = {
    ArrowUp: [-one, 0],
    ArrowDown: [one, 0],
    ArrowLeft: [0, -one],
    ArrowRight: [0, one],
    PageUp: [-page, 0],
    PageDown: [page, 0],
    Home: [-Infinity, -all],
    End: [Infinity, all]
  }
  return steps[key]
}

/** Worked like a spreadsheet: arrows move, typing edits, and Shift or a drag selects a block of cells. */
export function BallsTable({ sheet, sheetNow }: Props) {
  const workspace = useWorkspace()
  const { experiment, columns, isEditable } = sheet
  const count = experiment.balls.length
  const { box, rowHeight, first, end, onScroll, rowsInView, scrollToRow } = useRowWindow(count)
  const { cursor, corner, block, selected, span, toggleBall } = useCellRange(count, columns.length)
  const [row, column] = cursor
  const [begun, setEditing] = useState<Editing>()
  const editing = begun?.count === count && isEditable ? begun : undefined
  if (begun && !editing) setEditing(undefined)
  const [reasonBox, setReasonBox] = useState<HTMLElement | null>(null)
  /** Enter goes back to the column where a run of Tabs began. */
  const tabbedFrom = useRef<number>(undefined)
  const isDragging = useRef(false)
  /** A double tap is not a double click everywhere, so a tap on the cell that has the cursor edits it. */
  const tapEdits = useRef(false)
  const cursorId = useId()

  /* eslint-disable react-hooks/exhaustive-deps -- Only a move of the cursor scrolls the table. */
  useEffect(() => scrollToRow(corner[0]), [corner[0]])
  useEffect(() => {
    box.current!.querySelectorAll('thead th')[corner[1]].scrollIntoView({ block: 'nearest' })
  }, [corner[1]])
  /* eslint-enable react-hooks/exhaustive-deps */

  function moveTo(cell: Cell, extend = false) {
    tabbedFrom.current = undefined
    span(extend ? cursor : cell, cell)
    scrollToRow(Math.max(0, Math.min(cell[0], count - 1)))
  }

  function beginEdit(firstKey?: string) {
    if (!isEditable || !columns[column].write) return
    scrollToRow(row)
    setEditing({ cell: cursor, firstKey, count })
  }

  function endEdit(event?: KeyboardEvent) {
    setEditing(undefined)
    box.current!.querySelector('table')!.focus({ preventScroll: true })
    if (event?.key === 'Enter') moveTo([row + (event.shiftKey ? -1 : 1), tabbedFrom.current ?? column])
    else if (event) move(event)
  }

  /** Returns whether the key moved the cursor. Past the end of a row, Tab leaves the table. */
  function move(event: KeyboardEvent): boolean {
    if (event.key === 'Tab') {
      const [from, to] = [tabbedFrom.current ?? column, column + (event.shiftKey ? -1 : 1)]
      if (!columns[to]) return false
      moveTo([row, to])
      tabbedFrom.current = from
      return true
    }
    const step = stepOf(event, Math.floor(rowsInView()))
    const from = event.shiftKey ? corner : cursor
    if (step) moveTo([from[0] + step[0], from[1] + step[1]], event.shiftKey)
    return step !== undefined
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.target !== event.currentTarget) return
    const { key, ctrlKey, metaKey, nativeEvent } = event
    const isPressed = (accelerator: string) => matchesAccelerator(accelerator, nativeEvent)
    const command = cellCommands(workspace, block, sheetNow, isEditable).find(({ keys }) =>
      keys!.some(isPressed)
    )
    if (command) void runCommand(workspace, command)
    else if (isPressed('CmdOrCtrl+A')) span([count, columns.length], [0, 0])
    else if (key === 'Enter' || key === 'F2') beginEdit()
    else if (key === 'Backspace') beginEdit('')
    else if (key.length === 1 && !ctrlKey && !metaKey) beginEdit(key)
    else if (!move(event)) return
    event.preventDefault()
  }

  function onMouseDown({ button, shiftKey, ctrlKey, metaKey }: MouseEvent, cell: Cell) {
    if (button !== 0) return
    if (ctrlKey || metaKey) return toggleBall(cell)
    moveTo(cell, shiftKey)
    isDragging.current = true
    addEventListener('mouseup', () => (isDragging.current = false), { once: true })
  }

  function drawCell(index: number, place: number, text: string) {
    const isCursor = index === row && place === column
    const isEdited = editing?.cell[0] === index && editing.cell[1] === place
    const { label, write } = columns[place]
    return (
      <td
        key={label}
        role={place === 0 ? 'rowheader' : 'gridcell'}
        id={isCursor ? cursorId : undefined}
        data-cursor={isCursor || undefined}
        aria-selected={
          index >= block.top && index <= block.bottom && place >= block.left && place <= block.right
        }
        aria-readonly={!(isEditable && write)}
        title={text.length > 8 ? text : undefined}
        onMouseDown={(event) => isEdited || onMouseDown(event, [index, place])}
        onPointerDown={({ pointerType }) =>
          (tapEdits.current = pointerType !== 'mouse' && isCursor && !isEdited)
        }
        onClick={() => tapEdits.current && beginEdit()}
        onMouseEnter={() => isDragging.current && moveTo([index, place], true)}
        onDoubleClick={() => isEdited || beginEdit()}
      >
        {place === 0 && <Dot color={ballColor(experiment, index)} />}
        {text}
        {isEdited && write && (
          <CellEditor
            label={`${label} of ${experiment.balls[index].name}`}
            text={sheet.exact(index, columns[place])}
            firstKey={editing.firstKey}
            reasonBox={reasonBox!}
            onCommit={(text) => write(workspace, index, text)}
            onEnd={endEdit}
            onLeave={() => setEditing(undefined)}
          />
        )}
      </td>
    )
  }

  // The cursor's row stays in the page when it is scrolled away, and with it what is being typed there.
  const inView = Array.from({ length: end - first }, (_, k) => first + k)
  const drawn = [...new Set([...inView, editing?.cell[0] ?? row])].sort((a, b) => a - b)
  const gap = (key: string, rows: number) =>
    rows > 0 && <tr key={key} aria-hidden style={{ height: rows * rowHeight }} />
  return (
    <>
      <div className="results-table balls-table" ref={box} onScroll={onScroll}>
        <table
          role="grid"
          aria-label="Balls"
          aria-rowcount={count + 2}
          aria-multiselectable
          aria-readonly={!isEditable}
          aria-activedescendant={cursorId}
          tabIndex={0}
          onKeyDown={onKeyDown}
        >
          <thead>
            <tr aria-rowindex={1}>
              {columns.map((column) => (
                <th key={column.label} scope="col">
                  {column.label} <small>{sheet.unitOf(column).unit}</small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {drawn.flatMap((index, k) => [
              gap(`before ${index}`, index - (drawn[k - 1] ?? -1) - 1),
              <tr
                key={index}
                aria-rowindex={index + 2}
                aria-selected={selected.has(index)}
                style={{ height: rowHeight }}
              >
                {sheet.row(index).map((text, place) => drawCell(index, place, text))}
              </tr>
            ])}
            {gap('after', count - 1 - drawn.at(-1)!)}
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
      <div className="balls-refusal" ref={setReasonBox} />
    </>
  )
}
