import { obstaclesWithout, type Obstacles } from '../edits/room/obstacles'
import type { Arena, Experiment } from '../experiment'
import type { Region } from './request'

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
  readonly obstacles: Obstacles

  constructor(experiment: Experiment, wanted: Region) {
    const { arena } = experiment
    const region = arena.boundary === 'open' ? wanted : shared(wanted, arenaRegion(arena))
    this.region = region
    this.width = Math.max(0, region.right - region.left)
    this.height = Math.max(0, region.top - region.bottom)
    this.obstacles = obstaclesWithout(experiment, new Set())
  }

  /** The share of the region, or of the line across it at `y`, that nothing covers. By even sampling. */
  freeShare(y?: number): number {
    const { left, bottom } = this.region
    let free = 0
    for (let i = 0.5; i < SAMPLES; i++) {
      const [across, up] = [i / SAMPLES, (i * GOLDEN) % 1]
      if (this.obstacles.isFree([left + across * this.width, y ?? bottom + up * this.height], 0)) free++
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
