// Positions against time, as they were measured.
import { formatCount } from '../wording'

export const MAX_MEASURED_ROWS = 200_000
/** In one run. */
export const MAX_MEASURED_BODIES = 8

export const TOO_MANY_ROWS = `There are more rows of measurements than the limit of ${formatCount(MAX_MEASURED_ROWS)}. Keep the part round the collision.`
export const TOO_MANY_BODIES = `A run has more bodies than the limit of ${MAX_MEASURED_BODIES}. Keep the ones that collide.`

export interface Body {
  readonly name: string
  /** In kg, where it is known. */
  readonly mass?: number
  /** Its x, and off a track its y, at each time. NaN where it was not seen. */
  readonly axes: readonly Float64Array[]
}

export interface Motion {
  /** In s. They rise. */
  readonly times: Float64Array
  /** All have the same number of axes. */
  readonly bodies: readonly Body[]
}

/** What a lab's software has saved. */
export interface MotionFile {
  readonly runs: readonly (Motion & { readonly name: string })[]
  /** Of length, as the file states it. With one, the positions are now in m. If it is empty, they are as written. */
  readonly unit: string
  /** A sentence for each thing that had to be assumed or was passed over. */
  readonly remarks: readonly string[]
}

/** From one time to another, both included. */
export type Stretch = readonly [from: number, to: number]

export const SIDES = ['before', 'after'] as const
export type Side = (typeof SIDES)[number]
export type Stretches = Readonly<Record<Side, Stretch>>

/** The first row whose time is no less than this. */
export function rowAt(times: Float64Array, time: number): number {
  let [low, high] = [0, times.length]
  while (low < high) {
    const middle = (low + high) >> 1
    if (times[middle] < time) low = middle + 1
    else high = middle
  }
  return low
}

/** The first row of a stretch, and the one after its last. */
export function rowsOf(times: Float64Array, [from, to]: Stretch): [first: number, end: number] {
  const last = rowAt(times, to)
  return [rowAt(times, from), times[last] === to ? last + 1 : last]
}

export const isSeen = ({ axes }: Body, row: number): boolean => axes.every((axis) => !Number.isNaN(axis[row]))
