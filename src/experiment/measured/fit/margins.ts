import { exponential, logarithm, square } from '../../../physics/elementary'
import { sum } from '../../collections'
import { rowsOf, type Stretch, type Stretches } from '../motion'
import { FEWEST_POINTS } from './coast'
import { jumpOf, type Passage } from './impact'
import { countIn, stepOf, type Observed } from './observed'

export const lengthOf = ([from, to]: Stretch): number => to - from

/** A push or a bumper sets in gently, and has bent the path a little before that shows. So the ends are left out. */
export function withMargins(
  observed: Observed,
  { before, after }: Stretches,
  passages: readonly Passage[],
  time: number
) {
  const { times, bodies } = observed
  const gap = [before[1], after[0]] as const
  const step = stepOf(observed, gap)
  // A contact of length T cuts the corner by about Δv T / 10, over a third of its rows. This T would just show.
  const sharpness = Math.sqrt(
    sum(passages.map((passage, body) => square(jumpOf(passage, 'velocity', time).size / bodies[body].noise)))
  )
  const unseen = exponential((2 / 3) * logarithm((50 * Math.sqrt(3 * step)) / sharpness))
  const inner = (edge: number) => Math.abs(edge - time) + Math.max(0.4 * lengthOf(gap), unseen / 2)
  const reach = Math.max(inner(gap[0]), inner(gap[1]))
  const outer = (stretch: Stretch) => 0.15 * lengthOf(stretch) + step
  const wanted: Stretches = {
    before: [before[0] + (before[0] > times[0] ? outer(before) : 0), time - reach],
    after: [time + reach, after[1] - (after[1] < times.at(-1)! ? outer(after) : 0)]
  }
  return { before: narrowed(observed, before, wanted.before), after: narrowed(observed, after, wanted.after) }
}

/** As near to the wanted part as leaves enough of the stretch. Its ends are times of rows. */
function narrowed(observed: Observed, whole: Stretch, wanted: Stretch): Stretch {
  const enough = Math.max(FEWEST_POINTS, countIn(observed, whole) / 3)
  for (let share = 1; share > 0.1; share *= 0.8) {
    const [from, to] = whole.map((end, at) => end + share * (wanted[at] - end))
    const [first, end] = rowsOf(observed.times, [from, to])
    const stretch = [observed.times[first], observed.times[end - 1]] as const
    if (countIn(observed, stretch) >= enough) return stretch
  }
  return whole
}
