import { powerOfTwoAbove, square } from '../../../physics/elementary'
import { nearestImage, wrap } from '../../../physics/periodic'
import type { Arena } from '../../experiment'

/** Circles as flat arrays: x and y of each in `places`. */
interface Circles {
  readonly places: Float64Array
  readonly radius: Float64Array
}

/**
 * The pairs of circles that would overlap if all were `growth` times their size, as a flat list of indices.
 * Each circle looks in a hashed grid for those smaller than itself, which suits any mix of sizes.
 */
export function closePairs({ places, radius }: Circles, arena: Arena, growth: number): number[] {
  const count = radius.length
  const wraps = arena.boundary === 'periodic'
  const cell = 2 * growth * radius.toSorted()[count >> 1]
  const [columns, rows] = [arena.width, arena.height].map((size) => Math.max(Math.floor(size / cell), 1))
  const [cellWidth, cellHeight] = wraps ? [arena.width / columns, arena.height / rows] : [cell, cell]
  const lap = (index: number, period: number) => (wraps ? wrap(index, 0, period) : index)

  const mask = powerOfTwoAbove(2 * count) - 1
  const bucketOf = (column: number, row: number) => (Math.imul(row, 0x9e3779b1) + column) & mask
  const first = new Int32Array(mask + 1).fill(-1)
  const next = new Int32Array(count)
  const [columnOf, rowOf] = [new Float64Array(count), new Float64Array(count)]
  for (let i = 0; i < count; i++) {
    columnOf[i] = lap(Math.floor((places[2 * i] - arena.origin[0]) / cellWidth), columns)
    rowOf[i] = lap(Math.floor((places[2 * i + 1] - arena.origin[1]) / cellHeight), rows)
    const bucket = bucketOf(columnOf[i], rowOf[i])
    next[i] = first[bucket]
    first[bucket] = i
  }

  const pairs: number[] = []
  function consider(i: number, j: number): void {
    if (radius[j] > radius[i] || (radius[j] === radius[i] && j >= i)) return
    let dx = places[2 * j] - places[2 * i]
    let dy = places[2 * j + 1] - places[2 * i + 1]
    if (wraps) {
      dx = nearestImage(dx, arena.width)
      dy = nearestImage(dy, arena.height)
    }
    if (dx * dx + dy * dy < square(growth * (radius[i] + radius[j]))) pairs.push(i, j)
  }
  for (let i = 0; i < count; i++) {
    const span = Math.ceil((2 * growth * radius[i]) / cell)
    const across = wraps ? Math.min(2 * span + 1, columns) : 2 * span + 1
    const up = wraps ? Math.min(2 * span + 1, rows) : 2 * span + 1
    if (across * up > count) {
      for (let j = 0; j < count; j++) consider(i, j)
      continue
    }
    for (let b = 0; b < up; b++) {
      const row = lap(rowOf[i] - span + b, rows)
      for (let a = 0; a < across; a++) {
        const column = lap(columnOf[i] - span + a, columns)
        for (let j = first[bucketOf(column, row)]; j >= 0; j = next[j]) {
          if (columnOf[j] === column && rowOf[j] === row) consider(i, j)
        }
      }
    }
  }
  return pairs
}
