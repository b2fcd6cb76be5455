import type { Arena } from '../scene'
import { CELL_MARGIN } from '../tolerances'
import type { Box } from './boxTree'

/** The table's greatest size, in cells a ball. */
const CELLS_PER_BALL = 16

/**
 * The cells for balls of one size. Cells are numbered over the whole plane and folded into a table, so
 * memory follows the number of balls, however vast the arena. Folding only adds harmless candidates.
 */
export class GridLevel {
  readonly originX: number
  readonly originY: number
  readonly cellWidth: number
  readonly cellHeight: number
  /** The cells in one period of a periodic arena; otherwise 0. */
  readonly columns: number = 0
  readonly rows: number = 0
  /** How far from its cell any part of a ball can be. */
  readonly reach: number

  readonly columnMask: number
  readonly rowMask: number
  /** The first ball in each cell of the table, or −1. */
  readonly heads: Int32Array

  constructor(arena: Arena, spread: Box, count: number, largestRadius: number, leastWidth: number) {
    this.reach = largestRadius * (1 + CELL_MARGIN)
    const width = Math.max(2 * this.reach, leastWidth)
    if (arena.boundary === 'periodic') {
      ;[this.originX, this.originY] = arena.origin
      this.columns = Math.max(1, Math.floor(arena.width / width))
      this.rows = Math.max(1, Math.floor(arena.height / width))
      this.cellWidth = arena.width / this.columns
      this.cellHeight = arena.height / this.rows
    } else {
      this.originX = spread.left - width / 2
      this.originY = spread.bottom - width / 2
      this.cellWidth = this.cellHeight = width
    }

    let [columns, rows] = [4, 4]
    while (columns * this.cellWidth < spread.right - spread.left + width) columns *= 2
    while (rows * this.cellHeight < spread.top - spread.bottom + width) rows *= 2
    while (columns * rows > CELLS_PER_BALL * count) {
      if (columns > rows) columns /= 2
      else rows /= 2
    }
    this.columnMask = (columns - 1) | 0
    this.rowMask = (rows - 1) | 0
    this.heads = new Int32Array(columns * rows).fill(-1)
  }

  column(x: number): number {
    return Math.floor((x - this.originX) / this.cellWidth) | 0
  }

  row(y: number): number {
    return Math.floor((y - this.originY) / this.cellHeight) | 0
  }

  slot(column: number, row: number): number {
    return (row & this.rowMask) * (this.columnMask + 1) + (column & this.columnMask)
  }
}
