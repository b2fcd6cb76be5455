import { rowsOf, type Body, type Motion, type Stretch } from '../motion'
import { rangeOf, readingsOf, type Readings } from './noise'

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
    if (!known.has(body.axes)) known.set(body.axes, readingsOf(times, body, size()))
    return known.get(body.axes)!
  }
  return { times, bodies: colliding.map((body) => read(bodies[body])) }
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
