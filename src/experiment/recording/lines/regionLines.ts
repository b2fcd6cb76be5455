import type { FlatCollision } from '../../../physics/ledger/flatCollision'
import type { Group } from '../../../physics/measure/heat'
import type { Region } from '../../../physics/measure/region'
import { RegionMeter, type RegionReading } from '../../../physics/measure/regionMeter'
import type { Scene } from '../../../physics/scene'
import type { Simulation } from '../../../physics/simulation'
import type { RegionKey } from '../../quantities/region'
import { suitedSpeed } from '../pace'
import type { Observer } from '../recorder'
import { Line, type Points } from './line'

export interface RegionRequest {
  readonly regions: readonly Region[]
  /** The kinds of ball that are counted apart. */
  readonly kinds: readonly Group[]
}

export interface RegionPoints extends Record<RegionKey, Points> {
  readonly kindCounts: readonly Points[]
  /** The mean area along `times`, and the pressure, of each stretch. */
  readonly pressureByArea: Points
}

/** A stretch of time, with the integral of each of these over it. */
interface Stretch extends Pick<RegionReading, 'pressure' | 'frequency' | 'area'> {
  readonly from: number
  readonly to: number
}

const NO_POINTS: Points = { times: new Float64Array(), values: new Float64Array() }

const stretchFrom = (time: number): Stretch => ({ from: time, to: time, pressure: 0, frequency: 0, area: 0 })

/** Impacts are too few to give a pressure at an instant. This many balls give a fair one in a second of playback. */
const BALL_SECONDS = 200
/** Later a stretch is this share of the run so far, so that their number hardly grows. */
const COARSEST = 1 / 100

/** One region against time. Pressure and the collision rate are steps: the mean of each stretch. */
class RegionLine {
  readonly meter: RegionMeter
  private readonly lines: Line[]
  /** The last point of each line. An empty region has no temperature, so that line may lag. */
  private readonly latest: [time: number, value: number][] = []
  private readonly stretches: Stretch[] = []
  private open: Stretch | undefined

  constructor(
    scene: Scene,
    region: Region,
    groups: readonly Group[],
    private readonly shortest: number
  ) {
    this.meter = new RegionMeter(scene, region, groups)
    this.lines = Array.from({ length: 2 + groups.length }, () => new Line())
  }

  sample(simulation: Simulation): void {
    const { time } = simulation
    const { open } = this
    if (open && time <= open.to) return
    const readings = this.meter.sample(simulation)
    const [{ area, temperature, pressure, frequency }] = readings
    const areaBefore = this.latest[0]?.[1]
    for (const [i, value] of [area, temperature, ...readings.map(({ count }) => count)].entries()) {
      if (!Number.isNaN(value)) this.lines[i].add(...(this.latest[i] = [time, value]))
    }
    if (!open) return void (this.open = stretchFrom(time))
    const span = time - open.to
    this.open = {
      from: open.from,
      to: time,
      pressure: open.pressure + span * (pressure || 0),
      frequency: open.frequency + span * (frequency || 0),
      area: open.area + (span * (areaBefore + area)) / 2
    }
    if (time - open.from < Math.max(this.shortest, COARSEST * time)) return
    this.stretches.push(this.open)
    this.open = stretchFrom(time)
  }

  points(): RegionPoints {
    const { stretches } = this
    const mean = (stretch: Stretch, key: keyof Stretch) => stretch[key] / (stretch.to - stretch.from)
    const steps = (key: keyof Stretch): Points => ({
      times: Float64Array.from(stretches.flatMap(({ from, to }) => [from, to])),
      values: Float64Array.from(stretches.flatMap((stretch) => [mean(stretch, key), mean(stretch, key)]))
    })
    const byArea = stretches.toSorted((a, b) => mean(a, 'area') - mean(b, 'area'))
    const [areas, pressures] = (['area', 'pressure'] as const).map((key) =>
      Float64Array.from(byArea, (stretch) => mean(stretch, key))
    )
    const [area, temperature, count, ...kindCounts] = this.lines.map((line, i) =>
      this.latest[i] ? line.pointsUpTo(...this.latest[i]) : NO_POINTS
    )
    return {
      ...{ area, temperature, count, kindCounts },
      pressure: steps('pressure'),
      collisionRate: steps('frequency'),
      pressureByArea: { times: areas, values: pressures }
    }
  }
}

/** What each region measures, over the whole run. */
export class RegionLines implements Observer {
  private readonly regions: RegionLine[]
  private lastCollision = 0

  constructor(scene: Scene, { regions, kinds }: RegionRequest) {
    const { count } = scene.balls
    const groups = [new Int32Array(count).map((_, ball) => ball), ...kinds]
    const shortest = suitedSpeed(scene) * Math.min(1, Math.max(0.05, BALL_SECONDS / count))
    this.regions = regions.map((region) => new RegionLine(scene, region, groups, shortest))
  }

  collide(flat: FlatCollision): void {
    // A replay can hand over to the live run in the middle of an instant that the replay finished.
    if (flat.number <= this.lastCollision) return
    this.lastCollision = flat.number
    const collision = flat.describe()
    for (const { meter } of this.regions) meter.collide(collision)
  }

  sample(simulation: Simulation): void {
    for (const region of this.regions) region.sample(simulation)
  }

  points(): RegionPoints[] {
    return this.regions.map((region) => region.points())
  }
}
