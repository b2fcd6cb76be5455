import type { Arena } from '../scene'
import { CELL_MARGIN } from '../tolerances'
import { RECORD, X, Y, type Balls } from './balls'
import type { Box } from './boxTree'
import type { Clock } from './clock'
import type { Separation } from './separation'
import { Flight } from './flight'
import { GridLevel, MOST_CELLS_ACROSS } from './gridLevel'

/** Balls whose radii differ by less than this factor share a level. */
const LEVEL_RATIO = 2.5

const PLACE = 4
const COLUMN = 0
const ROW = 1
const LEVEL = 2
const NEXT = 3
const imageCode = (i: number, j: number): number => 4 * (i + 1) + j + 1
const isBall = (entry: number): number => ~entry >>> 31

/** Says which balls are near which. Each size of ball has a level of cells of its own. */
export class Grid {
  readonly levels: GridLevel[] = []
  /** The narrowest that a cell may be, for any size of ball. */
  width = 0

  /** The balls that searches have found, and in a periodic arena the image of each. */
  readonly found: Int32Array
  private readonly images: Uint8Array
  count = 0
  /** False while no image is shifted, in which case `images` is not written. */
  shifted = false

  readonly periodic: boolean
  private readonly places: Int32Array
  /** The largest radius of each size class, in falling order. */
  private readonly sizes: number[] = []
  private readonly box: Box = { left: 0, bottom: 0, right: 0, top: 0 }
  private readonly flight = new Flight()

  constructor(
    private readonly arena: Arena,
    private readonly clear: Box,
    private readonly balls: Balls,
    private readonly clock: Clock,
    radii: Float64Array
  ) {
    this.periodic = arena.boundary === 'periodic'
    this.places = new Int32Array(balls.count * PLACE)
    // In a periodic arena that is only a cell or two wide, a search finds every ball in nine images.
    this.found = new Int32Array((this.periodic ? 9 : 1) * balls.count + 1)
    this.images = new Uint8Array(this.periodic ? this.found.length : 0)
    for (const radius of radii.toSorted().reverse()) {
      if (radius * LEVEL_RATIO < (this.sizes.at(-1) ?? Infinity)) this.sizes.push(radius)
    }
    // Start near one ball in two cells, which is about the best for a dilute gas.
    const { left, bottom, right, top } = this.spread()
    const spacing = Math.sqrt(((right - left) * (top - bottom)) / balls.count)
    this.rebuild(0.7 * spacing)
  }

  /** Sorts all the balls into cells of about this width, where their size allows. */
  rebuild(width: number): void {
    const { balls, arena, sizes, places } = this
    if (balls.count === 0) return
    const spread = this.spread()
    const { left, bottom, right, top } = spread
    const extent = this.periodic ? Math.max(arena.width, arena.height) : Math.max(right - left, top - bottom)
    const widest = arena.boundary === 'open' ? Infinity : 2 * Math.max(arena.width, arena.height)
    this.width = Math.max(Math.min(width, widest), 2 * sizes.at(-1)!, extent / MOST_CELLS_ACROSS)

    // All the sizes that fit the narrowest cell share the last level.
    const largest = sizes.slice(0, sizes.findIndex((radius) => 2 * radius <= this.width) + 1)
    const counts = largest.map(() => 0)
    for (let ball = 0; ball < balls.count; ball++) {
      let level = largest.length - 1
      while (balls.radius(ball) > largest[level]) level--
      places[ball * PLACE + LEVEL] = level
      counts[level]++
    }
    this.levels.length = 0
    largest.forEach((radius, level) => {
      this.levels.push(new GridLevel(arena, this.clear, spread, counts[level], radius, this.width))
    })
    for (let ball = 0; ball < balls.count; ball++) {
      const { x, y } = balls.read(ball, this.clock.now, this.flight)
      this.insert(ball, this.levelOf(ball).column(x), this.levelOf(ball).row(y))
    }
  }

