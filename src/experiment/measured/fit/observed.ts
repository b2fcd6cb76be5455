import { sum } from '../../collections'
import { rowsOf, type Body, type Motion, type Stretch } from '../motion'
import { rangeOf, readingsOf, type Readings } from './noise'
import { momentsIn, piecesOf } from './pieces'

/** The one body or two whose collision is wanted, ready to be fitted. */
export interface Observed {
  /** Of every row. */
  readonly times: Float64Array
  readonly bodies: readonly Readings[]
}

/** By a body's positions. A stretch that is dragged is fitted again and again. */
const known = new WeakMap<object, Readings>()

export function observe({ times, bodies }: Motion, colliding: readonly number[]): Observed {
  const size = () => Math.max(...bodies.flatMap(({ axes }) => axes.map(rangeOf))) || 1
  function read(body: Body): Readings {
    if (!known.has(body.axes)) known.set(body.axes, withWandering(readingsOf(times, body, size())))
    return known.get(body.axes)!
  }
  return { times, bodies: colliding.map((body) => read(bodies[body])) }
}

/**
 * A sensor that smooths its readings shows little noise from one to the next, and would be cut into needless pieces.
 * Its points scatter about those pieces r times more, in variance, than that noise allows. For errors that each keep
 * a share of the last, the noise of a mean of many is then about r times larger.
 */
function withWandering(body: Readings): Readings {
  let factor = 1
  for (let pass = 0; pass < 4 && body.times.length > 0; pass++) {
    const pieces = piecesOf(body.times, [{ ...body, noise: factor * body.noise }])
    const moments = pieces.flatMap((piece) => momentsIn([body], piece)).filter(({ count }) => count >= 8)
    const freedom = sum(moments.map(({ count }) => count - 3))
    const excess = sum(moments.map(({ leftOver }) => leftOver)) / freedom
    if (!(excess > factor * (1.1 + 2 / Math.sqrt(freedom)))) break
    factor = excess
  }
  return factor === 1 ? body : { ...body, noise: factor * body.noise, wanders: true }
}

/** The fewest points that any body has in a stretch. */
export const countIn = ({ bodies }: Observed, stretch: Stretch): number =>
  Math.min(
    ...bodies.map(({ times }) => {
      const [first, end] = rowsOf(times, stretch)
      return end - first
    })
  )

/** The usual time between a body's points, round about a gap. */
export function stepOf({ bodies: [{ times }] }: Observed, gap: Stretch): number {
  const [first, end] = rowsOf(times, gap)
  const [from, to] = [Math.max(first - 5, 0), Math.min(end + 4, times.length - 1)]
  return (times[to] - times[from]) / (to - from)
}
