import { takeCheckpoint } from '../../../physics/checkpoint'
import type { Collision } from '../../../physics/collision'
import { LAB, stateIn, type Reference } from '../../../physics/measure/reference'
import { wrapped } from '../../../physics/periodic'
import { STATE_SIZE, type Scene, type Wall } from '../../../physics/scene'
import type { Simulation } from '../../../physics/simulation'
import { add, cross, dot, magnitude, subtract, type Vector } from '../../../physics/vector'
import { directionOf } from '../../edits/polar'
import { ClosestApproach, separation, waitUntilNearest } from './closestApproach'
import { Cursor, type Task } from '../cursor'
import { freeBodyOf, type FreeBody } from '../freeBody'
import { frameShift } from './frameShift'
import { suitedSpeed } from '../pace'
import { ballPaths, type BallPath } from './path'
import { Tracer } from './tracer'
import { Recorder } from '../recorder'

export interface Ghost {
  readonly ball: number
  readonly position: Vector
}

/** What a set-up is about to do, as a view that goes with the frame of reference will see it. */
export interface Preview {
  /** Up to the first contact. */
  readonly paths: readonly BallPath[]
  readonly contact?: {
    readonly time: number
    readonly kind: Collision['kind']
    readonly points: readonly Vector[]
    readonly ghosts: readonly Ghost[]
    /** Where a ball on a table hits one at rest: the degrees between its path and the line of centres. */
    readonly cut?: number
  }
  /** The closest approach of two balls that pass each other by. `gap` is between their surfaces. */
  readonly miss?: { readonly time: number; readonly gap: number; readonly ghosts: readonly [Ghost, Ghost] }
  /** After the first contact. Empty unless they were asked for. */
  readonly laterPaths: readonly BallPath[]
  /** The lab's view of the instant at which it is let go, if a ball's forces were asked for. */
  readonly start?: {
    readonly time: 0
    readonly balls: Float64Array
    readonly turning: Float64Array
    readonly forces: FreeBody
  }
}

export interface PreviewRequest {
  /** The first contact is the first that any of these has. */
  readonly balls: readonly number[]
  readonly later: boolean
  readonly reference?: Reference
  readonly freeBody?: number
}

/** In seconds of playback at the suited speed: how far ahead a contact is looked for… */
const HORIZON = 120
/** …and how long the paths are that end in none. */
const GLIMPSE = 2
/** A path has this many samples, or more if they would be further apart than such a time. */
const SAMPLES = 96
const LONGEST_STRIDE = 1 / 15
/** On a table that stops the balls, paths go on until it has, or for this long; and finely, as slides are short. */
const LONGEST_SHOT = 30
const SHOT_STRIDE = 1 / 60
/** Paths grow by this much at a time. */
const STRETCH = 0.5

const stopsBalls = ({ table, balls }: Scene): boolean =>
  table !== undefined && table.friction > 0 && (!balls.inertia || table.rollingFriction > 0)

const isStill = (simulation: Simulation): boolean =>
  simulation.scene.bursts.every(({ time }) => time <= simulation.time) &&
  simulation.readBalls().every((value, i) => i % STATE_SIZE < 2 || value === 0)

/** Yields the preview as soon as it has one, and again as its later paths grow, so it can be cut short. */
export function* previewOf(
  simulation: Simulation,
  { balls, later, reference = 'lab', freeBody }: PreviewRequest
): Generator<Preview | void, void, void> {
  const { scene } = simulation
  const pace = suitedSpeed(scene)
  const start = takeCheckpoint(simulation)
  let cursor = Cursor.on(simulation)
  const rewind = () => {
    cursor.release()
    return (cursor = cursor.fork(start))
  }

  let first: Collision | undefined
  const isFirst = (collision: Collision) => {
    if (collision.balls.some(({ index }) => balls.includes(index))) first ??= collision
    return first !== undefined
  }
  const stops = stopsBalls(scene)
  const isOver = () => cursor.atStop || (stops && isStill(cursor.simulation))
  // A longer path on a link would only run over itself.
  const horizon = scene.links ? 2 * GLIMPSE : HORIZON
  const leg = stops ? STRETCH : horizon
  for (let ahead = leg; ahead <= horizon; ahead += leg) {
    if ((yield* cursor.advance(ahead * pace, isFirst)) || isOver()) break
  }
  const span = stops ? LONGEST_SHOT : GLIMPSE
  const reach = cursor.time
  const meet = first && first.balls.length > 1
  // The stepped solver's balls have no place between its frames, and so no closest one. Linked ones do not go straight.
  const miss =
    meet || scene.stepped || scene.links ? undefined : yield* findMiss(rewind, balls, reach, reference)

  const end = first ? reach : Math.min(reach, Math.max(span * pace, 1.5 * (miss?.time ?? 0)))
  const stride = (stops ? SHOT_STRIDE : LONGEST_STRIDE) * pace
  const traceFor = (duration: number) => {
    const interval = Math.max(Math.min(duration / SAMPLES, stride), scene.stepped?.timeStep ?? 0) || pace
    const tracer = new Tracer(scene, balls, reference, interval)
    const paths = () => ballPaths(tracer.pathsUpTo(cursor.simulation))
    return { recorder: new Recorder(cursor, () => interval, [tracer]), paths }
  }
  const letGo = freeBody === undefined ? undefined : yield* startOf(rewind(), freeBody)
  rewind()
  const before = traceFor(end)
  yield* before.recorder.advance(end)
  const contact = first && {
    ...contactOf(first, viewOf(cursor.simulation, reference)),
    ...(scene.table && cutOf(first))
  }
  const preview = { paths: before.paths(), contact, miss, laterPaths: [], start: letGo }
  yield preview
  if (!later || !first) return

  const after = traceFor(span * pace)
  // Each stretch is twice the last, since each answer copies the whole of the paths.
  for (let ahead = STRETCH; ahead < 2 * span; ahead *= 2) {
    yield* after.recorder.advance(end + Math.min(ahead, span) * pace)
    const isWhole = isOver()
    yield { ...preview, laterPaths: after.paths() }
    if (isWhole) return
  }
}

