import { useState } from 'react'
import { NOTHING, toggled, type Objects } from '../../../experiment/edits/objects'
import { useStore, useWorkspace } from '../../ui/useWorkspace'
import type { Block } from './fillCells'

export type Cell = readonly [row: number, column: number]

interface Range {
  /** The cell that typing goes into, and the far corner, which Shift moves. */
  readonly cursor: Cell
  readonly corner: Cell
  /** The selection that it made. */
  readonly selection?: Objects
}

const clamp = (value: number, count: number) => Math.max(0, Math.min(value, count - 1))

function blockBetween(a: Cell, b: Cell): Block {
  const [[top, bottom], [left, right]] = [0, 1].map((axis) => [a[axis], b[axis]].sort((x, y) => x - y))
  return { top, left, bottom, right }
}

/** The selected cells of the Balls table. Their rows are the selected balls, and a ball picked elsewhere moves them. */
export function useCellRange(rows: number, columns: number) {
  const workspace = useWorkspace()
  const selection = useStore(workspace.selection)
  const [range, setRange] = useState<Range>({ cursor: [0, 0], corner: [0, 0] })
  const inTable = ([row, column]: Cell): Cell => [clamp(row, rows), clamp(column, columns)]
  const isOwn = range.selection === selection
  const picked = !isOwn && selection.balls.size === 1 ? [...selection.balls][0] : range.cursor[0]
  const cursor = inTable([picked, range.cursor[1]])
  const corner = isOwn ? inTable(range.corner) : cursor

  function span(from: Cell, to: Cell = from): void {
    const [cursor, corner] = [inTable(from), inTable(to)]
    const { top, bottom } = blockBetween(cursor, corner)
    const selection = {
      ...NOTHING,
      balls: new Set(Array.from({ length: bottom - top + 1 }, (_, k) => top + k))
    }
    setRange({ cursor, corner, selection })
    workspace.selection.replace(selection)
  }

  function toggleBall(cell: Cell): void {
    const changed = toggled(selection, { list: 'balls', index: cell[0] })
    setRange({ cursor: cell, corner: cell, selection: changed })
    workspace.selection.replace(changed)
  }

  return { cursor, corner, block: blockBetween(cursor, corner), selected: selection.balls, span, toggleBall }
}
