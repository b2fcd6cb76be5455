import type { Box } from '../boxTree'
import type { Arena } from '../scene'
import { CELL_MARGIN } from '../tolerances'

/** The table's greatest size, in cells a ball. */
const CELLS_PER_BALL = 16

/** Keeps cell numbers within 32 bits. */
export const MOST_CELLS_ACROSS = 1 << 27

/** The room with no surface in it: within one box, and outside some others. */
export interface Clearing {
  readonly inside: Box
  readonly obstacles: Box[]
}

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
  /** The first and last columns and rows from which no ball can reach a side; and those from which one can reach each obstacle. */
  private readonly clear: Box
  private readonly blocked: Int32Array

  /** The table's rows lie end to end in a ring of `mask + 1` cells, `stride` cells apart. */
  readonly stride: number
  readonly mask: number
  /** The first ball in each cell of the table, or −1. */
  readonly heads: Int32Array

  constructor(
    arena: Arena,
    { inside: clear, obstacles }: Clearing,
    spread: Box,
    count: number,
    reach: number,
    leastWidth: number
  ) {
    this.reach = reach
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
    this.stride = columns | 0
    this.mask = (columns * rows - 1) | 0
    this.heads = new Int32Array(columns * rows).fill(-1)
    this.clear = {
      left: this.column(clear.left + this.reach) + 1,
      bottom: this.row(clear.bottom + this.reach) + 1,
      right: this.column(clear.right - this.reach) - 1,
      top: this.row(clear.top - this.reach) - 1
    }
    this.blocked = new Int32Array(4 * obstacles.length)
    this.block(obstacles)
  }

  block(obstacles: readonly Box[]): void {
    const reach = this.reach * (1 + CELL_MARGIN)
    obstacles.forEach(({ left, bottom, right, top }, k) => {
      this.blocked[4 * k] = this.column(left - reach)
      this.blocked[4 * k + 1] = this.column(right + reach)
      this.blocked[4 * k + 2] = this.row(bottom - reach)
      this.blocked[4 * k + 3] = this.row(top + reach)
    })
  }

  column(x: number): number {
    return cellNumber((x - this.originX) / this.cellWidth)
  }

  row(y: number): number {
    return cellNumber((y - this.originY) / this.cellHeight)
  }

  /** In a periodic arena: some of this cell's neighbours lie across the edge. */
  isAtEdge(column: number, row: number): boolean {
    return column < 1 || row < 1 || column > this.columns - 2 || row > this.rows - 2
  }

  isClear(column: number, row: number): boolean {
    const { left, right, bottom, top } = this.clear
    const isInside = column >= left && column <= right && row >= bottom && row <= top
    return isInside && (this.blocked.length === 0 || !this.isBlocked(column, row))
  }

  /** With one branch for the four tests of a box, since some of them are coin tosses. */
  private isBlocked(column: number, row: number): boolean {
    const { blocked } = this
    for (let at = 0; at < blocked.length; at += 4)
      if (
        ((column - blocked[at]) |
          (blocked[at + 1] - column) |
          (row - blocked[at + 2]) |
          (blocked[at + 3] - row)) >=
        0
      )
        return true
    return false
  }

  slot(column: number, row: number): number {
    return (Math.imul(row, this.stride) + column) & this.mask
  }
}

/** Clamped, since a box around a planet can span more cells of pebbles than 32 bits can count. */
const cellNumber = (position: number): number =>
  Math.floor(Math.min(Math.max(position, -4 * MOST_CELLS_ACROSS), 4 * MOST_CELLS_ACROSS)) | 0
