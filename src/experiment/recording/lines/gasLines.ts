import type { FlatCollision } from '../../../physics/ledger/flatCollision'
import type { Estimate } from '../../../physics/measure/average'
import { Diffusion } from '../../../physics/measure/diffusion'
import { Displacements } from '../../../physics/measure/displacements'
import { GasMeter, type GasAverages } from '../../../physics/measure/gasMeter'
import type { Group } from '../../../physics/measure/heat'
import type { Region } from '../../../physics/measure/region'
import { RegionMeter, type RegionAverages } from '../../../physics/measure/regionMeter'
import type { Scene } from '../../../physics/scene'
import type { Simulation } from '../../../physics/simulation'
import type { Setup } from '../../experiment'
import { suitedSpeed } from '../pace'
import { GasShapes, type Shapes } from './gasShapes'
import { Line, type Points } from './line'
import type { Observer } from '../recorder'

/** Beyond this many kinds, the rest count only among all the balls. */
const MOST_KINDS = 6

/** All the balls, and then each kind if there are several. Balls with no kind are a kind of their own. */
export function groupsOf({ balls }: Setup): { name: string; balls: Group }[] {
  const kinds = new Map<string | undefined, number[]>()
  balls.forEach(({ kind }, index) => {
    if (!kinds.has(kind) && kinds.size < MOST_KINDS) kinds.set(kind, [])
    kinds.get(kind)?.push(index)
  })
  const split = kinds.size > 1 ? [...kinds] : []
  return [
    { name: 'All balls', balls: Int32Array.from(balls.keys()) },
    ...split.map(([name = 'Others', members]) => ({ name, balls: Int32Array.from(members) }))
  ]
}

/** Each is absent until, or unless, it can be measured. */
export type GasValues = GasAverages & RegionAverages & { readonly diffusion?: Estimate }

export interface GasRecord extends Shapes {
  /** The times that it covers. */
  readonly from: number
  readonly to: number
  /** These two are by group. */
  readonly averages: readonly GasValues[]
  readonly meanSquaredDisplacements: readonly Points[]
  /** Of all the balls in each. */
  readonly regions: readonly GasValues[]
}

/** Its shapes are sampled this often in a second of playback, which is about once for each ball's collision. */
const SHAPES_PER_SECOND = 4

/** A gas's averages and its spreading, from the first sample on. */
export class GasLines implements Observer {
  due = 0
  private readonly interval: number
  private readonly meter: GasMeter
  private readonly regions: RegionMeter[]
  private readonly diffusion: Diffusion
  private readonly shapes: GasShapes
  private readonly lines: Line[]
  private readonly state: Float64Array
  private displacements: Displacements | undefined
  private latest: number[] = []
  private from = 0
  private to = 0
  private lastCollision = 0

  constructor(
    private readonly scene: Scene,
    readonly groups: readonly Group[],
    regions: readonly Region[] = []
  ) {
    this.interval = suitedSpeed(scene) / SHAPES_PER_SECOND
    this.regions = regions.map((region) => new RegionMeter(scene, region, groups.slice(0, 1)))
    this.diffusion = new Diffusion(scene, groups)
    this.shapes = new GasShapes(scene, groups)
    this.meter = new GasMeter(scene, groups)
    this.lines = groups.map(() => new Line())
    this.state = new Float64Array(scene.balls.state.length)
  }

  collide(flat: FlatCollision): void {
    // A replay can hand over to the live run in the middle of an instant that the replay finished.
    if (flat.number <= this.lastCollision) return
    this.lastCollision = flat.number
    const collision = flat.describe()
    this.meter.collide(collision)
    for (const region of this.regions) region.collide(collision)
    for (const { index, position, after } of collision.balls) {
      this.displacements!.see(index, collision.time, position[0], position[1], after[0], after[1])
    }
  }

  sample(simulation: Simulation): void {
    const { time } = simulation
    const state = simulation.readBalls(this.state)
    if (!this.displacements) this.from = time
    this.to = time
    const displacements = (this.displacements ??= new Displacements(this.scene, time, state))
    displacements.seeAll(time, state)
    this.meter.sample(time, state)
    this.diffusion.sample(time, displacements)
    for (const region of this.regions) region.sample(simulation)
    if (time >= this.due) {
      this.shapes.sample(state)
      this.due = time + this.interval
    }
    this.latest = this.groups.map((group) => displacements.meanSquare(group))
    this.lines.forEach((line, i) => line.add(time, this.latest[i]))
  }

  read(): GasRecord {
    const { from, to } = this
    const meanSquaredDisplacements = this.lines.map((line, i) => line.pointsUpTo(to, this.latest[i]))
    const diffusion = this.diffusion.read()
    const averages = this.meter.read().map((values, group) => ({ ...values, diffusion: diffusion[group] }))
    const regions = this.regions.map((region) => region.read()[0])
    return { from, to, averages, meanSquaredDisplacements, regions, ...this.shapes.read() }
  }
}
