import type { Arena } from '../scene'
import { RECORD, X, Y, type Balls } from './balls'
import type { Box } from './boxTree'
import type { Clock } from './clock'
import { Flight } from './flight'
import { GridLevel } from './gridLevel'

/** Balls whose radii differ by less than this factor share a level. */
const LEVEL_RATIO = 2.5

/** Keeps cell numbers within 32 bits. */
const MOST_CELLS_ACROSS = 1 << 27

const PLACE = 4
const COLUMN = 0
const ROW = 1
const LEVEL = 2
const NEXT = 3

/** Says which balls are near which. Each size of ball has a level of cells of its own. */
export class Grid {
  levels: GridLevel[] = []
  /** The narrowest that a cell may be, for any size of ball. */
  width = 0

  /** The balls that searches have found, and in a periodic arena the image of each, as x and y shifts. */
  found: Int32Array
  shifts: Float64Array
  count = 0

  readonly periodic: boolean
  private readonly places: Int32Array
  /** The largest radius of each size class, in falling order. */
  private readonly sizes: number[] = []
  private readonly flight = new Flight()

  constructor(
    private readonly arena: Arena,
    private readonly balls: Balls,
    private readonly clock: Clock,
    radii: Float64Array
  ) {
    this.periodic = arena.boundary === 'periodic'
    this.places = new Int32Array(balls.count * PLACE)
    this.found = new Int32Array(balls.count + 1)
    this.shifts = new Float64Array(this.periodic ? 2 * this.found.length : 0)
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
    this.levels = largest.map(
      (radius, level) => new GridLevel(arena, spread, counts[level], radius, this.width)
    )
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

  /** Adds to `found` the balls of one level that may reach into a box. */
  searchBox(level: GridLevel, { left, bottom, right, top }: Box): void {
    const { reach } = level
    // Clamped first, since a box around a planet can span more cells of pebbles than 32 bits can count.
    const farX = 4 * MOST_CELLS_ACROSS * level.cellWidth
    const farY = 4 * MOST_CELLS_ACROSS * level.cellHeight
    this.searchCells(
      level,
      level.column(Math.max(left - reach, level.originX - farX)),
      level.column(Math.min(right + reach, level.originX + farX)),
      level.row(Math.max(bottom - reach, level.originY - farY)),
      level.row(Math.min(top + reach, level.originY + farY))
    )
  }

  /** Adds to `found` the balls in a block of cells, its first and last columns and rows included. */
  searchCells(level: GridLevel, left: number, right: number, bottom: number, top: number): void {
    if (!this.periodic) return this.searchBlock(level, left, right, bottom, top)
    const { columns, rows } = level
    for (let i = left < 0 ? -1 : 0; i * columns <= right && i <= 1; i++) {
      for (let j = bottom < 0 ? -1 : 0; j * rows <= top && j <= 1; j++) {
        const first = this.count
        this.makeRoom()
        this.searchBlock(
          level,
          Math.max(left - i * columns, 0),
          Math.min(right - i * columns, columns - 1),
          Math.max(bottom - j * rows, 0),
          Math.min(top - j * rows, rows - 1)
        )
        for (let k = first; k < this.count; k++) {
          this.shifts[2 * k] = i * this.arena.width
          this.shifts[2 * k + 1] = j * this.arena.height
        }
      }
    }
  }

  private searchBlock(level: GridLevel, left: number, right: number, bottom: number, top: number): void {
    const { places, found } = this
    const { heads, columnMask, rowMask } = level
    // A block wider than the table would meet the same cells twice.
    if (right - left > columnMask) right = left + columnMask
    if (top - bottom > rowMask) top = bottom + rowMask
    // Each entry is written, and kept only if it is a ball: whether a cell is empty is a coin toss, and
    // a branch on it would cost more than all the rest. First come the cells' heads, then what follows them.
    let count = this.count
    for (let row = bottom; row <= top; row++) {
      const start = (row & rowMask) * (columnMask + 1)
      for (let column = left; column <= right; column++) {
        count += ~(found[count] = heads[start + (column & columnMask)]) >>> 31
      }
    }
    for (let k = this.count; k < count; k++) count += ~(found[count] = places[found[k] * PLACE + NEXT]) >>> 31
    this.count = count
  }

  /** Each periodic image can add every ball once more. */
  private makeRoom(): void {
    if (this.count + this.balls.count < this.found.length) return
    const [found, shifts] = [this.found, this.shifts]
    this.found = new Int32Array(2 * this.count + this.balls.count + 1)
    this.shifts = new Float64Array(2 * this.found.length)
    this.found.set(found)
    this.shifts.set(shifts)
  }
}
