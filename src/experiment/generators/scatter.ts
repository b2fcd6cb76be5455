import type { Vector } from '../../physics/vector'
import type { Room } from './room'

/** Places tried for a ball before it is left overlapping, and before the room is taken to be full. */
const TRIES = 8
const MOST_TRIES = 2000
/** Overlapping balls are parted to this many times the sum of their radii, so that the parting ends. */
const OVERSHOOT = 1.03
const MOST_SWEEPS = 400

/**
 * Random places for balls of these radii, with no overlap. Each is dropped where there is room, if that
 * is soon found; then overlapping pairs are pushed apart until none is left. Undefined if they jam.
 */
export function scatter(room: Room, radii: Float64Array, random: () => number): Vector[] | undefined {
  const swarm = new Swarm(room, radii)
  for (let ball = 0; ball < radii.length; ball++) if (!swarm.drop(ball, random)) return
  for (let sweep = 0; sweep < MOST_SWEEPS; sweep++) if (!swarm.part()) return swarm.places()
}

/** The balls so far, in a grid whose cells are lists of them. */
class Swarm {
  private readonly x: Float64Array
  private readonly y: Float64Array
  /** The last sweep in which each ball overlapped another. Only those are looked at again. */
  private readonly disturbed: Int32Array
  private sweep = 0

  private readonly cell: number
  private readonly columns: number
  private readonly heads: Int32Array
  private readonly next: Int32Array
  private readonly overlapping: number[] = []

  constructor(
    private readonly room: Room,
    private readonly radii: Float64Array
  ) {
    const { width, height } = room
    const count = radii.length
    const widest = 2 * radii.reduce((most, radius) => Math.max(most, radius))
    this.x = new Float64Array(count)
    this.y = new Float64Array(count)
    this.disturbed = new Int32Array(count)
    this.cell = Math.max(widest, Math.sqrt((width * height) / count), width / count, height / count)
    // With a border of empty cells, every ball has eight cells around its own.
    this.columns = Math.floor(width / this.cell) + 3
    this.heads = new Int32Array(this.columns * (Math.floor(height / this.cell) + 3)).fill(-1)
    this.next = new Int32Array(count)
  }

  places(): Vector[] {
    return Array.from(this.x, (x, ball) => [x, this.y[ball]])
  }

  drop(ball: number, random: () => number): boolean {
    const { region, width, height } = this.room
    const radius = this.radii[ball]
    if (2 * radius > Math.min(width, height)) return false
    for (let tried = 0, crowded = 0; tried < MOST_TRIES; tried++) {
      const x = (this.x[ball] = region.left + radius + random() * (width - 2 * radius))
      const y = (this.y[ball] = region.bottom + radius + random() * (height - 2 * radius))
      if (
        !this.room.obstacles.isFree([x, y], radius) ||
        (this.overlapsOf(ball).length > 0 && ++crowded < TRIES)
      )
        continue
      this.enter(ball)
      return true
    }
    return false
  }

  /** One pass over the balls. Returns whether it found any overlap. */
  part(): boolean {
    const { x, y, radii, disturbed } = this
    const sweep = ++this.sweep
    let found = false
    for (let ball = 0; ball < radii.length; ball++) {
      if (disturbed[ball] < sweep - 1) continue
      for (const other of this.overlapsOf(ball)) {
        const dx = x[other] - x[ball]
        const dy = y[other] - y[ball]
        const distance = Math.sqrt(dx * dx + dy * dy)
        const share = distance > 0 ? ((OVERSHOOT * (radii[ball] + radii[other])) / distance - 1) / 2 : 0
        this.nudge(ball, -share * dx, -share * dy)
        this.nudge(other, share * dx, share * dy)
        disturbed[ball] = disturbed[other] = sweep
        found = true
      }
    }
    return found
  }

  private nudge(ball: number, dx: number, dy: number): void {
    const { left, bottom, right, top } = this.room.region
    const radius = this.radii[ball]
    const x = Math.min(right - radius, Math.max(left + radius, this.x[ball] + dx))
    const y = Math.min(top - radius, Math.max(bottom + radius, this.y[ball] + dy))
    if (!this.room.obstacles.isFree([x, y], radius)) return
    this.leave(ball)
    this.x[ball] = x
    this.y[ball] = y
    this.enter(ball)
  }

  private overlapsOf(ball: number): number[] {
    const { x, y, radii, heads, next, columns, overlapping } = this
    const middle = this.cellOf(ball)
    if (overlapping.length > 0) overlapping.length = 0
    for (let row = middle - columns; row <= middle + columns; row += columns) {
      for (let cell = row - 1; cell <= row + 1; cell++) {
        for (let other = heads[cell]; other >= 0; other = next[other]) {
          const dx = x[other] - x[ball]
          const dy = y[other] - y[ball]
          const reach = radii[ball] + radii[other]
          if (other !== ball && dx * dx + dy * dy < reach * reach) overlapping.push(other)
        }
      }
    }
    return overlapping
  }

  private cellOf(ball: number): number {
    const { left, bottom } = this.room.region
    const column = Math.floor((this.x[ball] - left) / this.cell) + 1
    return column + this.columns * (Math.floor((this.y[ball] - bottom) / this.cell) + 1)
  }

  private enter(ball: number): void {
    const cell = this.cellOf(ball)
    this.next[ball] = this.heads[cell]
    this.heads[cell] = ball
  }

  private leave(ball: number): void {
    const { heads, next } = this
    const cell = this.cellOf(ball)
    if (heads[cell] === ball) return void (heads[cell] = next[ball])
    let before = heads[cell]
    while (next[before] !== ball) before = next[before]
    next[before] = next[ball]
  }
}
