import type { Box } from '../boxTree'
import type { Arena } from '../scene'
import { CELL_MARGIN } from '../tolerances'
import { GONE, RECORD, small, X, Y, type Balls } from '../state/balls'
import type { Clock } from '../state/clock'
import { BallMotion } from '../state/ballMotion'
import { GridLevel, MOST_CELLS_ACROSS, type Clearing } from './gridLevel'

/** Balls whose radii differ by less than this factor share a level. */
const LEVEL_RATIO = 2.5

/** Each ball's place: its cell, its level, and the next ball in that cell or −1. */
export const PLACE = 4
const COLUMN = 0
const ROW = 1
const LEVEL = 2
export const NEXT = 3

/** Keeps each ball in a cell. Each size of ball has a level of cells of its own. */
export class Grid {
  readonly levels: GridLevel[] = []
  /** The narrowest that a cell may be, for any size of ball. */
  width = 0
  /** A ball in a heap stays in the cell where its step began, and may go this many radii. */
  stride = 0
  /** Counts for choosing the width. Tests leave out the few that narrower cells would not spare. */
  crossings = 0
  tests = 0

  readonly periodic: boolean
  readonly places: Int32Array
  /** The largest radius of each size class, in falling order. */
  private readonly sizes: number[] = []
  private readonly box: Box = { left: 0, bottom: 0, right: 0, top: 0 }
  private readonly motion = new BallMotion()

  constructor(
    private readonly arena: Arena,
    private readonly clear: Clearing,
    private readonly balls: Balls,
    private readonly clock: Clock,
    radii: Float64Array
  ) {
    this.periodic = arena.boundary === 'periodic'
    this.places = new Int32Array(balls.count * PLACE)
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
    if (balls.owners.every((owner) => owner === GONE)) return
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
      this.levels.push(
        new GridLevel(arena, this.clear, spread, counts[level], this.reach(radius), this.width)
      )
    })
    for (let ball = 0; ball < balls.count; ball++) {
      if (balls.owners[ball] === GONE) continue
      const { x, y } = balls.read(ball, this.clock.now, this.motion)
      const level = this.levelOf(ball)
      this.insert(ball, level, level.column(x), level.row(y))
    }
  }

  /** Says whether it had to sort the balls afresh, which spoils all predictions. */
  allowStride(stride: number): boolean {
    if (this.stride === stride) return false
    this.stride = stride
    this.rebuild(this.width)
    return true
  }

  /** The box around the balls' centres. In a periodic arena it first brings them all inside. */
  private spread(): Box {
    const { balls, arena } = this
    const box = { left: Infinity, bottom: Infinity, right: -Infinity, top: -Infinity }
    for (let ball = 0; ball < balls.count; ball++) {
      if (balls.owners[ball] === GONE) continue
      const motion = balls.read(ball, this.clock.now, this.motion)
      if (this.periodic) {
        const lapsX = Math.floor((motion.x - arena.origin[0]) / arena.width)
        this.wrap(ball, lapsX, Math.floor((motion.y - arena.origin[1]) / arena.height))
        balls.read(ball, this.clock.now, motion)
      }
      box.left = Math.min(box.left, motion.x)
      box.bottom = Math.min(box.bottom, motion.y)
      box.right = Math.max(box.right, motion.x)
      box.top = Math.max(box.top, motion.y)
    }
    return box
  }

  levelOf(ball: number): GridLevel {
    return this.levels[this.places[small(ball) * PLACE + LEVEL]]
  }

  columnOf(ball: number): number {
    return this.places[small(ball) * PLACE + COLUMN]
  }

  rowOf(ball: number): number {
    return this.places[small(ball) * PLACE + ROW]
  }

  /** Puts a ball whose record is up to date in the cell where it is. */
  place(ball: number): void {
    const { records } = this.balls
    const level = this.levelOf(ball)
    const columns = level.column(records[ball * RECORD + X]) - this.columnOf(ball)
    const rows = level.row(records[ball * RECORD + Y]) - this.rowOf(ball)
    if (columns !== 0 || rows !== 0) this.move(ball, columns, rows)
  }

  /** Moves a ball on to another cell. */
  move(ball: number, columns: number, rows: number): void {
    this.crossings++
    const level = this.levelOf(ball)
    const column = this.columnOf(ball)
    const row = this.rowOf(ball)
    this.remove(ball, level, level.slot(column, row))
    this.insert(ball, level, column + columns, row + rows)
  }

  /** Takes a ball out of its cell. One that is gone from the run is never put back. */
  remove(
    ball: number,
    level = this.levelOf(ball),
    slot = level.slot(this.columnOf(ball), this.rowOf(ball))
  ): void {
    const { places } = this
    const next = places[small(ball) * PLACE + NEXT]
    let previous = level.heads[slot]
    if (previous === ball) level.heads[slot] = next
    else {
      while (places[previous * PLACE + NEXT] !== ball) previous = places[previous * PLACE + NEXT]
      places[previous * PLACE + NEXT] = next
    }
  }

  private insert(ball: number, level: GridLevel, column: number, row: number): void {
    const { places } = this
    if (this.periodic && (column < 0 || column >= level.columns || row < 0 || row >= level.rows)) {
      const lapsX = Math.floor(column / level.columns) | 0
      const lapsY = Math.floor(row / level.rows) | 0
      this.wrap(ball, lapsX, lapsY)
      column -= lapsX * level.columns
      row -= lapsY * level.rows
    }
    const slot = level.slot(column, row)
    const at = small(ball) * PLACE
    places[at + COLUMN] = column
    places[at + ROW] = row
    places[at + NEXT] = level.heads[slot]
    level.heads[slot] = ball
  }

  private wrap(ball: number, lapsX: number, lapsY: number): void {
    const { balls, arena } = this
    if (balls.isFree(ball)) balls.catchUp(ball)
    balls.records[ball * RECORD + X] -= lapsX * arena.width
    balls.records[ball * RECORD + Y] -= lapsY * arena.height
  }

  /** How far from its cell any part of a ball can be. */
  private reach(radius: number): number {
    return radius * (1 + CELL_MARGIN + this.stride)
  }

  /** All that a ball can touch while it stays in its cell. */
  reachOf(ball: number): Box {
    const { box } = this
    const { originX, originY, cellWidth, cellHeight } = this.levelOf(ball)
    const reach = this.reach(this.balls.radius(ball))
    box.left = originX + this.columnOf(ball) * cellWidth - reach
    box.bottom = originY + this.rowOf(ball) * cellHeight - reach
    box.right = box.left + cellWidth + 2 * reach
    box.top = box.bottom + cellHeight + 2 * reach
    return box
  }
}
