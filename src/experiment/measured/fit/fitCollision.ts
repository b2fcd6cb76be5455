// What a measured collision comes to, or why that cannot be said.
import { dot } from '../../../physics/vector'
import { quote } from '../../fault'
import { counted } from '../../wording'
import { rowsOf, SIDES, type Stretches } from '../motion'
import { FEWEST_POINTS, fitCoast, likelyDrag, steadyCoast } from './coast'
import {
  closingOf,
  crossingOf,
  flawOf,
  isBurst,
  normalOf,
  pressOf,
  SURELY,
  type Flaw,
  type Passage
} from './impact'
import { rangeOf } from './noise'
import { countIn, stepOf, type Observed } from './observed'
import { Unsettled } from './paths'
import { resultsOf, type Results } from './results'

export interface Fit extends Results {
  /** A sentence for each thing that was left out, or is odd. */
  readonly remarks: readonly string[]
}

export interface Fitted {
  readonly fit: Fit
  readonly passages: readonly Passage[]
}

/** A bad fit gives no numbers. It has its paths, if there were points enough for them, to show what went wrong. */
export type Outcome = Fitted | { readonly flaw: Flaw; readonly passages: readonly Passage[] }

/** With a larger error than this, a restitution could be anything, and the error itself is not to be trusted. */
const MOST_DOUBT = 0.2

const NOT_FOUND =
  `No collision was found. It takes a change of velocity, of both bodies at once if there are two, ` +
  `with ${FEWEST_POINTS} steady points or more on each side.`

export function fitCollision(observed: Observed, stretches?: Stretches, masses?: readonly number[]): Outcome {
  const refuse = (cause: Flaw['cause'], message: string) => ({ flaw: { cause, message }, passages: [] })
  if (!stretches) return refuse('none', NOT_FOUND)
  const short = SIDES.find((side) => countIn(observed, stretches[side]) < FEWEST_POINTS)
  if (short) return refuse('few', `The stretch ${short} needs ${FEWEST_POINTS} points or more of each body.`)
  try {
    return fitted(observed, stretches, masses)
  } catch (error) {
    if (error instanceof Unsettled) return refuse('few', error.message)
    throw error
  }
}

function fitted(observed: Observed, stretches: Stretches, masses?: readonly number[]): Outcome {
  const { before, after } = stretches
  const gap = [before[1], after[0]] as const
  const steady = observed.bodies.map((body) => ({
    name: body.name,
    before: steadyCoast(body, before),
    after: steadyCoast(body, after)
  }))
  const crossing = crossingOf(steady, (gap[0] + gap[1]) / 2)
  const near = crossing > gap[0] ? Math.min(crossing, gap[1]) : gap[0]
  const drag = likelyDrag(steady.map(({ before }) => before))
  const passages = observed.bodies.map((body) => ({
    name: body.name,
    before: fitCoast(body, before, near),
    after: fitCoast(body, after, near, drag)
  }))
  const flaw =
    unsteadiness(observed, stretches, passages) ??
    flawOf(passages, gap, stepOf(observed, gap)) ??
    misalignment(passages, near)
  if (flaw) return { flaw, passages }
  const fit = resultsOf(passages, gap[1] - gap[0], masses)
  if (fit.restitution && !(fit.restitution.error < MOST_DOUBT)) {
    const message = 'The points are too few, or scatter too much, to tell the restitution.'
    return { flaw: { cause: 'few', message }, passages }
  }
  return { fit: { ...fit, remarks: remarksOn(observed, stretches, fit) }, passages }
}

/** A misfit counts if it is well above the noise, and is more than a bumpy track would give. */
const [MOST_SCATTER, BUMPS] = [3, 0.003]

function unsteadiness(
  { bodies }: Observed,
  stretches: Stretches,
  passages: readonly Passage[]
): Flaw | undefined {
  for (const side of SIDES) {
    const within = bodies.map(({ times }) => rowsOf(times, stretches[side]))
    const travel = Math.max(
      ...bodies.flatMap(({ axes }, body) => axes.map((axis) => rangeOf(axis.subarray(...within[body]))))
    )
    for (const [body, { name, noise }] of bodies.entries()) {
      const { path } = passages[body][side]
      const [first, end] = within[body]
      const perBin = (end - first) / path.residuals[0].length
      const scatter = Math.sqrt(path.misfit / path.freedom)
      const beyondBumps = (scatter * noise) / Math.sqrt(perBin) > BUMPS * travel
      if (scatter < MOST_SCATTER + 3 / Math.sqrt(path.freedom) || !beyondBumps) continue
      const message =
        `${quote(name)} does not coast steadily in the stretch ${side}: its points are off by ` +
        `${Math.round(scatter)} times their noise. The stretch may take in a push, the contact or an end stop.`
      return { cause: 'unsteady', message }
    }
  }
}

/** Friction can turn an impulse away from the line of centres, but not by 45°. */
function misalignment(passages: readonly Passage[], time: number): Flaw | undefined {
  const normal = normalOf(passages, time)
  const { value, error } = closingOf(passages, 'before', normal, time)
  if (
    dot(normal, pressOf(passages, time)) > Math.SQRT1_2 &&
    (value > SURELY * error || isBurst(passages, time))
  )
    return
  const message =
    'The bodies do not meet along the line between their marks. Measure both from one origin, and mark their centres.'
  return { cause: 'origin', message }
}

function remarksOn({ bodies }: Observed, { before, after }: Stretches, { restitution }: Results) {
  const remarks = bodies.flatMap(({ name, strays }) => {
    const count = strays.filter((time) =>
      [before, after].some(([from, to]) => time >= from && time <= to)
    ).length
    return count > 0 ? `Left out ${counted(count, 'stray point')} of ${quote(name)}.` : []
  })
  if (bodies.length === 1) remarks.push('With one body, the restitution is that against something fixed.')
  if (restitution && restitution.value > 1 + 3 * restitution.error)
    remarks.push('They part faster than they met, so something gave them energy, or a scale is wrong.')
  return remarks
}
