import type { Scene } from '../scene'
import { thermalEnergy, thermalSpeeds, type Group } from './heat'

/** The speeds of one group, in bins of one width from zero. */
export interface SpeedDistribution {
  /** kT, in joules. */
  readonly temperature: number
  readonly binWidth: number
  /** The share of the group in each bin, for each m/s. */
  readonly density: Float64Array
  /** Masses that stand for the group's, each for an equal share of it. */
  readonly masses: readonly number[]
}

/** The bins reach at least this many √(kT/m), beyond which lie three balls in 10,000. */
export const REACH = 4
/** A group of mixed masses is stood for by this many, evenly spread through their order. */
const MASSES = 64

export function massesOf(group: Group, mass: Float64Array): number[] {
  const sorted = Float64Array.from(group, (ball) => mass[ball]).sort()
  const length = Math.min(MASSES, group.length)
  return Array.from({ length }, (_, i) => sorted[Math.floor(((i + 0.5) * group.length) / length)])
}

export function speedDistributions(scene: Scene, state: Float64Array, groups: readonly Group[]) {
  const { mass } = scene.balls
  const speeds = thermalSpeeds(scene, state)
  return groups.map((group): SpeedDistribution => {
    const temperature = thermalEnergy(group, speeds, mass) / group.length
    const masses = massesOf(group, mass)
    const fastest = group.reduce((most, ball) => Math.max(most, speeds[ball]), 0)
    const unit = Math.sqrt(temperature / masses[0]) || 1
    const width = unit / Math.min(6, Math.ceil(Math.sqrt(group.length) / 6))
    const binWidth = width * Math.max(1, Math.ceil(fastest / width / 100))
    const density = new Float64Array(Math.floor(Math.max(REACH * unit, fastest) / binWidth) + 1)
    for (const ball of group) density[Math.floor(speeds[ball] / binWidth)] += 1 / (group.length * binWidth)
    return { temperature, binWidth, density, masses }
  })
}
