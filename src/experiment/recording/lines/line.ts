import { powerOfTwoAbove } from '../../../physics/elementary'

/** A quantity against time. Times never fall, and two points at one time are a jump. */
export interface Points {
  readonly times: Float64Array
  readonly values: Float64Array
  /** Whether points were dropped to make room. */
  readonly thinned?: boolean
}

/** The points that draw a line between two times, with one beyond each end. */
export function pointsWithin({ times, values }: Points, from: number, to: number): Points {
  const first = Math.max(
    0,
    times.findLastIndex((time) => time < from)
  )
  const end = times.findIndex((time) => time > to) + 1 || times.length
  return { times: times.subarray(first, end), values: values.subarray(first, end) }
}

export const LINE_CAPACITY = 4096

/** Thinning keeps six points of each slot at most, which leaves a quarter of the capacity free. */
const SLOTS = 512

/** A change below this share of a line's peak is rounding. */
const ROUNDING = 1e-13

/** Records one quantity over a run of any length in fixed memory, keeping its peaks and its jumps. */
export class Line {
  private readonly times = new Float64Array(LINE_CAPACITY)
  private readonly values = new Float64Array(LINE_CAPACITY)
  private length = 0
  private thinned = false
  /** The largest size that the quantity has had. */
  peak = 0

  add(time: number, value: number): void {
    this.peak = Math.max(this.peak, Math.abs(value))
    // A sample includes a collision that rounding puts just after it.
    if (this.length > 0) time = Math.max(time, this.times[this.length - 1])
    if (this.staysLevel(value)) this.length--
    else if (this.length === LINE_CAPACITY) this.thin()
    this.times[this.length] = time
    this.values[this.length++] = value
  }

  /** With `joins`, it carries on any jump that is already at this time. */
  jump(time: number, before: number, after: number, joins = false): void {
    if (joins && this.length > 1 && this.times[this.length - 2] === time) this.length--
    else this.add(time, before)
    this.add(time, after)
  }

  /** A copy of the points, carried on to `time`, where the quantity has `value`. */
  pointsUpTo(time: number, value: number): Points {
    const extend = (recorded: Float64Array, last: number) => {
      const copy = new Float64Array(this.length + 1)
      copy.set(recorded.subarray(0, this.length))
      copy[this.length] = last
      return copy
    }
    return { times: extend(this.times, time), values: extend(this.values, value), thinned: this.thinned }
  }

  /** A level stretch needs only its two ends. */
  private staysLevel(value: number): boolean {
    if (this.length < 2) return false
    const level = this.values[this.length - 2]
    const noise = ROUNDING * this.peak
    return Math.abs(value - level) <= noise && Math.abs(this.values[this.length - 1] - level) <= noise
  }

  private thin(): void {
    const { times, length } = this
    // A power of two, so that the slots of one thinning nest in those of the next.
    const width = powerOfTwoAbove(times[length - 1] / (SLOTS - 1) || 1)
    let kept = 0
    for (let first = 0, end = 0; first < length; first = end) {
      const slot = Math.floor(times[first] / width)
      while (end < length && Math.floor(times[end] / width) === slot) end++
      kept = this.keepLandmarks(first, end - 1, kept)
    }
    this.length = kept
    this.thinned = true
  }

  /**
   * Keeps the two ends of a stretch, its lowest and highest points, and both sides of its largest jump. They go
   * after the first `kept` points, whose new number it returns.
   */
  private keepLandmarks(first: number, last: number, kept: number): number {
    const { times, values } = this
    let lowest = first
    let highest = first
    let jump = first
    let largest = 0
    for (let i = first + 1; i <= last; i++) {
      if (values[i] < values[lowest]) lowest = i
      if (values[i] > values[highest]) highest = i
      const size = times[i] === times[i - 1] ? Math.abs(values[i] - values[i - 1]) : 0
      if (size > largest) jump = i
      largest = Math.max(largest, size)
    }
    for (let i = first; i <= last; i++) {
      if (i !== first && i !== last && i !== lowest && i !== highest && i !== jump && i !== jump - 1) continue
      times[kept] = times[i]
      values[kept++] = values[i]
    }
    return kept
  }
}
