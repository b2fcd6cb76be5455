import { timeToClose } from './state/ballMotion'
import { FLOAT_ZERO } from './state/clock'

/** The first terms of a Taylor series in time: s[0] + s[1]t + s[2]t² + … Those that it lacks count as 0. */
export type Series = number[]

/** Enough for a root that is nearly a graze. Running out gives a time that is too early, which is safe. */
const MOST_APPROACHES = 60

/** One with only its first term. It starts as a float, so that V8 holds all series alike. */
export function startingAt(value: number): Series {
  const series = [FLOAT_ZERO]
  series[0] = value
  return series
}

/** The kth term of a × b. */
export function product(a: Series, b: Series, k: number): number {
  const last = Math.min(k, a.length - 1)
  let sum = 0
  for (let j = Math.max(0, k - b.length + 1); j <= last; j++) sum += a[j] * b[k - j]
  return sum
}

/** Adds factor × a × b to a sum, as far as `a` has terms. */
export function addProduct(sum: Series, factor: number, a: Series, b: Series, terms = a.length): Series {
  for (let k = 0; k < terms; k++) sum[k] = (k < sum.length ? sum[k] : 0) + factor * product(a, b, k)
  return sum
}

export const ONE = startingAt(1)

/** Adds factor × a to a sum. */
export const addMultiple = (sum: Series, factor: number, a: Series): Series => addProduct(sum, factor, a, ONE)

export function valueAt(series: Series, t: number): number {
  let sum = 0
  for (let k = series.length - 1; k >= 0; k--) sum = sum * t + series[k]
  return sum
}

export function rateAt(series: Series, t: number): number {
  let sum = 0
  for (let k = series.length - 1; k > 0; k--) sum = sum * t + k * series[k]
  return sum
}

/** From 0 to t. */
export function integralTo(series: Series, t: number): number {
  let sum = 0
  for (let k = series.length - 1; k >= 0; k--) sum = (sum + series[k] / (k + 1)) * t
  return sum
}

export function derivative(series: Series): Series {
  const rate = startingAt(0)
  for (let k = 1; k < series.length; k++) rate[k - 1] = k * series[k]
  return rate
}

/** A bound on its size from 0 to t. */
export function boundTo(series: Series, t: number): number {
  let sum = 0
  for (let k = series.length - 1; k >= 0; k--) sum = sum * t + Math.abs(series[k])
  return sum
}

/** The same for its second derivative. */
export function bendTo(series: Series, t: number): number {
  let sum = 0
  for (let k = series.length - 1; k > 1; k--) sum = sum * t + k * (k - 1) * Math.abs(series[k])
  return sum
}

/** Makes it the series about time t. */
export function shift(series: Series, t: number): Series {
  if (t === 0) return series
  for (let low = 0; low < series.length - 1; low++) {
    for (let k = series.length - 2; k >= low; k--) series[k] += t * series[k + 1]
  }
  return series
}

/**
 * When a series first falls below 0, up to a finite limit; Infinity if it does not. It is used up. For a while
 * it stays above a parabola, so it is safe to go to that one's root. Repeating converges, and misses no dip.
 */
export function timeToFall(series: Series, limit: number): number {
  let time = 0
  for (let approach = 0, ahead = limit; approach < MOST_APPROACHES; approach++) {
    let bend = 0
    for (let k = series.length - 1; k > 2; k--) bend = (bend + Math.min(series[k], 0)) * ahead
    const safe = timeToClose(series[0], series[1] ?? 0, 2 * ((series[2] ?? 0) + bend))
    const step = Math.min(safe, ahead)
    if (step >= limit - time) return Infinity
    if (!(time + step > time)) break
    time += step
    shift(series, step)
    ahead = Math.min(limit - time, safe >= ahead ? 4 * ahead : Math.sqrt(safe * ahead))
  }
  return time
}

/** The length and the direction of a vector, as series, found term by term from the vector's own. */
export class Polar {
  readonly length: Series
  readonly x: Series
  readonly y: Series

  /** The vector is length × (x, y), so a negative length turns the direction round. */
  constructor(length: number, x: number, y: number) {
    this.length = startingAt(length)
    this.x = startingAt(x)
    this.y = startingAt(y)
  }

  /** Takes the vector's next term. Those of length × n = vector and of n·n = 1 then fix one more of each. */
  extend(termX: number, termY: number): void {
    const { length, x, y } = this
    const k = length.length
    let bend = 0
    for (let j = 1; j < k; j++) {
      termX -= length[j] * x[k - j]
      termY -= length[j] * y[k - j]
      bend += x[j] * x[k - j] + y[j] * y[k - j]
    }
    length[k] = x[0] * termX + y[0] * termY + 0.5 * length[0] * bend
    x[k] = (termX - length[k] * x[0]) / length[0]
    y[k] = (termY - length[k] * y[0]) / length[0]
  }
}
