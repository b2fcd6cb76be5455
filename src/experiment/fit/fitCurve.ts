import { exponential, logarithm, square } from '../../physics/elementary'
import type { Estimate } from '../../physics/measure/average'
import { sum } from '../collections'
import { counted } from '../wording'
import { errorOf, leastSquares } from './leastSquares'
import { MODELS, type FitKind, type Model } from './models'

export interface DataPoint {
  readonly x: number
  readonly y: number
  readonly xError?: number
  readonly yError?: number
}

export interface Fit {
  /** In the order of the model's. With no point to spare and no error bars, they have no errors. */
  readonly parameters: readonly Estimate[]
  /** Those that were fitted: a power law has no use for any at x ≤ 0. */
  readonly points: readonly DataPoint[]
  readonly residuals: readonly number[]
  /** The residuals' standard deviation. NaN with no point to spare. */
  readonly scatter: number
  /** χ² for each degree of freedom, if the points were weighted by their error bars. */
  readonly chiSquared?: number
  readonly isWeighted: boolean
  at(x: number): number
}

const MOST_STEPS = 200
const MOST_HALVINGS = 40
/** The weights depend on the curve's slope where x is uncertain, and settle in a few rounds. */
const REWEIGHINGS = 4

/**
 * The curve nearest to some points by least squares in y, or why there is none. If every point has an error
 * bar, they are weighted by those; and the errors follow from the bars, or from the scatter if that is wider.
 */
export function fitCurve(kind: FitKind, given: readonly DataPoint[]): Fit | string {
  const model = MODELS[kind]
  const { along = (x: number) => x } = model
  const points = given.filter(({ x }) => Number.isFinite(along(x)))
  const needed = model.parameters.length
  if (new Set(points.map(({ x }) => x).filter((x) => x !== 0 || !model.isAnchored)).size < needed) {
    const where = model.along ? 'above 0' : model.isAnchored && 'other than 0'
    return `This fit needs ${counted(needed, 'value')} of x${where ? ` ${where}` : ''}, or more.`
  }
  const middle = model.isAnchored ? 0 : sum(points.map(({ x }) => along(x))) / points.length
  const [u, y] = [points.map(({ x }) => along(x) - middle), points.map(({ y }) => y)]
  const curve = (p: readonly number[]) => (x: number) => model.at(along(x) - middle, p)

  const start = model.grows ? guessGrowth(u, y) : model.parameters.map(() => 0)
  let found = start && descend(model, u, y, start)
  let sigmas: number[] | undefined
  for (let round = 0; round < REWEIGHINGS && found; round++) {
    sigmas = sigmasOf(points, curve(found.p))
    if (sigmas) found = descend(model, u, y, found.p, sigmas)
  }
  if (!found) return 'No curve of this kind comes near the points.'

  const { p, step } = found
  const residuals = y.map((value, i) => value - model.at(u[i], p))
  const covariance = sigmas && !(step.scatter > 1) ? step.unscaled : step.covariance
  const parameters = model.usual(p, middle).map(([value, gradient]) => {
    const error = errorOf({ covariance }, gradient)
    return Number.isNaN(error) ? { value } : { value, error }
  })
  if (!parameters.every(({ value }) => Number.isFinite(value)))
    return 'This fit’s numbers are too large to hold.'
  return {
    parameters,
    points,
    residuals,
    scatter: step.freedom > 0 ? Math.sqrt(sum(residuals.map(square)) / step.freedom) : NaN,
    chiSquared: sigmas && step.freedom > 0 ? square(step.scatter) : undefined,
    isWeighted: sigmas !== undefined,
    at: curve(p)
  }
}

/** An error in x counts for as much as it moves the curve. Undefined unless every point has some error. */
function sigmasOf(points: readonly DataPoint[], at: (x: number) => number): number[] | undefined {
  const sigmas = points.map(({ x, xError = 0, yError = 0 }) => {
    const moved = xError && 500 * (at(x + xError / 1000) - at(x - xError / 1000))
    return Math.sqrt(square(yError) + square(moved))
  })
  return sigmas.every((sigma) => sigma > 0) ? sigmas : undefined
}

/** A line through the logarithms of the points on the side where most lie, weighted to stand in for y itself. */
function guessGrowth(u: readonly number[], y: readonly number[]): number[] | undefined {
  const sign = Math.sign(sum(y))
  const rows = [...y.keys()].filter((i) => sign * y[i] > 0)
  const columns = [rows.map(() => 1), rows.map((i) => u[i])]
  const logarithms = rows.map((i) => logarithm(sign * y[i]))
  const sigmas = rows.map((i) => sign / y[i])
  const line = leastSquares(columns, logarithms, sigmas) ?? leastSquares(columns, logarithms)
  return line && [sign * exponential(line.parameters[0]), line.parameters[1]]
}

/** Gauss–Newton, with each step halved until it helps. A model that is linear in `p` needs only one. */
function descend(model: Model, u: number[], y: number[], p: readonly number[], sigmas?: number[]) {
  const missesOf = (p: readonly number[]) => y.map((value, i) => value - model.at(u[i], p))
  const costOf = (p: readonly number[]) =>
    sum(missesOf(p).map((miss, i) => square(miss / (sigmas?.[i] ?? 1))))
  for (let count = 0; count < MOST_STEPS; count++) {
    const gradients = u.map((each) => model.gradient(each, p))
    const columns = p.map((_, k) => gradients.map((gradient) => gradient[k]))
    const step = leastSquares(columns, missesOf(p), sigmas)
    if (!step) return undefined
    const moved = (share: number) => p.map((value, k) => value + share * step.parameters[k])
    if (!model.grows) return { p: moved(1), step }
    const cost = costOf(p)
    let [share, halvings] = [1, 0]
    while (!(costOf(moved(share)) < cost) && halvings++ < MOST_HALVINGS) share /= 2
    if (halvings > MOST_HALVINGS) return { p, step }
    p = moved(share)
  }
}
