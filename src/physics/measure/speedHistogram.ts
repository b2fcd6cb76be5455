import type { Scene } from '../scene'
import { thermalEnergy, thermalSpeeds, type Group } from './heat'
import { massesOf, REACH, type SpeedDistribution } from './speedDistribution'

/** Speeds are tallied in this many narrow bins, so that the bins to show can be chosen afterwards. */
const FINE_BINS = 2048

interface Tally {
  readonly counts: Float64Array
  /** Of a narrow bin. It doubles as often as the fastest ball needs. */
  width: number
  energy: number
}

/** Averages the distribution of speeds over samples. */
export class SpeedHistogram {
  private readonly tallies: Tally[]
  private samples = 0

  constructor(
    private readonly scene: Scene,
    private readonly groups: readonly Group[]
  ) {
    this.tallies = groups.map(() => ({ counts: new Float64Array(FINE_BINS), width: 0, energy: 0 }))
  }

  sample(state: Float64Array): void {
    const speeds = thermalSpeeds(this.scene, state)
    this.samples++
    this.groups.forEach((group, i) => {
      const tally = this.tallies[i]
      const fastest = group.reduce((most, ball) => Math.max(most, speeds[ball]), 0)
      tally.width ||= (2 * fastest) / FINE_BINS
      while (fastest > 0 && fastest / tally.width >= FINE_BINS) widen(tally)
      for (const ball of group) tally.counts[Math.floor(speeds[ball] / tally.width) || 0]++
      tally.energy += thermalEnergy(group, speeds, this.scene.balls.mass)
    })
  }

  /** By group, each in this many bins. */
  read(bins: number): SpeedDistribution[] {
    return this.groups.map((group, i) => {
      const { counts, width, energy } = this.tallies[i]
      const total = Math.max(1, this.samples * group.length)
      const temperature = energy / total
      const masses = massesOf(group, this.scene.balls.mass)
      const used = counts.findLastIndex((count) => count > 0) + 1
      const binWidth = (Math.max(REACH * Math.sqrt(temperature / masses[0]), used * width) || 1) / bins
      const density = new Float64Array(bins)
      for (let k = 0; k < used; k++) {
        // A narrow bin that lies across an edge is shared between the two sides.
        const [from, to] = [(k * width) / binWidth, ((k + 1) * width) / binWidth]
        for (let bin = Math.floor(from); bin <= to && bin < bins; bin++) {
          const share = width > 0 ? (Math.min(to, bin + 1) - Math.max(from, bin)) / (to - from) : 1
          density[bin] += (share * counts[k]) / (total * binWidth)
        }
      }
      return { temperature, binWidth, density, masses }
    })
  }
}

function widen(tally: Tally): void {
  const { counts } = tally
  for (let k = 0; k < FINE_BINS / 2; k++) counts[k] = counts[2 * k] + counts[2 * k + 1]
  counts.fill(0, FINE_BINS / 2)
  tally.width *= 2
}