/** Contacts and links take up their loads in the events at t = 0. */
function* startOf(cursor: Cursor, ball: number): Task<Preview['start']> {
  yield* cursor.advance(0)
  const { simulation } = cursor
  const forces = freeBodyOf(simulation, ball)
  return { time: 0, balls: simulation.readBalls(), turning: simulation.readTurning(), forces }
}

/** Gives where a place in the lab is seen, at the simulation's time. */
function viewOf(simulation: Simulation, reference: Reference): (place: Vector) => Vector {
  const { scene, time } = simulation
  const shift = frameShift(scene, reference, time, simulation.readBalls())
  return (place) => wrapped(scene.arena, subtract(place, shift))
}

const contactOf = (
  { time, kind, contacts, balls }: Collision,
  seen: (place: Vector) => Vector
): NonNullable<Preview['contact']> => ({
  time,
  kind,
  points: contacts.map(({ point }) => seen(point)),
  ghosts: balls.map(({ index, position }) => ({ ball: index, position: seen(position) }))
})

function cutOf({ balls, contacts }: Collision): { cut: number } | undefined {
  const moving = balls.filter(({ before }) => magnitude(before) > 0)
  if (balls.length !== 2 || contacts.length !== 1 || moving.length !== 1) return
  const [[{ before }], [{ normal }]] = [moving, contacts]
  return { cut: directionOf([Math.abs(dot(before, normal)), Math.abs(cross(before, normal))]) }
}

/** Balls with a wall between them were never going to meet. */
function isBetween({ from, to }: Wall, place: Vector, apart: Vector): boolean {
  const [along, offset] = [subtract(to, from), subtract(from, place)]
  const shares = [along, apart].map((line) => cross(offset, line) / cross(apart, along))
  return shares.every((share) => share > 0 && share < 1)
}

function* findMiss(
  rewind: () => Cursor,
  balls: readonly number[],
  until: number,
  reference: Reference
): Task<Preview['miss']> {
  if (balls.length < 2 || until === 0) return
  const approach = new ClosestApproach(balls)
  yield* new Recorder(rewind(), () => until / SAMPLES, [approach]).advance(until)
  if (!approach.closest) return
  const { pair } = approach.closest
  let { time } = approach.closest
  let cursor = rewind()
  yield* cursor.advance(time)
  const { scene } = cursor.simulation
  // A table slows each ball in its own way, so that time is only near. Newton's method mends it.
  for (let round = 0; scene.table && round < 3; round++) {
    const wait = waitUntilNearest(separation(scene, cursor.simulation.readBalls(), ...pair))
    if (!(Math.abs(wait) < until / SAMPLES)) break
    time = Math.max(0, time + wait)
    cursor = rewind()
    yield* cursor.advance(time)
  }
  const state = cursor.simulation.readBalls()
  const position = viewOf(cursor.simulation, reference)(stateIn(LAB, state, pair[0]).position)
  const apart = separation(scene, state, ...pair).position
  if (scene.walls.some((wall) => isBetween(wall, stateIn(LAB, state, pair[0]).position, apart))) return
  const gap = magnitude(apart) - scene.balls.radius[pair[0]] - scene.balls.radius[pair[1]]
  return {
    time,
    gap,
    ghosts: [
      { ball: pair[0], position },
      { ball: pair[1], position: add(position, apart) }
    ]
  }
}
