// The numbers that follow from the fitted paths.
import { dot, type Vector } from '../../../physics/vector'
import { sum } from '../../collections'
import { SIDES, type Side } from '../motion'
import { balancesOf, type Balances } from './balances'
import { at } from './coast'
import { combined, estimator, pairOf, type Estimate, type Pair } from './estimates'
import { closingOf, crossingOf, isBurst, jumpOf, normalOf, SURELY, type Passage } from './impact'

interface FittedBody extends Readonly<Record<Side | 'change', Pair>> {
  readonly name: string
  /** Its deceleration while it coasts, in m/s². Absent if it never moved enough to tell. */
  readonly drag?: Estimate
}

/** The balances need the masses. */
export interface Results extends Partial<Balances> {
  readonly time: Estimate
  /** A burst has none. */
  readonly restitution?: Estimate
  /** Along the line of centres, from the first body. */
  readonly normal: Vector
  readonly isFlat: boolean
  readonly bodies: readonly FittedBody[]
  /** The second's mass over the first's, if momentum was kept. */
  readonly massRatio?: Estimate
}

/** Whether a body coasts on one side of the collision, and does not merely rest or drift. */
export function isMoving(passage: Passage, side: Side): boolean {
  const { size, error } = at(passage[side], 'velocity')
  return size > 2 * SURELY * error && size > jumpOf(passage, 'velocity', passage[side].origin).size / 20
}

/** In a contact, drag turns round or sets in at times that cannot be seen: about this share of the gap is in doubt. */
const DOUBTFUL_SHARE = 0.2

/** `gap` is the time between the stretches. */
export function resultsOf(passages: readonly Passage[], gap: number, masses?: readonly number[]): Results {
  const estimate = estimator(passages, (nudged) => {
    const time = crossingOf(nudged, nudged[0].before.origin)
    const normal = normalOf(nudged, time)
    const velocities = (side: Side) => nudged.map((passage) => at(passage[side], 'velocity', time).value)
    const [closing, parting] = SIDES.map((side) => closingOf(nudged, side, normal, time).value)
    const [first, second] = nudged.map((passage) => jumpOf(passage, 'velocity', time).size)
    const [before, after] = SIDES.map(velocities)
    return { nudged, time, before, after, restitution: -parting / closing, massRatio: first / second }
  })
  const slowing = (body: number, side: Side) =>
    estimate(({ nudged: { [body]: passage } }) => {
      const { value, size } = at(passage[side], 'velocity')
      return -dot(at(passage[side], 'acceleration').value, value) / size
    })
  const bodies = passages.map((passage, body) => ({
    name: passage.name,
    before: pairOf((axis) => estimate(({ before }) => before[body][axis])),
    after: pairOf((axis) => estimate(({ after }) => after[body][axis])),
    change: pairOf((axis) => estimate(({ before, after }) => after[body][axis] - before[body][axis])),
    drag: combined(SIDES.filter((side) => isMoving(passage, side)).map((side) => slowing(body, side)))
  }))
  const dragForce = masses && sum(bodies.map(({ drag }, body) => masses[body] * Math.abs(drag?.value ?? 0)))
  const time = estimate(({ time }) => time)
  return {
    time,
    ...(!isBurst(passages, time.value) && { restitution: estimate(({ restitution }) => restitution) }),
    normal: normalOf(passages, time.value),
    isFlat: passages[0].before.states.length > 1,
    bodies,
    ...(passages.length > 1 && { massRatio: estimate(({ massRatio }) => massRatio) }),
    ...(masses && balancesOf(estimate, masses, dragForce! * DOUBTFUL_SHARE * gap))
  }
}
