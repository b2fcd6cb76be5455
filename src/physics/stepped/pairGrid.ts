import type { Arena } from '../scene'
import { ROUNDING } from '../tolerances'
import type { SteppedBalls } from './balls'

const NONE = -1

/** The cells for the balls whose radius is from half of `radius` up to it. */
interface Level {
  readonly radius: number
  readonly cellWidth: number
  readonly cellHeight: number
  /** After how many cells a periodic arena repeats; otherwise Infinity. */
  readonly columns: number
  readonly rows: number
}

/**
 * Finds the balls that one ball touches, in hashed grids: a level for each size, largest first. A ball
 * is a resident of its own level and a guest of each coarser one. It meets larger balls among their
 * residents and smaller ones among its own level's guests, so no search covers more than a few cells.
 */
export class PairGrid {
  /** The balls that the latest `search` found. */
  readonly found: number[] = []
  /** How many entries all searches have looked at. */
  visits = 0

  private readonly levels: readonly Level[]
  private readonly levelOf: Int32Array
  /** A ball's entry for level L is `firstEntry[ball] + L`. */
  private readonly firstEntry: Int32Array
  private readonly ballOf: Int32Array
  /** Each bucket is a doubly linked list of entries. */
  private readonly heads: Int32Array
  private readonly bucketOf: Int32Array
  private readonly next: Int32Array
  private readonly previous: Int32Array
  /** Covers the rounding in wrapping a coordinate around a periodic arena. */
  private readonly seam: number

  constructor(
    private readonly balls: SteppedBalls,
    private readonly arena: Arena
  ) {
    const { radius } = balls
    const { origin, width, height } = arena
    const levels = levelsFor(radius, arena)
    this.levels = Object.freeze(levels)
    this.levelOf = Int32Array.from(radius, (own) => levels.findLastIndex((level) => level.radius >= own))
    let entries = 0
    this.firstEntry = this.levelOf.map((level) => (entries += level + 1) - level - 1)
    this.ballOf = new Int32Array(entries)
    this.firstEntry.forEach((first, ball) => this.ballOf.fill(ball, first, first + this.levelOf[ball] + 1))
    this.heads = new Int32Array(1 << (32 - Math.clz32(entries + 8))).fill(NONE)
    this.bucketOf = new Int32Array(entries).fill(NONE)
    this.next = new Int32Array(entries)
    this.previous = new Int32Array(entries)
    this.seam = balls.periodic ? ROUNDING * (Math.abs(origin[0]) + Math.abs(origin[1]) + width + height) : 0
  }

  /** Call after each change of a ball's position. */
  place(ball: number): void {
    const own = this.levelOf[ball]
    for (let index = 0; index <= own; index++) {
      const level = this.levels[index]
      const column = this.columnAt(this.balls.x[ball], level)
      const row = this.rowAt(this.balls.y[ball], level)
      this.link(this.firstEntry[ball] + index, this.bucket(column, row, index, index < own))
    }
  }

  /** Lists in `found`, in order, the balls above the index `after` that touch this one. */
  search(ball: number, after: number): void {
    const { found } = this
    const own = this.levelOf[ball]
    if (found.length > 0) found.length = 0
    for (let index = 0; index <= own; index++) this.searchLevel(ball, after, index, false)
    if (own < this.levels.length - 1) this.searchLevel(ball, after, own, true)
    if (found.length < 2) return
    // Two cells can share a bucket, so a ball can be found twice.
    found.sort(ascending)
    let kept = 1
    for (const other of found) if (other !== found[kept - 1]) found[kept++] = other
    found.length = kept
  }

  private searchLevel(ball: number, after: number, index: number, guests: boolean): void {
    const { balls, heads, next, ballOf } = this
    const level = this.levels[index]
    const reach = (balls.radius[ball] + level.radius) * (1 + ROUNDING) + this.seam
    const left = this.columnAt(balls.x[ball] - reach, level)
    const bottom = this.rowAt(balls.y[ball] - reach, level)
    const columns = Math.min(this.columnAt(balls.x[ball] + reach, level) - left + 1, level.columns)
    const rows = Math.min(this.rowAt(balls.y[ball] + reach, level) - bottom + 1, level.rows)
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const bucket = this.bucket(left + column, bottom + row, index, guests)
        for (let entry = heads[bucket]; entry !== NONE; entry = next[entry]) {
          const other = ballOf[entry]
          this.visits++
          if (other > after && balls.touch(ball, other)) this.found.push(other)
        }
      }
    }
  }

  private columnAt(x: number, level: Level): number {
    return Math.floor((x - this.arena.origin[0]) / level.cellWidth)
  }

  private rowAt(y: number, level: Level): number {
    return Math.floor((y - this.arena.origin[1]) / level.cellHeight)
  }

  /** Cells side by side get buckets side by side, which keeps a search in the cache. */
  private bucket(column: number, row: number, index: number, guests: boolean): number {
    if (this.balls.periodic) {
      const { columns, rows } = this.levels[index]
      column -= columns * Math.floor(column / columns)
      row -= rows * Math.floor(row / rows)
    }
    const line = Math.imul((row | 0) + Math.imul(2 * index + (guests ? 1 : 0), 0x632be5ab), 0x9e3779b1)
    return ((column | 0) + (line >>> (Math.clz32(this.heads.length) + 1))) & (this.heads.length - 1)
  }

  private link(entry: number, bucket: number): void {
    const { heads, next, previous, bucketOf } = this
    const old = bucketOf[entry]
    if (old === bucket) return
    if (old !== NONE) {
      if (previous[entry] === NONE) heads[old] = next[entry]
      else next[previous[entry]] = next[entry]
      if (next[entry] !== NONE) previous[next[entry]] = previous[entry]
    }
    bucketOf[entry] = bucket
    previous[entry] = NONE
    next[entry] = heads[bucket]
    if (heads[bucket] !== NONE) previous[heads[bucket]] = entry
    heads[bucket] = entry
  }
}

const ascending = (a: number, b: number) => a - b

/** A cell is two of its level's largest balls wide, so a search covers two cells by two. */
function levelsFor(radii: Float64Array, { boundary, width, height }: Arena): Level[] {
  const levels: Level[] = []
  for (const radius of radii.toSorted().reverse()) {
    if (levels.length > 0 && radius >= levels[levels.length - 1].radius / 2) continue
    const cell = 4 * radius
    if (boundary === 'periodic') {
      const [columns, rows] = [width, height].map((side) => Math.max(1, Math.floor(side / cell)))
      levels.push({ radius, cellWidth: width / columns, cellHeight: height / rows, columns, rows })
    } else {
      levels.push({ radius, cellWidth: cell, cellHeight: cell, columns: Infinity, rows: Infinity })
    }
  }
  return levels
}
