// What a measured collision comes to, or why that cannot be said.
import { square } from '../../../physics/elementary'
import { dot, magnitude, scale, subtract, type Vector } from '../../../physics/vector'
import { quote } from '../../fault'
import { counted } from '../../wording'
import { rowsOf, SIDES, sum, type Side, type Stretches } from '../motion'
import { at, FEWEST_POINTS, fitCoast, likelyDrag, steadyCoast } from './coast'
import { combined, estimator, type Estimate } from './estimates'
import { closingOf, crossingOf, flawOf, jumpOf, pressOf, SURELY, type Flaw, type Passage } from './impact'
import { rangeOf } from './noise'
import { countIn, stepOf, type Observed } from './observed'

/** Its x and y. */
export type Pair = readonly [Estimate, Estimate]

export interface FittedBody extends Readonly<Record<Side, Pair>> {
  readonly name: string
  /** Its deceleration while it coasts, in m/s². Absent if it never moved enough to tell. */
  readonly drag?: Estimate
}

/** Whether the total is the same before and after, within two standard errors of the change. */
export interface Balance<Amount> extends Readonly<Record<Side | 'change', Amount>> {
  readonly kept: boolean
}

export interface Fit {
  readonly time: Estimate
  readonly restitution: Estimate
  /** Along the line of centres, from the first body. */
  readonly normal: Vector
  readonly bodies: readonly FittedBody[]
  /** The second's mass over the first's, if momentum was kept. */
  readonly massRatio?: Estimate
  /** These two need the masses. */
  readonly momentum?: Balance<Pair>
  readonly energy?: Balance<Estimate>
  readonly remarks: readonly string[]
}

/** `passages` are the fitted paths, if there were points enough for them. */
export type Outcome = ({ readonly fit: Fit } | { readonly flaw: Flaw }) & { readonly passages: readonly Passage[] }

const NOT_FOUND =
  `No collision was found. It takes a change of velocity, of both bodies at once if there are two, ` +
  `with ${FEWEST_POINTS} steady points or more on each side.`

export function fitCollision(observed: Observed, stretches?: Stretches, masses?: readonly number[]): Outcome {
  const refuse = (cause: Flaw['cause'], message: string) => ({ flaw: { cause, message }, passages: [] })
  if (!stretches) return refuse('none', NOT_FOUND)
  const short = SIDES.find((side) => countIn(observed, stretches[side]) < FEWEST_POINTS)
  if (short) return refuse('few', `The stretch ${short} needs ${FEWEST_POINTS} points or more of each body.`)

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
  const fit = estimated(passages, near, gap[1] - gap[0], masses)
  return { fit: { ...fit, remarks: remarksOn(observed, stretches, fit) }, passages }
}

/** A misfit counts if it is well above the noise, and is more than a bumpy track would give. */
const [MOST_SCATTER, BUMPS] = [3, 0.003]

