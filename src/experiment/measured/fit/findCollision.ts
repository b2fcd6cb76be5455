// Finds the first collision or burst in an untidy record, and the steady stretches on each side of it.
import { square } from '../../../physics/elementary'
import { dot, magnitude, subtract } from '../../../physics/vector'
import { sum } from '../../collections'
import { rowsOf, type Stretch, type Stretches } from '../motion'
import { at, FEWEST_POINTS, fitCoast, likelyDrag, steadyCoast, type Coast } from './coast'
import { arePressed, changeAlike, crossingOf, flawOf, isBurst, jumpOf, pressOf, type Passage } from './impact'
import { lengthOf, withMargins } from './margins'
import { Unsettled } from './paths'
import { piecesOf, priceOfCut } from './pieces'
import { countIn, stepOf, type Observed } from './observed'

interface Piece {
  readonly stretch: Stretch
  readonly coasts: readonly Coast[]
}

interface Found {
  readonly stretches: Stretches
  readonly passages: readonly Passage[]
  readonly time: number
  /** The time for which the bodies are seen not to coast. */
  readonly lasts: number
}

/** A long soft contact can be cut into this many pieces. */
const MOST_BETWEEN = 12

/** It does not depend on which way the sensors of a track face. */
export function findCollision(observed: Observed): Stretches | undefined {
  if (observed.bodies.some(({ times }) => times.length < 2 * FEWEST_POINTS)) return
  let burst: Found | undefined
  // On a bumpy track nothing is steady to within the sensor's own noise, so the standard is lowered by steps.
  for (const factor of [1, 2, 4, 8]) {
    const bodies = observed.bodies.map((body) => ({ ...body, noise: factor * body.noise }))
    try {
      const all = piecesOf(observed.times, bodies)
      const pieces = all
        .filter((stretch) => countIn(observed, stretch) >= FEWEST_POINTS)
        .map((stretch) => ({ stretch, coasts: bodies.map((body) => steadyCoast(body, stretch)) }))
      const first = (wantsBurst: boolean) => search({ ...observed, bodies }, all, pieces, wantsBurst)
      const collision = first(false)
      burst ??= first(true)
      if (collision) return (burst && comesFirst(burst, collision) ? burst : collision).stretches
    } catch (error) {
      if (!(error instanceof Unsettled)) throw error
    }
  }
  return burst && burst.lasts < QUICKEST_PUSH ? burst.stretches : undefined
}

/** In seconds. Hands take longer than the first to push a cart, and two bodies that collide turn within the second. */
const [QUICKEST_PUSH, AT_ONCE] = [0.17, 0.005]

/**
 * Whether a burst comes first, and is not two hands that send the carts at each other. The sensors' facing cannot
 * tell. But a spring drives a body the way that a blow does; or it is abrupt, and what follows is two end stops.
 */
function comesFirst(burst: Found, collision: Found): boolean {
  const kickOf = ({ passages, time }: Found) => jumpOf(passages[0], 'velocity', time).value
  const [one, other] = collision.passages.map((passage) => crossingOf([passage], collision.time))
  const meetsStops = burst.lasts < QUICKEST_PUSH && Math.abs(one - other) > AT_ONCE
  return (
    burst.stretches.after[0] < collision.stretches.before[0] &&
    (meetsStops || dot(kickOf(burst), kickOf(collision)) > 0)
  )
}

function search(
  observed: Observed,
  all: readonly Stretch[],
  pieces: readonly Piece[],
  wantsBurst: boolean
): Found | undefined {
  let best: { before: Piece; after: Piece; passages: Passage[]; error: number } | undefined
  for (const [first, before] of pieces.entries()) {
    if (best && before.stretch[1] > best.after.stretch[0]) break
    for (let last = first + 1; last < Math.min(pieces.length, first + MOST_BETWEEN + 2); last++) {
      const after = pieces[last]
      const passages = asCollision(observed, before, pieces.slice(first + 1, last), after)
      if (!passages) continue
      const middle = (before.stretch[1] + after.stretch[0]) / 2
      if (isBurst(passages, crossingOf(passages, middle)) !== wantsBurst) continue
      const error = sum(passages.map((passage) => square(jumpOf(passage, 'velocity', middle).error)))
      if (!(best && best.error <= error)) best = { before, after, passages, error }
    }
  }
  if (!best) return
  const { before, after, passages } = best
  const time = crossingOf(passages, before.stretch[1])
  const later = all.filter(([from]) => from > after.stretch[1])
  const stretches = {
    before: before.stretch,
    after: pastStops(observed, after, later, time, likelyDrag(before.coasts))
  }
  const gap = [before.stretch[1], after.stretch[0]] as const
  const lasts = lengthOf(gap) - stepOf(observed, gap)
  return { stretches: withMargins(observed, stretches, passages, time), passages, time, lasts }
}

