// The ways in which a body may coast, each fitted by least squares.
import { square } from '../../../physics/elementary'
import { sum } from '../../collections'
import { leastSquares, type LeastSquares } from '../../fit/leastSquares'
import type { Bins } from './bins'

/** Position, velocity and acceleration along one axis, at the bins' origin of time. */
export interface State {
  readonly mean: readonly number[]
  /** If the noise is just what it was taken to be. */
  readonly covariance: readonly (readonly number[])[]
}

export interface Path {
  readonly states: readonly State[]
  /** χ², summed over the axes. */
  readonly misfit: number
  readonly freedom: number
  /** Of each bin on each axis, in units of its noise. */
  readonly residuals: readonly (readonly number[])[]
  /** When it comes to rest, counted from the origin. */
  readonly stopsAt?: number
  /** `t` is counted from the origin. */
  placeAt(t: number, axis: number): number
}

/** The points do not settle a path. */
export class Unsettled extends Error {}

function solved(...given: Parameters<typeof leastSquares>): LeastSquares {
  const fit = leastSquares(...given)
  if (fit) return fit
  throw new Unsettled('The points of a stretch are too close in time to be carried on to the collision.')
}

/** `toState` has a row for each of position, velocity and acceleration: how it follows from the parameters. */
function pathOf(bins: Bins, fits: readonly LeastSquares[], toState: readonly (readonly number[])[]) {
  const dot = (a: readonly number[], b: readonly number[]) => sum(a.map((value, at) => value * b[at]))
  return {
    states: fits.map(({ parameters, unscaled }) => ({
      mean: toState.map((row) => dot(row, parameters)),
      covariance: toState.map((row) => {
        const spread = unscaled.map((each) => dot(row, each))
        return toState.map((other) => dot(other, spread))
      })
    })),
    misfit: sum(fits.map(({ scatter, freedom }) => (freedom > 0 ? square(scatter) * freedom : 0))),
    freedom: sum(fits.map(({ freedom }) => freedom)),
    residuals: fits.map(({ residuals }) => bins.sigmas.map((sigma, bin) => residuals[bin] / sigma))
  }
}

/** Of degree 2, for a steady drag or a slope; or of degree 3, for a drag that changes. It needs more bins than that. */
export function polynomial(bins: Bins, degree: 2 | 3): Path {
  const fits = bins.axes.map((axis) => solved(bins.powers.slice(0, degree + 1), axis, bins.sigmas))
  const toState = [[1], [0, 1], [0, 0, 2]]
  return {
    ...pathOf(bins, fits, toState),
    placeAt: (t, axis) => fits[axis].parameters.reduceRight((value, factor) => value * t + factor, 0)
  }
}

/**
 * It slows steadily until `stopsAt`, and then stays: x = rest + ½ a (stopsAt − t)². One more row holds a to about
 * the size of `drag`, since a stop that comes early leaves too little motion to tell it.
 */
export function stopping(bins: Bins, stopsAt: number, drag: number): Path {
  const [ones, t, squares] = bins.powers
  const left = t.map((mean, bin) =>
    mean < stopsAt ? (square(stopsAt) - 2 * stopsAt * mean + squares[bin]) / 2 : 0
  )
  const columns = [
    [...ones, 0],
    [...left, 1]
  ]
  const fits = bins.axes.map((axis) => solved(columns, [...axis, 0], [...bins.sigmas, drag]))
  const toState = [
    [1, square(stopsAt) / 2],
    [0, -stopsAt],
    [0, 1]
  ]
  return {
    ...pathOf(bins, fits, toState),
    stopsAt,
    placeAt(t, axis) {
      const [rest, acceleration] = fits[axis].parameters
      return rest + (acceleration * square(Math.max(stopsAt - t, 0))) / 2
    }
  }
}
