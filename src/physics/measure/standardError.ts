// The standard error of a mean over time, whose neighbouring readings are correlated.

/** The run is cut into this many stretches, and then again. The longer ones show a slow drift beneath noise. */
const CUTS = [32, 16]

/**
 * Stretches that are more alike than this leave under a quarter as many independent ones. The slowest change
 * may then outlast the run, and no scatter within the run can show how far off its mean is.
 */
const MOST_CORRELATION = 0.6

const sumOfSquares = (values: readonly number[]) => values.reduce((sum, value) => sum + value * value, 0)

/** The variance of the mean from so many stretches, and how each is correlated with the next. */
function cutInto(count: number, misses: readonly number[]) {
  const stretches = Array<number>(count).fill(0)
  misses.forEach((miss, i) => (stretches[Math.floor((i * count) / misses.length)] += miss))
  const scatter = sumOfSquares(stretches)
  const steps = sumOfSquares(stretches.slice(1).map((miss, i) => miss - stretches[i]))
  // Von Neumann's ratio: unlike the mean product of neighbours, it comes to nearly 1 for a steady drift.
  const correlation = scatter > 0 ? Math.max(0, 1 - steps / (2 * scatter)) : 0
  // With a correlation of ρᵏ at k stretches apart, the sum over all k is (1 + ρ)/(1 − ρ).
  const allowance = (1 + correlation) / (1 - correlation)
  return { correlation, variance: (allowance * scatter * count) / (count - 1) }
}

/** `misses` are what each part of the run, in order, adds to the mean's miss. None if the run is too short to tell. */
export function standardError(misses: readonly number[]): number | undefined {
  const cuts = CUTS.map((count) => cutInto(Math.min(count, misses.length), misses))
  if (cuts.some(({ correlation }) => correlation > MOST_CORRELATION)) return
  return Math.sqrt(Math.max(...cuts.map(({ variance }) => variance)))
}