const turned = (coast: Coast): Coast => ({
  ...coast,
  states: coast.states.map((state) => ({ ...state, mean: state.mean.map((value) => -value) }))
})

function asCollision(observed: Observed, before: Piece, between: readonly Piece[], after: Piece) {
  const gap = [before.stretch[1], after.stretch[0]] as const
  // With more contact than coasting, it is a swing on a spring or the like.
  if (lengthOf(gap) > Math.max(lengthOf(before.stretch), lengthOf(after.stretch))) return
  const middle = (gap[0] + gap[1]) / 2
  const passages = observed.bodies.map(({ name }, body) => ({
    name,
    before: before.coasts[body],
    after: after.coasts[body]
  }))
  const isTurned = observed.bodies[0].axes.length === 1 && changeAlike(passages, middle)
  const faced = ({ coasts }: Piece) => (isTurned ? [coasts[0], turned(coasts[1])] : coasts)
  if (isTurned) passages[1] = { ...passages[1], before: faced(before)[1], after: faced(after)[1] }
  if (flawOf(passages, gap, stepOf(observed, gap))) return

  const changes = passages.map((passage) => jumpOf(passage, 'velocity', middle).size)
  /** What a piece's own acceleration would do in some time, as a share of what the collision does. */
  const pull = ({ coasts }: Piece, time: number, doubt: number) =>
    Math.max(
      ...coasts.map((coast, body) => {
        const { size, error } = at(coast, 'acceleration')
        return ((size + doubt * error) * time) / changes[body]
      })
    )
  // A piece of a push or of a contact is a parabola too, but a steep one.
  if ([before, after].some((piece) => pull(piece, lengthOf(gap), -2) > 0.3)) return
  const isCoasting = (piece: Piece) => {
    const isLike = ({ coasts }: Piece) =>
      coasts.every((coast, body) => {
        const [own, other] = [piece.coasts[body], coast].map((each) =>
          at(each, 'velocity', piece.coasts[0].origin)
        )
        return magnitude(subtract(own.value, other.value)) < 0.1 * changes[body]
      })
    const isApart = lengthOf(piece.stretch) > 0.4 * lengthOf(gap) || !(isLike(before) || isLike(after))
    const isPressed = arePressed(faced(piece), before.coasts, pressOf(passages, middle))
    return isApart && !isPressed && pull(piece, lengthOf(gap), 2) < 0.3
  }
  return between.some(isCoasting) ? undefined : passages
}

/** A body that comes to rest ends a piece, but not the stretch that can be fitted. */
function pastStops(
  observed: Observed,
  after: Piece,
  later: readonly Stretch[],
  time: number,
  drag: number
): Stretch {
  const { bodies, times } = observed
  const coastsIn = (stretch: Stretch) => bodies.map((body) => fitCoast(body, stretch, time, drag))
  const misfitOf = (stretch: Stretch, coasts: readonly Coast[]) =>
    sum(
      coasts.flatMap(({ path, origin }, body) => {
        const { times, axes, noise } = bodies[body]
        const [first, end] = rowsOf(times, stretch)
        return axes.map((axis, along) => {
          let total = 0
          for (let row = first; row < end; row++)
            total += square(axis[row] - path.placeAt(times[row] - origin, along))
          return total / square(noise)
        })
      })
    )
  let { stretch } = after
  for (const next of later.slice(0, bodies.length)) {
    if (countIn(observed, next) < FEWEST_POINTS) break
    const longer = [stretch[0], next[1]] as const
    const coasts = coastsIn(longer)
    const steady = bodies.map((body) => steadyCoast(body, next))
    const apart = misfitOf(stretch, coastsIn(stretch)) + misfitOf(next, steady)
    const price = priceOfCut(bodies.length * bodies[0].axes.length, times.length)
    if (!coasts.some(({ path }) => path.stopsAt) || misfitOf(longer, coasts) > apart + price / 1.5) break
    stretch = longer
  }
  return stretch
}
