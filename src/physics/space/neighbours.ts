import type { Box } from '../boxTree'
import type { Arena } from '../scene'
import { small } from '../state/balls'
import { NEXT, PLACE, type Grid } from './grid'
import type { GridLevel } from './gridLevel'
import type { Separation } from './separation'

/** Packs which periodic image is meant: −1, 0 or 1 periods along each axis. */
const imageCode = (i: number, j: number): number => 4 * (i + 1) + j + 1

/** 1 for a ball, and 0 for the −1 that ends a cell's list. */
export const isBall = (entry: number): number => ~entry >>> 31

/** Searches the grid, and holds the list of the balls that the latest search found. */
export class Neighbours {
  readonly found: Int32Array
  count = 0
  /** False while no image is shifted, in which case `images` is not written. */
  shifted = false

  private readonly images: Uint8Array
  private readonly places: Int32Array
  private readonly periodic: boolean

  constructor(
    private readonly arena: Arena,
    private readonly grid: Grid,
    balls: number
  ) {
    this.places = grid.places
    this.periodic = grid.periodic
    // In a periodic arena that is only a cell or two wide, a search finds every ball in nine images.
    this.found = new Int32Array((this.periodic ? 9 : 1) * balls + 1)
    this.images = new Uint8Array(this.periodic ? this.found.length : 0)
  }

  /** Moves the kth ball found to an earlier position in the list. */
  keep(k: number, position: number): void {
    this.found[position] = this.found[k]
    if (this.shifted) this.images[position] = this.images[k]
  }

  /** Makes a separation name this ball and the kth one found. */
  nameFound(separation: Separation, ball: number, k: number): void {
    separation.ball = ball
    separation.other = this.found[k]
    separation.shiftX = this.shiftX(k)
    separation.shiftY = this.shiftY(k)
  }

  startSearch(): void {
    this.count = 0
    this.shifted = false
  }

  /**
   * Finds the balls in the nine cells around one, or after a move by `columns` or `rows` in the three
   * across its way. Each entry is written, and counted only if it is a ball: whether a cell is empty is a
   * coin toss, and a branch on it would cost more than all the rest.
   */
  searchAround(level: GridLevel, column: number, row: number, columns: number, rows: number): void {
    if (this.periodic && level.isAtEdge(column, row))
      return this.searchAcrossEdge(level, column, row, columns, rows)
    const { found } = this
    const { heads, mask, stride } = level
    const step = 1 + (columns & 1) * (stride - 1)
    const middle = Math.imul(row, stride) + column
    const spread = (columns | rows) === 0 ? stride : 0
    let count = 0
    for (let slot = middle - spread; slot <= middle + spread; slot += stride) {
      count += isBall((found[count] = heads[slot & mask]))
      count += isBall((found[count] = heads[(slot - step) & mask]))
      count += isBall((found[count] = heads[(slot + step) & mask]))
    }
    this.shifted = false
    this.count = count
  }

  private searchAcrossEdge(
    level: GridLevel,
    column: number,
    row: number,
    columns: number,
    rows: number
  ): void {
    const wide = 1 - (columns & 1)
    const tall = 1 - (rows & 1)
    this.startSearch()
    this.searchCells(level, column - wide, column + wide, row - tall, row + tall)
  }

  /** Adds the balls of other sizes that this one may meet while it stays in its cell. */
  searchOtherSizes(ball: number): void {
    const box = this.grid.reachOf(ball)
    for (const level of this.grid.levels) if (level !== this.grid.levelOf(ball)) this.searchBox(level, box)
  }

  /**
   * A search finds only the first ball of each cell. Whoever goes through the list calls this for each
   * entry, to add the ball that follows it in its cell. Takes and returns the length of the list.
   */
  follow(k: number, count: number): number {
    const { found } = this
    if (this.shifted) this.images[count] = this.images[k]
    return count + isBall((found[count] = this.places[small(found[k]) * PLACE + NEXT]))
  }

  /** What to add to the position of the kth ball found, to get the image that is near. */
  shiftX(k: number): number {
    return this.shifted ? ((this.images[k] >> 2) - 1) * this.arena.width : 0
  }

  shiftY(k: number): number {
    return this.shifted ? ((this.images[k] & 3) - 1) * this.arena.height : 0
  }

  /** Adds to `found` the balls of one level that may reach into a box. */
  searchBox(level: GridLevel, { left, bottom, right, top }: Box): void {
    const { reach } = level
    this.searchCells(
      level,
      level.column(left - reach),
      level.column(right + reach),
      level.row(bottom - reach),
      level.row(top + reach)
    )
  }

  /** Adds to `found` the balls in a block of cells, its first and last columns and rows included. */
  private searchCells(level: GridLevel, left: number, right: number, bottom: number, top: number): void {
    if (!this.periodic) return this.searchBlock(level, left, right, bottom, top)
    if (!this.shifted) this.images.fill(imageCode(0, 0), 0, this.count)
    this.shifted = true
    const { columns, rows } = level
    for (let i = left < 0 ? -1 : 0; i * columns <= right && i <= 1; i++) {
      for (let j = bottom < 0 ? -1 : 0; j * rows <= top && j <= 1; j++) {
        const first = this.count
        this.searchBlock(
          level,
          Math.max(left - i * columns, 0),
          Math.min(right - i * columns, columns - 1),
          Math.max(bottom - j * rows, 0),
          Math.min(top - j * rows, rows - 1)
        )
        this.images.fill(imageCode(i, j), first, this.count)
      }
    }
  }

  private searchBlock(level: GridLevel, left: number, right: number, bottom: number, top: number): void {
    const { found } = this
    const { heads, stride, mask } = level
    // No cell may be met twice. Rows as wide as the table's run together into one stretch of the ring.
    const wide = right - left >= stride && top >= bottom
    const columns = wide ? Math.min((top - bottom) * stride + right - left, mask) + 1 : right - left + 1
    const rows = wide ? 1 : Math.min(top - bottom + 1, (mask + 1) / stride)
    let count = this.count
    for (let row = 0; row < rows; row++) {
      const start = level.slot(left, bottom + row)
      for (let column = 0; column < columns; column++) {
        count += isBall((found[count] = heads[(start + column) & mask]))
      }
    }
    this.count = count
  }
}