function unsteadiness({ bodies }: Observed, stretches: Stretches, passages: readonly Passage[]): Flaw | undefined {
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

/** A track, or a lone body, has no centres to go by. */
function normalOf(passages: readonly Passage[], time: number): Vector {
  if (passages.length === 1 || passages[0].before.states.length === 1) return pressOf(passages, time)
  const [first, second] = passages.map(({ before, after }) => {
    const [from, to] = [at(before, 'position', time).value, at(after, 'position', time).value]
    return [(from[0] + to[0]) / 2, (from[1] + to[1]) / 2] as const
  })
  const between = subtract(second, first)
  return scale(between, 1 / magnitude(between))
}

/** Friction can turn an impulse away from the line of centres, but not by 45°. */
function misalignment(passages: readonly Passage[], time: number): Flaw | undefined {
  const normal = normalOf(passages, time)
  const { value, error } = closingOf(passages, 'before', normal, time)
  if (dot(normal, pressOf(passages, time)) > Math.SQRT1_2 && value > SURELY * error) return
  const message =
    'The bodies do not meet along the line between their marks. Measure both from one origin, and mark their centres.'
  return { cause: 'origin', message }
}

function estimated(passages: readonly Passage[], near: number, gap: number, masses?: readonly number[]) {
  const estimate = estimator(passages, (nudged) => {
    const time = crossingOf(nudged, near)
    const velocities = (side: Side) => nudged.map((passage) => at(passage[side], 'velocity', time).value)
    const normal = normalOf(nudged, time)
    return { nudged, time, normal, before: velocities('before'), after: velocities('after') }
  })
  type Seen = Parameters<Parameters<typeof estimate>[0]>[0]
  const pair = (of: (seen: Seen, axis: number) => number): Pair => [
    estimate((seen) => of(seen, 0) + 0),
    estimate((seen) => of(seen, 1) + 0)
  ]
  const time = estimate(({ time }) => time)
  const closing = (side: Side, { nudged, normal, time }: Seen) => closingOf(nudged, side, normal, time).value
  const change = (body: number, { nudged, time }: Seen) => jumpOf(nudged[body], 'velocity', time).size

  function dragOf(body: number): Estimate | undefined {
    const slowing = (side: Side, { nudged }: Seen) => {
      const { value, size } = at(nudged[body][side], 'velocity')
      return -dot(at(nudged[body][side], 'acceleration').value, value) / size
    }
    const moving = SIDES.filter((side) => {
      const { size, error } = at(passages[body][side], 'velocity')
      return size > 2 * SURELY * error && size > jumpOf(passages[body], 'velocity', near).size / 20
    })
    return combined(moving.map((side) => estimate((seen) => slowing(side, seen))))
  }
  const bodies = passages.map(({ name }, body) => ({
    name,
    before: pair((seen, axis) => seen.before[body][axis]),
    after: pair((seen, axis) => seen.after[body][axis]),
    drag: dragOf(body)
  }))

  function balances(masses: readonly number[]) {
    const total = (side: Side, seen: Seen, of: (velocity: Vector) => number) =>
      sum(seen[side].map((velocity, body) => masses[body] * of(velocity)))
    const momentum = (side: Side) => (seen: Seen, axis: number) => total(side, seen, (velocity) => velocity[axis])
    const energy = (side: Side) => (seen: Seen) => total(side, seen, (velocity) => dot(velocity, velocity) / 2)
    // While they are in contact, drag turns round or sets in at times that cannot be seen.
    const unseen = sum(bodies.map(({ drag }, body) => (masses[body] * Math.abs(drag?.value ?? 0) * gap) / 20))
    const [x, y] = pair((seen, axis) => momentum('after')(seen, axis) - momentum('before')(seen, axis)).map(
      ({ value, error }) => ({ value, error: error && magnitude([error, unseen]) })
    )
    const gained = estimate((seen) => energy('after')(seen) - energy('before')(seen))
    // In two dimensions, χ² is under 6.18 as often as one value is within two errors.
    const isKept = y.error ? square(x.value / x.error) + square(y.value / y.error) <= 6.18 : isNil(x)
    return {
      momentum: { before: pair(momentum('before')), after: pair(momentum('after')), change: [x, y] as const, kept: isKept },
      energy: { before: estimate(energy('before')), after: estimate(energy('after')), change: gained, kept: isNil(gained) }
    }
  }

  return {
    time,
    restitution: estimate((seen) => -closing('after', seen) / closing('before', seen)),
    normal: normalOf(passages, time.value),
    bodies,
    ...(passages.length > 1 && { massRatio: estimate((seen) => change(0, seen) / change(1, seen)) }),
    ...(masses && balances(masses))
  }
}

export const isNil = ({ value, error }: Estimate): boolean => Math.abs(value) <= 2 * error

function remarksOn({ bodies }: Observed, { before, after }: Stretches, { restitution }: Omit<Fit, 'remarks'>) {
  const remarks = bodies.flatMap(({ name, strays }) => {
    const count = strays.filter((time) => time >= before[0] && time <= after[1]).length
    return count > 0 ? `Left out ${counted(count, 'stray point')} of ${quote(name)}.` : []
  })
  if (restitution.value > 1 + 3 * restitution.error)
    remarks.push('They part faster than they met, so something gave them energy, or a scale is wrong.')
  return remarks
}
