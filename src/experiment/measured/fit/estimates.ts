import { square } from '../../../physics/elementary'
import { sum } from '../../collections'
import { SIDES } from '../motion'
import type { Passage } from './impact'

export interface Estimate {
  readonly value: number
  /** One standard error. */
  readonly error: number
}

/** Its x and y. */
export type Pair = readonly [Estimate, Estimate]

export const pairOf = (along: (axis: number) => Estimate): Pair => [along(0), along(1)]

export const isNil = ({ value, error }: Estimate): boolean => Math.abs(value) <= 2 * error

export type Estimator<Seen> = (of: (seen: Seen) => number) => Estimate

/** A share of a standard error, small enough for all that follows from the fit to change in proportion. */
const NUDGE = 0.01

/**
 * Gives a function that works anything out from the fit, with its error. The fit is nudged in each of the independent
 * ways in which it can be wrong, and what each does to the result is added in quadrature. So a result takes in the
 * doubt about the time of the collision and the line of centres, and all that its terms have in common.
 */
export function estimator<Seen>(
  passages: readonly Passage[],
  see: (passages: readonly Passage[]) => Seen
): Estimator<Seen> {
  const nudged = passages.flatMap((passage, body) =>
    SIDES.flatMap((side) =>
      passage[side].states.flatMap((state, axis) =>
        independentWays(state.covariance).map((way) => {
          const mean = state.mean.map((value, i) => value + NUDGE * way[i])
          const states = passage[side].states.with(axis, { ...state, mean })
          return see(passages.with(body, { ...passage, [side]: { ...passage[side], states } }))
        })
      )
    )
  )
  const seen = see(passages)
  return (of) => {
    const value = of(seen)
    return { value, error: Math.sqrt(sum(nudged.map((each) => square(of(each) - value)))) / NUDGE }
  }
}

/** The columns of the Cholesky factor. */
function independentWays(covariance: readonly (readonly number[])[]): number[][] {
  const ways: number[][] = []
  covariance.forEach((row, k) => {
    const left = row.map((value, i) => value - sum(ways.map((way) => way[k] * way[i])))
    if (left[k] > 1e-12 * row[k]) ways.push(left.map((value) => value / Math.sqrt(left[k])))
  })
  return ways
}

/** The weighted mean. Where its terms disagree, the error grows to match. */
export function combined(estimates: readonly Estimate[]): Estimate | undefined {
  if (estimates.length === 0) return
  const weight = sum(estimates.map(({ error }) => 1 / square(error)))
  const mean = sum(estimates.map(({ value, error }) => value / square(error))) / weight
  const discord = sum(estimates.map(({ value, error }) => square((value - mean) / error)))
  const excess = discord / Math.max(estimates.length - 1, 1)
  return { value: mean, error: Math.sqrt((excess > 9 ? excess : 1) / weight) }
}
