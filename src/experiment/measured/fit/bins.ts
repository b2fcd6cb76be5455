import { rowsOf, type Stretch } from '../motion'
import type { Readings } from './noise'

/** Neighbouring points of a quick sensor err together. Means of many do not, so their scatter tells the true error. */
const MOST_BINS = 40

/** A body's points in a stretch, with neighbours averaged. */
export interface Bins {
  /** The means of 1, t, t² and t³, with t counted from the origin, so that a polynomial fits the bins just as it would the points. */
  readonly powers: readonly (readonly number[])[]
  readonly axes: readonly (readonly number[])[]
  /** Of each mean position, going by the body's noise. */
  readonly sigmas: readonly number[]
}

export function binsOf({ times, axes, noise }: Readings, stretch: Stretch, origin: number): Bins {
  const [first, end] = rowsOf(times, stretch)
  const length = Math.min(end - first, MOST_BINS)
  const edge = (bin: number) => first + Math.floor((bin * (end - first)) / length)
  const counts = Array.from({ length }, (_, bin) => edge(bin + 1) - edge(bin))
  const means = (of: (row: number) => number) =>
    counts.map((count, bin) => {
      let total = 0
      for (let row = edge(bin), last = row + count; row < last; row++) total += of(row)
      return total / count
    })
  const t = (row: number) => times[row] - origin
  return {
    powers: [
      counts.map(() => 1),
      means(t),
      means((row) => t(row) * t(row)),
      means((row) => t(row) * t(row) * t(row))
    ],
    axes: axes.map((axis) => means((row) => axis[row])),
    sigmas: counts.map((count) => noise / Math.sqrt(count))
  }
}
