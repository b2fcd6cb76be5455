import { rowsOf, type Body, type Motion, type Stretch } from '../motion'
import { rangeOf, readingsOf, type Readings } from './noise'

/** The one body or two whose collision is wanted, ready to be fitted. */
export interface Observed {
  /** Of every row. */
  readonly times: Float64Array
  readonly bodies: readonly Readings[]
}

export function observe({ times, bodies }: Motion): Observed {
  const size = Math.max(...bodies.flatMap(({ axes }: Body) => axes.map(rangeOf))) || 1
  return { times, bodies: bodies.map((body) => readingsOf(times, body, size)) }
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
