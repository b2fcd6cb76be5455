import type { Estimate } from '../../physics/measure/average'
import type { Region } from '../../physics/measure/region'
import { RegionMeter } from '../../physics/measure/regionMeter'
import type { Simulation } from '../../physics/simulation'
import { startRun } from '../code/startRun'
import { defaultDuration } from '../duration'
import type { Setup } from '../experiment'
import { REGION_KEYS, REGION_MEASURES, type GasAverage, type RegionQuantity } from '../quantities/region'
import { Cursor, type Task } from '../recording/cursor'
import { groupsOf } from '../recording/lines/gasLines'
import type { RegionRequest } from '../recording/lines/regionLines'
import { suitedSpeed } from '../recording/pace'
import { roundDown } from '../roundNumbers'
import { toScene } from '../toScene'
import { measuredRegion, regionName, regionsOf } from './regions'
import { gasScales } from './scales'

/** All that a set-up's regions measure. */
export function regionQuantities(setup: Setup): RegionQuantity[] {
  const regions = regionsOf(setup)
  const kinds = regions.length > 0 ? groupsOf(setup).slice(1) : []
  return regions.flatMap((_, index) =>
    REGION_KEYS.flatMap((quantity) => {
      const whole = { quantity, region: index + 1 }
      return [whole, ...(quantity === 'count' ? kinds.map(({ name }) => ({ ...whole, kind: name })) : [])]
    })
  )
}

/** What a run needs to record the regions' lines. */
export const regionRequest = (setup: Setup): RegionRequest => ({
  regions: regionsOf(setup).map((region) => measuredRegion(setup, region)),
  kinds: groupsOf(setup)
    .slice(1)
    .map(({ balls }) => balls)
})

/** Statistics describe the whole arena anyway, so they add only a region that is not just that. */
export const regionsApart = (setup: Setup): Region[] =>
  setup.regions.length + setup.walls.length > 0 ? [...regionRequest(setup).regions] : []

/** What tells it from the others of its quantity: `Left`, `Left light`, or nothing. */
export const whereAndWhat = (setup: Setup, { region, kind }: RegionQuantity): string =>
  [(setup.regions.length > 1 || region > 1) && regionName(setup, region - 1), kind].filter(Boolean).join(' ')

/** Its place among `groupsOf`, whose first is all the balls. */
export const groupOf = (groups: readonly { name: string }[], { kind }: RegionQuantity): number =>
  groups.findLastIndex(({ name }, index) => index === 0 || name === kind)

/** Without a stop, a gas is taken to be watched for no longer than its balls take to cross the arena ten times. */
function usualLength(setup: Setup): number {
  const crossing = Math.max(setup.arena.width, setup.arena.height) / gasScales(setup).speed
  return setup.stop?.time ?? Math.min(defaultDuration(setup), roundDown(10 * crossing))
}

/** A run that waits for a collision seldom lasts as long as a sweep allows it. */
export const sweptLength = (setup: Setup, until: number): number =>
  setup.stop?.collisions ? usualLength(setup) : until

export const settlingTime = (setup: Setup, length = usualLength(setup)): number =>
  setup.averages?.settle ?? Number((length / 5).toPrecision(12))

/** Samples are a tenth of a second of playback apart, or so close that a run has this many. */
const FEWEST_SAMPLES = 200

/** What never changes, as a count in a closed box, is then just that. An unsure value is kept as one with no error. */
const withoutRounding = ({ value, error }: Estimate): Estimate => ({
  value: Number(value.toPrecision(12)),
  ...(error !== undefined && { error })
})

/** Runs a gas on its own, and averages what its regions measure. How far it is taken at a time makes no difference. */
export class GasGauge {
  private readonly cursor: Cursor
  private readonly groups: ReturnType<typeof groupsOf>
  private readonly meters: RegionMeter[]
  private readonly settle: number
  private readonly interval: number
  private samples = 0

  constructor(
    private readonly setup: Setup,
    length = usualLength(setup)
  ) {
    const scene = toScene(setup)
    this.cursor = Cursor.on(startRun(scene))
    this.groups = groupsOf(setup)
    this.settle = settlingTime(setup, length)
    this.interval = Math.min(suitedSpeed(scene) / 10, length / FEWEST_SAMPLES || Infinity)
    const groups = this.groups.map(({ balls }) => balls)
    this.meters = regionsOf(setup).map(
      (region) => new RegionMeter(scene, measuredRegion(setup, region), groups, this.settle)
    )
  }

  get simulation(): Simulation {
    return this.cursor.simulation
  }

  *advance(until: number): Task {
    const { cursor, meters } = this
    const note = meters.map((meter) => meter.collide.bind(meter))
    while (!cursor.atStop) {
      const due = Number((this.settle + this.samples * this.interval).toPrecision(12))
      if (due > until) return
      // While it settles, nothing listens and it runs at full speed.
      yield* cursor.advance(due, this.samples > 0 ? (hit) => note.forEach((tell) => tell(hit)) : undefined)
      for (const meter of meters) meter.sample(cursor.simulation)
      this.samples++
      yield
    }
  }

  /** Without those that cannot be told yet, or at all: an empty region has no temperature. */
  read(): GasAverage[] {
    const averages = this.meters.map((meter) => meter.read())
    return regionQuantities(this.setup).flatMap((measured) => {
      const group = groupOf(this.groups, measured)
      const estimate = averages[measured.region - 1][group][REGION_MEASURES[measured.quantity].reading]
      return estimate ? { ...measured, ...withoutRounding(estimate) } : []
    })
  }
}
