import type { Box } from '../boxTree'
import { nearestImage } from '../periodic'
import { STATE_SIZE, type Scene } from '../scene'
import { Average, type Estimate } from './average'
import { extentOf, isWithin } from './extent'

/** g(r): how many times more balls are at a distance from a ball than chance would put there. */
export interface Correlation {
  /** The kth value is of distances from start + k × binWidth, in metres, to the next. */
  readonly start: number
  readonly binWidth: number
  readonly values: Float64Array
  /** The mean ball's. */
  readonly diameter: number
  /** Where equal balls touch. Their pressure should give Z = 1 + 2φg there, at area fraction φ. */
  readonly contact?: Estimate
}

const BINS_PER_DIAMETER = 20
/** It reaches this many diameters, if the arena is four times as wide. */
const REACH = 5
/** A sample looks round no more balls than this. */
const MOST_CENTRES = 2000
/** These weights carry the means of the first three bins to their edge, by a parabola. */
const TO_CONTACT = [11 / 6, -7 / 6, 2 / 6]

/** Averages g(r) over samples. Unless the arena wraps around, it looks only round balls that are far from the edge. */
export class PairCorrelation {
  private readonly diameter: number
  private readonly start: number
  private readonly binWidth: number
  private readonly areEqual: boolean
  /** For each bin, the pairs found over its area; and what chance would have given for that. */
  private readonly found: Float64Array
  private expected = 0
  private readonly contact = new Average()

  constructor(private readonly scene: Scene) {
    const { radius, count } = scene.balls
    this.diameter = (2 * radius.reduce((sum, r) => sum + r, 0)) / count
    this.start = 2 * radius.reduce((least, r) => Math.min(least, r), Infinity)
    this.binWidth = this.diameter / BINS_PER_DIAMETER
    this.areEqual = radius.every((r) => r === radius[0])
    const reach = Math.min(REACH * this.diameter, Math.min(scene.arena.width, scene.arena.height) / 4)
    this.found = new Float64Array(Math.max(0, Math.round((reach - this.start) / this.binWidth) || 0))
  }

  sample(state: Float64Array): void {
    const { scene, start, binWidth, found } = this
    if (found.length < TO_CONTACT.length) return
    const reach = start + found.length * binWidth
    const extent = extentOf(scene, state)
    const margin = scene.arena.boundary === 'periodic' ? 0 : reach
    const inner = [...scene.balls.radius.keys()].filter((ball) => isWithin(extent, margin, state, ball))
    const area = (extent.right - extent.left - 2 * margin) * (extent.top - extent.bottom - 2 * margin)
    if (inner.length === 0 || !(area > 0)) return
    const stride = Math.ceil(inner.length / MOST_CENTRES)
    const centres = inner.filter((_, k) => k % stride === 0)

    const pairs = this.countPairs(state, centres, extent, reach)
    const densities = pairs.map(
      (count, k) => count / (2 * Math.PI * (start + (k + 0.5) * binWidth) * binWidth)
    )
    const expected = (centres.length * inner.length) / area
    densities.forEach((density, k) => (found[k] += density))
    this.expected += expected
    this.contact.add(
      TO_CONTACT.reduce((sum, weight, k) => sum + weight * densities[k], 0),
      expected
    )
  }

  /** Sorts the balls into cells no narrower than the reach, so that each centre need look in only nine. */
  private countPairs(state: Float64Array, centres: number[], extent: Box, reach: number): Float64Array {
    const { count } = this.scene.balls
    const wraps = this.scene.arena.boundary === 'periodic'
    const [width, height] = [extent.right - extent.left, extent.top - extent.bottom]
    const [columns, rows] = [width, height].map((size) =>
      Math.max(3, Math.floor(Math.min(size / reach, Math.sqrt(count))))
    )
    const cellOf = (ball: number, right = 0, up = 0) => {
      const column = Math.min(
        Math.floor(((state[ball * STATE_SIZE] - extent.left) / width) * columns),
        columns - 1
      )
      const row = Math.min(
        Math.floor(((state[ball * STATE_SIZE + 1] - extent.bottom) / height) * rows),
        rows - 1
      )
      return ((row + up + rows) % rows) * columns + ((column + right + columns) % columns)
    }
    const [heads, next] = [new Int32Array(columns * rows).fill(-1), new Int32Array(count)]
    for (let ball = 0; ball < count; ball++) {
      const cell = cellOf(ball)
      next[ball] = heads[cell]
      heads[cell] = ball
    }

    const pairs = new Float64Array(this.found.length)
    for (const ball of centres) {
      for (let near = 0; near < 9; near++) {
        for (
          let other = heads[cellOf(ball, (near % 3) - 1, Math.floor(near / 3) - 1)];
          other >= 0;
          other = next[other]
        ) {
          let dx = state[other * STATE_SIZE] - state[ball * STATE_SIZE]
          let dy = state[other * STATE_SIZE + 1] - state[ball * STATE_SIZE + 1]
          if (wraps) [dx, dy] = [nearestImage(dx, width), nearestImage(dy, height)]
          // Balls that touch may be a hair nearer than the first bin.
          const bin = Math.max(0, Math.floor((Math.sqrt(dx * dx + dy * dy) - this.start) / this.binWidth))
          if (other !== ball && bin < pairs.length) pairs[bin]++
        }
      }
    }
    return pairs
  }

  /** None until some ball has been far enough from the edge. */
  read(): Correlation | undefined {
    const { start, binWidth, diameter, expected } = this
    if (expected === 0) return undefined
    const values = this.found.map((density) => density / expected)
    return { start, binWidth, values, diameter, contact: this.areEqual ? this.contact.estimate() : undefined }
  }
}