  /** The box around the balls' centres. In a periodic arena it first brings them all inside. */
  private spread(): Box {
    const { balls, arena } = this
    const box = { left: Infinity, bottom: Infinity, right: -Infinity, top: -Infinity }
    for (let ball = 0; ball < balls.count; ball++) {
      const flight = balls.read(ball, this.clock.now, this.flight)
      if (this.periodic) {
        const lapsX = Math.floor((flight.x - arena.origin[0]) / arena.width)
        this.wrap(ball, lapsX, Math.floor((flight.y - arena.origin[1]) / arena.height))
        balls.read(ball, this.clock.now, flight)
      }
      box.left = Math.min(box.left, flight.x)
      box.bottom = Math.min(box.bottom, flight.y)
      box.right = Math.max(box.right, flight.x)
      box.top = Math.max(box.top, flight.y)
    }
    return box
  }

  levelOf(ball: number): GridLevel {
    return this.levels[this.places[ball * PLACE + LEVEL]]
  }

  columnOf(ball: number): number {
    return this.places[ball * PLACE + COLUMN]
  }

  rowOf(ball: number): number {
    return this.places[ball * PLACE + ROW]
  }

  /** Moves a ball on to a neighbouring cell. */
  move(ball: number, columns: number, rows: number): void {
    const { places } = this
    const level = this.levelOf(ball)
    const slot = level.slot(this.columnOf(ball), this.rowOf(ball))
    const next = places[ball * PLACE + NEXT]
    let previous = level.heads[slot]
    if (previous === ball) level.heads[slot] = next
    else {
      while (places[previous * PLACE + NEXT] !== ball) previous = places[previous * PLACE + NEXT]
      places[previous * PLACE + NEXT] = next
    }
    this.insert(ball, this.columnOf(ball) + columns, this.rowOf(ball) + rows)
  }

  private insert(ball: number, column: number, row: number): void {
    const { places } = this
    const level = this.levelOf(ball)
    if (this.periodic && (column < 0 || column >= level.columns || row < 0 || row >= level.rows)) {
      const lapsX = Math.floor(column / level.columns) | 0
      const lapsY = Math.floor(row / level.rows) | 0
      this.wrap(ball, lapsX, lapsY)
      column -= lapsX * level.columns
      row -= lapsY * level.rows
    }
    const slot = level.slot(column, row)
    places[ball * PLACE + COLUMN] = column
    places[ball * PLACE + ROW] = row
    places[ball * PLACE + NEXT] = level.heads[slot]
    level.heads[slot] = ball
  }

  private wrap(ball: number, lapsX: number, lapsY: number): void {
    const { balls, arena } = this
    if (balls.isFree(ball)) balls.catchUp(ball)
    balls.records[ball * RECORD + X] -= lapsX * arena.width
    balls.records[ball * RECORD + Y] -= lapsY * arena.height
  }

  /** All that a ball can touch while it stays in its cell. */
  reachOf(ball: number): Box {
    const { box } = this
    const { originX, originY, cellWidth, cellHeight } = this.levelOf(ball)
    const reach = this.balls.radius(ball) * (1 + CELL_MARGIN)
    box.left = originX + this.columnOf(ball) * cellWidth - reach
    box.bottom = originY + this.rowOf(ball) * cellHeight - reach
    box.right = box.left + cellWidth + 2 * reach
    box.top = box.bottom + cellHeight + 2 * reach
    return box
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
    const box = this.reachOf(ball)
    for (const level of this.levels) if (level !== this.levelOf(ball)) this.searchBox(level, box)
  }

  /**
   * A search finds only the first ball of each cell. Whoever goes through the list calls this for each
   * entry, to add the ball that follows it in its cell. Takes and returns the length of the list.
   */
  follow(k: number, count: number): number {
    const { found } = this
    if (this.shifted) this.images[count] = this.images[k]
    return count + isBall((found[count] = this.places[found[k] * PLACE + NEXT]))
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
