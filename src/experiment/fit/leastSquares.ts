type Numbers = ArrayLike<number>

export interface LeastSquares {
  readonly parameters: readonly number[]
  /** Standard errors, judged from the scatter. NaN if there are no more points than parameters. */
  readonly errors: readonly number[]
  readonly covariance: readonly (readonly number[])[]
  /** What the covariance would be if the scatter were 1: that is, if the sigmas were just as stated. */
  readonly unscaled: readonly (readonly number[])[]
  /** Each y less its fitted value. */
  readonly residuals: Float64Array
  /** The residuals' standard deviation. With sigmas it is in units of them: √(χ² / freedom). */
  readonly scatter: number
  /** The number of points less that of parameters. */
  readonly freedom: number
}

/** A column with less than this share of its length left, beside those before it, only repeats them. */
const DEPENDENT = 1e-13

function dot(a: Numbers, b: Numbers): number {
  let sum = 0
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i]
  return sum
}

/** Takes from a vector its parts along some perpendicular unit vectors, and gives their sizes. */
function takeParts(vector: Float64Array, basis: readonly Float64Array[]): number[] {
  const parts = basis.map(() => 0)
  // The second pass takes what rounding left in the first.
  for (let pass = 0; pass < 2; pass++) {
    basis.forEach((unit, k) => {
      const part = dot(unit, vector)
      for (let i = 0; i < vector.length; i++) vector[i] -= part * unit[i]
      parts[k] += part
    })
  }
  return parts
}

/**
 * The multiples of some columns whose sum is nearest to y, by a QR factorisation (Gram–Schmidt). A point with
 * a sigma counts as 1 / σ². Undefined if the points do not settle every parameter.
 */
export function leastSquares(
  columns: readonly Numbers[],
  y: Numbers,
  sigmas?: Numbers
): LeastSquares | undefined {
  function weighted(column: Numbers): Float64Array {
    const copy = Float64Array.from(column)
    if (sigmas) for (let i = 0; i < copy.length; i++) copy[i] /= sigmas[i]
    return copy
  }
  const q: Float64Array[] = []
  /** By columns, down to the diagonal. */
  const r: number[][] = []
  for (const column of columns.map(weighted)) {
    const whole = Math.sqrt(dot(column, column))
    const parts = takeParts(column, q)
    const left = Math.sqrt(dot(column, column))
    if (!(left > DEPENDENT * whole)) return undefined
    r.push([...parts, left])
    q.push(column.map((value) => value / left))
  }
  function solve(right: readonly number[]): number[] {
    const x = [...right]
    for (let k = x.length - 1; k >= 0; k--) {
      x[k] /= r[k][k]
      for (let j = 0; j < k; j++) x[j] -= r[k][j] * x[k]
    }
    return x
  }

  const rest = weighted(y)
  const parameters = solve(takeParts(rest, q))
  if (!parameters.every(Number.isFinite)) return undefined
  const freedom = y.length - columns.length
  const variance = freedom > 0 ? dot(rest, rest) / freedom : NaN
  // (RᵀR)⁻¹, from the columns of R⁻¹.
  const inverse = r.map((_, k) => solve(r.map((_, j) => +(j === k))))
  const unscaled = r.map((_, i) => r.map((_, j) => inverse.reduce((sum, each) => sum + each[i] * each[j], 0)))
  const covariance = unscaled.map((row) => row.map((value) => value * variance))
  return {
    parameters,
    errors: covariance.map((row, k) => Math.sqrt(row[k])),
    covariance,
    unscaled,
    residuals: sigmas ? rest.map((value, i) => value * sigmas[i]) : rest,
    scatter: Math.sqrt(variance),
    freedom
  }
}

/** The standard error of something worked out from the parameters, given how it changes with each. */
export function errorOf(
  { covariance }: Pick<LeastSquares, 'covariance'>,
  gradient: readonly number[]
): number {
  const spread = covariance.map((row) => dot(row, gradient))
  return Math.sqrt(Math.max(0, dot(gradient, spread)))
}
