import { BoxTree, type Capsule } from '../../physics/boxTree'
import { wrap } from '../../physics/periodic'
import type { Vector } from '../../physics/vector'
import type { Arena, Experiment } from '../experiment'
import type { Region } from './request'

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

  private readonly obstacles: Capsule[] = []
  private readonly tree: BoxTree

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
    this.tree = new BoxTree(this.obstacles.length, (index) => this.obstacles[index])
  }

  /** Whether a circle in the region is clear of all that stands there. */
  isFree(x: number, y: number, radius: number): boolean {
    const overlaps = (index: number, distance: number) =>
      distance < this.obstacles[index].radius + radius * (1 - TOUCHING)
    return this.tree.find(x, y, radius, overlaps) < 0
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

const boxOf = ({ x, y, dx, dy, radius }: Capsule): Region => ({
  left: Math.min(x, x + dx) - radius,
  bottom: Math.min(y, y + dy) - radius,
  right: Math.max(x, x + dx) + radius,
  top: Math.max(y, y + dy) + radius
})
