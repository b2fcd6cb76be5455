// How much the points scatter, judged before anything is fitted.
import { square } from '../../../physics/elementary'
import { sum } from '../../collections'
import { leastSquares } from '../../fit/leastSquares'
import { isSeen, type Body } from '../motion'

/** The rows in which a body was seen, less any stray points. */
export interface Readings {
  readonly name: string
  readonly times: Float64Array
  readonly axes: readonly Float64Array[]
  /** The standard deviation of one position, in m. */
  readonly noise: number
  /** Whether neighbouring points err together. `noise` is then larger than one's scatter, as befits a mean of many. */
  readonly wanders?: boolean
  /** The times of the points that were left out. */
  readonly strays: readonly number[]
}

/** Even a calculated table is taken to be no better than this share of its range. */
const FINEST = 1e-6
const MOST_WINDOWS = 3000

export function rangeOf(values: Float64Array): number {
  let least = Infinity
  let most = -Infinity
  for (let row = 0; row < values.length; row++) {
    if (values[row] < least) least = values[row]
    if (values[row] > most) most = values[row]
  }
  return Math.max(most - least, 0)
}

/** Several times quicker than a typed array's own filter. */
function rowsWhere(values: Float64Array, isKept: (row: number) => boolean): Float64Array {
  const kept = new Float64Array(values.length)
  let count = 0
  for (let row = 0; row < values.length; row++) if (isKept(row)) kept[count++] = values[row]
  return kept.subarray(0, count)
}

/** `size` is how far the bodies go. */
export function readingsOf(allTimes: Float64Array, body: Body, size: number): Readings {
  const seen = (values: Float64Array) => rowsWhere(values, (row) => isSeen(body, row))
  const [times, axes] = [seen(allTimes), body.axes.map(seen)]
  const noise = Math.max(FINEST * size, ...axes.map((axis) => noiseOf(times, axis, size)))
  const strays = new Set(axes.flatMap((axis) => strayRows(times, axis, noise)))
  const kept = (values: Float64Array) => rowsWhere(values, (row) => !strays.has(row))
  const { name } = body
  return {
    name,
    times: kept(times),
    axes: axes.map(kept),
    noise,
    strays: [...strays].map((row) => times[row])
  }
}

/** What is left of some points in a row by the polynomial that would fit one fewer, scaled to a single point's noise. */
function roughness(times: Float64Array, values: Float64Array, first: number, count: number): number {
  let [total, squares] = [0, 0]
  for (let i = first; i < first + count; i++) {
    let weight = 1
    for (let j = first; j < first + count; j++) if (j !== i) weight /= times[i] - times[j]
    total += weight * (values[i] - values[first])
    squares += weight * weight
  }
  return Math.abs(total) / Math.sqrt(squares)
}

/** Steady motion leaves nothing in four points but their noise. Pushes and impacts leave more, and are clipped off. */
function noiseOf(times: Float64Array, values: Float64Array, size: number): number {
  const stride = Math.ceil(times.length / MOST_WINDOWS)
  const windows = Array.from({ length: Math.max(0, Math.floor((times.length - 5) / stride)) }, (_, at) => {
    const first = 1 + at * stride
    // Judged by the points on each side, or a window would be picked for its own noise.
    const moved = Math.abs(values[first + 4] - values[first - 1])
    return { first, moved, left: roughness(times, values, first, 4) }
  })
  const usual = clipped(windows.filter(({ moved, left }) => moved + left > 0).map(({ left }) => left))
  // Blur, and rounded times, add to the noise of a body only while it moves.
  const moving = windows.filter(({ moved }) => moved > 6 * usual).map(({ left }) => left)
  const whileMoving = moving.length >= 20 ? clipped(moving) : 0

  // A sensor that counts in steps can show no noise at all, though it is up to half a step out.
  const bends = windows.map(({ first: i }) => Math.abs(values[i] - 2 * values[i + 1] + values[i + 2]))
  const step = Math.min(...bends.filter((bend) => bend > FINEST * size))
  const isCounted = step < size / 200 && bends.filter((bend) => bend < step / 100).length > bends.length / 10
  return Math.max(whileMoving > 1.6 * usual ? whileMoving : usual, isCounted ? step / Math.sqrt(12) : 0)
}

/** The root mean square of the sizes that a normal law would give. */
function clipped(sizes: readonly number[]): number {
  // The lower two fifths of such sizes lie within 0.524 standard deviations.
  let spread = (Float64Array.from(sizes).sort()[Math.floor(0.4 * sizes.length)] ?? 0) / 0.524
  for (let pass = 0; pass < 5 && spread > 0; pass++) {
    const kept = sizes.filter((size) => size <= 3.3 * spread)
    spread = Math.sqrt(sum(kept.map(square)) / kept.length)
  }
  return spread
}

const NEIGHBOURS = [-4, -3, -2, -1, 1, 2, 3, 4]

/** A false echo or a slip of the mouse: one point, or two, far off a path that those on both sides agree on. */
function strayRows(times: Float64Array, values: Float64Array, noise: number): number[] {
  const strays: number[] = []
  function isStray(first: number, last: number): boolean {
    const rows = NEIGHBOURS.map((step) => (step < 0 ? first : last) + step).filter(
      (row) => row >= 0 && row < times.length && row !== strays.at(-1) && row !== strays.at(-2)
    )
    if (rows.length < 6) return false
    const since = rows.map((row) => times[row] - times[first])
    const path = leastSquares(
      [since.map(() => 1), since, since.map(square)],
      rows.map((row) => values[row])
    )
    if (!path) return false
    const [x, v, c] = path.parameters
    return [first, last].every((row) => {
      const t = times[row] - times[first]
      return Math.abs(values[row] - (x + v * t + c * t * t)) > Math.max(5 * noise, 6 * path.scatter)
    })
  }
  for (let row = 1; row < times.length - 1; row++) {
    if (roughness(times, values, row - 1, 3) < 3 * noise) continue
    if (isStray(row, row)) strays.push(row)
    else if (row < times.length - 2 && isStray(row, row + 1)) strays.push(row, ++row)
  }
  return strays
}
