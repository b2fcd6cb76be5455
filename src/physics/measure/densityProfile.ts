import { actingGravity, STATE_SIZE, type Scene } from '../scene'
import { dot, magnitude, scale, type Vector } from '../vector'
import { Average } from './average'
import type { Group } from './heat'
import { areaOf, cornersOf, edgesOf, wholeArena } from './region'

/** One group's density against height, which is measured against gravity or else along y. */
export interface Profile {
  /** The kth layer is from the height start + k × binWidth, in metres, to the next. */
  readonly start: number
  readonly binWidth: number
  /** In balls a square metre. A standard error is NaN until there is enough to judge it by. */
  readonly density: Float64Array
  readonly errors: Float64Array
}

/** Averages over samples the number of balls in each layer of the arena. */
export class DensityProfile {
  private readonly up: Vector
  private readonly start: number
  private readonly binWidth: number
  private readonly areas: number[]
  private readonly averages: Average[][]

  constructor(
    scene: Scene,
    private readonly groups: readonly Group[],
    bins = 20
  ) {
    const gravity = actingGravity(scene)
    const up: Vector = (this.up = magnitude(gravity) > 0 ? scale(gravity, -1 / magnitude(gravity)) : [0, 1])
    const sides = edgesOf(scene, wholeArena(scene), new Float64Array(0))
    const heights = cornersOf(sides).map((corner) => dot(up, corner))
    this.start = Math.min(...heights) + 0
    this.binWidth = (Math.max(...heights) - this.start) / bins
    this.areas = Array.from({ length: bins }, (_, k) => {
      const floor = this.start + k * this.binWidth
      const layer = [
        { outward: scale(up, -1), level: -floor },
        { outward: up, level: floor + this.binWidth }
      ]
      return areaOf(cornersOf([...sides, ...layer]))
    })
    this.averages = groups.map(() => this.areas.map(() => new Average()))
  }

  sample(state: Float64Array): void {
    const { up, start, binWidth, areas } = this
    this.groups.forEach((group, i) => {
      const counts = new Float64Array(areas.length)
      for (const ball of group) {
        const height = up[0] * state[ball * STATE_SIZE] + up[1] * state[ball * STATE_SIZE + 1]
        const layer = Math.floor((height - start) / binWidth)
        if (layer >= 0 && layer < counts.length) counts[layer]++
      }
      this.averages[i].forEach((average, k) => average.add(counts[k], areas[k]))
    })
  }

  /** By group. */
  read(): Profile[] {
    return this.averages.map((layers) => {
      const estimates = layers.map((average) => average.estimate())
      return {
        start: this.start,
        binWidth: this.binWidth,
        density: Float64Array.from(estimates, (estimate) => estimate?.value ?? 0),
        errors: Float64Array.from(estimates, (estimate) => estimate?.error ?? NaN)
      }
    })
  }
}
