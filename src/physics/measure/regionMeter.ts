import type { Collision } from '../collision'
import { wrap } from '../periodic'
import { STATE_SIZE, type Scene } from '../scene'
import type { Simulation } from '../simulation'
import { Average, estimatesOf, type Estimate } from './average'
import { sumOver, thermalEnergy, thermalSpeeds, type Group } from './heat'
import { MomentumFlux } from './momentumFlux'
import { areaOf, cornersOf, encloses, perimeterOf, type Region } from './region'

/** Of one group's balls whose centres are in a region. What cannot be measured is NaN. */
export interface RegionReading {
  /** These three are of one instant. The temperature is kT, in joules: the mean kinetic energy of a ball. */
  readonly count: number
  readonly area: number
  readonly temperature: number
  /** These two are of the time since the last sample. The group's share of the force on each metre, in N/m. */
  readonly pressure: number
  /** How often one ball hits another, in a second. */
  readonly frequency: number
}

/** Over time. Each is absent until it can be measured. */
export type RegionAverages = Partial<Record<keyof RegionReading, Estimate>>

interface Sample {
  readonly time: number
  readonly area: number
  readonly perimeter: number
  /** By group. */
  readonly counts: readonly number[]
  readonly energies: readonly number[]
}

/** Measures the gas in a region. Show it every collision, and the run at times as close as suits. */
export class RegionMeter {
  private readonly flux: MomentumFlux
  /** By ball, since the last sample: its hits on other balls within the region. */
  private readonly hits: Float64Array
  private readonly state: Float64Array
  private readonly averages: Record<keyof RegionReading | 'adiabat', Average>[]
  private last: Sample | undefined
  private readings: RegionReading[] = []

  constructor(
    private readonly scene: Scene,
    region: Region,
    private readonly groups: readonly Group[],
    /** The averages begin with the first sample at or after this time. */
    private readonly settle = 0
  ) {
    this.flux = new MomentumFlux(scene, region)
    this.hits = new Float64Array(scene.balls.count)
    this.state = new Float64Array(scene.balls.state.length)
    this.averages = groups.map(() => ({
      count: new Average(),
      area: new Average(),
      temperature: new Average(),
      pressure: new Average(),
      frequency: new Average(),
      // kT × area, which a piston's swing leaves alone. So it shows a slow flow of heat that the swing would hide.
      adiabat: new Average()
    }))
  }

  collide(collision: Collision): void {
    if (!this.last) return
    this.flux.collide(collision)
    if (collision.kind !== 'bounce' && collision.kind !== 'stick') return
    const { radius } = this.scene.balls
    for (const { ball, other, point, normal } of collision.contacts) {
      if (other.kind !== 'ball') continue
      this.countHit(ball, point[0] - radius[ball] * normal[0], point[1] - radius[ball] * normal[1])
      const far = radius[other.index]
      this.countHit(other.index, point[0] + far * normal[0], point[1] + far * normal[1])
    }
  }

  private countHit(ball: number, x: number, y: number): void {
    const { boundary, origin, width, height } = this.scene.arena
    const isIn =
      boundary === 'periodic'
        ? encloses(this.flux.edges, wrap(x, origin[0], width), wrap(y, origin[1], height))
        : encloses(this.flux.edges, x, y)
    if (isIn) this.hits[ball]++
  }

  /** By group. A time that has been sampled already gives the same again. */
  sample(simulation: Simulation): RegionReading[] {
    const { last, flux, hits } = this
    if (last && simulation.time <= last.time) return this.readings
    const now = (this.last = this.look(simulation))
    const span = last ? now.time - last.time : NaN
    const overSpan = (of: (sample: Sample) => number) => (span * (of(last ?? now) + of(now))) / 2
    this.readings = this.groups.map((group, i) => {
      const [push, met] = [sumOver(group, flux.sums), sumOver(group, hits)]
      const [length, count] = [overSpan(({ perimeter }) => perimeter), overSpan(({ counts }) => counts[i])]
      if (last && last.time >= this.settle) {
        const averages = this.averages[i]
        averages.count.add(count, span)
        averages.area.add(
          overSpan(({ area }) => area),
          span
        )
        averages.temperature.add(
          overSpan(({ energies }) => energies[i]),
          count
        )
        averages.adiabat.add(
          overSpan(({ energies, area }) => energies[i] * area),
          count
        )
        averages.pressure.add(push, length)
        averages.frequency.add(met, count)
      }
      return {
        count: now.counts[i],
        area: now.area,
        temperature: now.energies[i] / now.counts[i],
        pressure: length > 0 ? push / length : NaN,
        frequency: count > 0 ? met / count : NaN
      }
    })
    flux.sums.fill(0)
    hits.fill(0)
    return this.readings
  }

  private look(simulation: Simulation): Sample {
    const { scene, flux } = this
    const state = simulation.readBalls(this.state)
    flux.sample(simulation.time, state, simulation.readWalls())
    const gone = new Set(simulation.pocketed().map(({ ball }) => ball))
    const isIn = (ball: number) =>
      encloses(flux.edges, state[ball * STATE_SIZE], state[ball * STATE_SIZE + 1]) && !gone.has(ball)
    const inside = this.groups.map((group) => group.filter(isIn))
    const speeds = thermalSpeeds(scene, state)
    const corners = cornersOf(flux.edges)
    return {
      time: simulation.time,
      area: areaOf(corners),
      perimeter: perimeterOf(corners),
      counts: inside.map(({ length }) => length),
      energies: inside.map((group) => thermalEnergy(group, speeds, scene.balls.mass))
    }
  }

  /** By group, up to the last sample. */
  read(): RegionAverages[] {
    return this.averages.map((averages) => {
      const { adiabat, ...estimates } = estimatesOf(averages, ['count', 'area', 'temperature', 'adiabat'])
      return estimates
    })
  }
}
