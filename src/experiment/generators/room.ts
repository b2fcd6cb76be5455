import { square } from '../../physics/elementary'
import { BoxTree } from '../../physics/boxTree'
import { wrap } from '../../physics/periodic'
import type { Vector } from '../../physics/vector'
import type { Arena, Experiment } from '../experiment'
import type { Region } from './request'

/** The points within `radius` of a segment: a ball, a peg or a wall. */
interface Obstacle {
  readonly x: number
  readonly y: number
  readonly dx: number
  readonly dy: number
  readonly radius: number
}

/** Less overlap than this share of a radius is rounding, and well within what a run takes as touching. */
const TOUCHING = 1e-11
const SAMPLES = 4096
const GOLDEN = (Math.sqrt(5) - 1) / 2

export const arenaRegion = ({ origin: [left, bottom], width, height }: Arena): Region => ({
  left,
  bottom,
  right: left + width,
  top: bottom + height
})

/** The part of a region that lies in the arena, and what already stands in it. */
export class Room {
  readonly region: Region
  readonly width: number
  readonly height: number

  private readonly obstacles: Obstacle[] = []
  private readonly tree: BoxTree
  private readonly found: Int32Array
  private readonly box = { left: 0, bottom: 0, right: 0, top: 0 }

  constructor({ arena, balls, pegs, walls }: Experiment, wanted: Region) {
    const [left, bottom] = arena.origin
    const region = arena.boundary === 'open' ? wanted : shared(wanted, arenaRegion(arena))
    this.region = region
    this.width = Math.max(0, region.right - region.left)
    this.height = Math.max(0, region.top - region.bottom)

    const isPeriodic = arena.boundary === 'periodic'
    /** The copies of a coordinate in and beside the arena. */
    function images(value: number, start: number, size: number): number[] {
      if (!isPeriodic) return [value]
      const wrapped = wrap(value, start, size)
      return [wrapped, wrapped - size, wrapped + size]
    }
    const add = (from: Vector, to: Vector, radius: number) => {
      for (const x of images(from[0], left, arena.width)) {
        for (const y of images(from[1], bottom, arena.height)) {
          const obstacle = { x, y, dx: to[0] - from[0], dy: to[1] - from[1], radius }
          const part = shared(boxOf(obstacle), region)
          if (part.left <= part.right && part.bottom <= part.top) this.obstacles.push(obstacle)
        }
      }
    }
    for (const { position, radius } of [...balls, ...pegs]) add(position, position, radius)
    for (const { from, to } of walls) add(from, to, 0)
    this.tree = new BoxTree(this.obstacles.map(boxOf))
    this.found = new Int32Array(this.obstacles.length)
  }

  /** Whether a circle in the region is clear of all that stands there. */
  isFree(x: number, y: number, radius: number): boolean {
    const { box, found } = this
    box.left = x - radius
    box.right = x + radius
    box.bottom = y - radius
    box.top = y + radius
    for (let k = this.tree.search(box, found, 0) - 1; k >= 0; k--) {
      const obstacle = this.obstacles[found[k]]
      const { dx, dy } = obstacle
      const [px, py] = [x - obstacle.x, y - obstacle.y]
      const along = Math.min(1, Math.max(0, (px * dx + py * dy) / (dx * dx + dy * dy) || 0))
      const reach = obstacle.radius + radius * (1 - TOUCHING)
      if (square(px - along * dx) + square(py - along * dy) < square(reach)) return false
    }
    return true
  }

  /** The share of the region, or of the line across it at `y`, that nothing covers. By even sampling. */
  freeShare(y?: number): number {
    const { left, bottom } = this.region
    let free = 0
    for (let i = 0.5; i < SAMPLES; i++) {
      if (this.isFree(left + (i / SAMPLES) * this.width, y ?? bottom + ((i * GOLDEN) % 1) * this.height, 0))
        free++
    }
    return free / SAMPLES
  }
}

const shared = (a: Region, b: Region): Region => ({
  left: Math.max(a.left, b.left),
  bottom: Math.max(a.bottom, b.bottom),
  right: Math.min(a.right, b.right),
  top: Math.min(a.top, b.top)
})

const boxOf = ({ x, y, dx, dy, radius }: Obstacle): Region => ({
  left: Math.min(x, x + dx) - radius,
  bottom: Math.min(y, y + dy) - radius,
  right: Math.max(x, x + dx) + radius,
  top: Math.max(y, y + dy) + radius
})
