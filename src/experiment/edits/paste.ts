import { add, magnitude, subtract, type Vector } from '../../physics/vector'
import { EMPTY_EXPERIMENT } from '../defaults'
import { massOf, type Ball, type Experiment } from '../experiment'
import { pendulumOf } from '../hanging'
import { freeNames } from '../names'
import { onTrack } from '../setup/ball'
import { relinked, withIds } from '../setup/ids'
import { countPlaced, FIXED_LISTS, KIND_KEYS, LIST_KEYS, pointsOf, thingsIn, withLists } from '../setup/kinds'
import { plainVector } from '../tables/plainNumber'
import { arenaBox, boxOfAll, contains, middleOf, trackLine, type Box } from './bounds'
import { samePoint } from './geometry'
import { withLinksAmong } from './links'
import { shiftObjects } from './move'
import { addedSince, everything, keepObjects, type Objects } from './objects'
import { alsoAdjusted, listBalls, roomMade, type Outcome, type Progress } from './outcome'
import { reconciled } from './reconcile'
import { admit } from './room/admit'
import { nearestShift } from './room/nearestShift'
import { separate } from './room/separate'
import { overlapping } from './room/makeRoom'

/** Some objects as an experiment of their own, with the groups, links and bursts among them. */
export function excerpt(experiment: Experiment, picked: Objects): Experiment {
  const objects = withLinksAmong(experiment, picked)
  const { arena, physics } = experiment
  const kept = keepObjects(experiment, (list, i) => objects[list].has(i))
  const alone: Experiment = {
    ...withLists(EMPTY_EXPERIMENT, LIST_KEYS, (list) => kept[list]),
    // A free piston needs the sides that stop it.
    arena: { ...arena, boundary: kept.walls.some(({ mass }) => mass) ? 'walls' : 'open' },
    physics: { ...EMPTY_EXPERIMENT.physics, density: physics.density }
  }
  return reconciled(alone, EMPTY_EXPERIMENT).experiment
}

/** Steps to try, in sizes of the pasted group, nearest first. Of equals, right comes before left, and down before up. */
const STEPS = [0, 1, -1, 2, -2, 3, -3]
  .flatMap((y, _, all) => all.map((x): Vector => [x, -y]))
  .sort((a, b) => magnitude(a) - magnitude(b))

/** Adds another experiment's objects, after this one's, and says how they had to change. */
export function paste(experiment: Experiment, copied: Experiment, progress?: Progress): Outcome {
  const guests = adapted(copied, experiment)
  const { outcome, shift } = withGuests(experiment, guests, progress)
  const changes = [
    ...adaptations(copied, guests),
    ...(samePoint(shift, [0, 0]) ? [] : [inWords(guests, shift)])
  ]
  return alsoAdjusted(changes, outcome)
}

/** As `paste`, for the experiment's own objects. That their copies stand elsewhere, under other names, is no news. */
export const duplicate = (experiment: Experiment, copied: Experiment, progress?: Progress): Outcome =>
  withGuests(experiment, adapted(copied, experiment), progress).outcome

function adaptations(copied: Experiment, guests: Experiment): string[] {
  function changed(part: (ball: Ball) => unknown, say: (before: string, after: string) => string): string[] {
    const indices = [...guests.balls.keys()].filter((i) => part(guests.balls[i]) !== part(copied.balls[i]))
    return indices.length > 0 ? [say(listBalls(copied, indices), listBalls(guests, indices))] : []
  }
  return [
    ...changed(
      ({ name }) => name,
      (before, after) => (before === after ? `Renamed ${before}.` : `Pasted ${before} as ${after}.`)
    ),
    ...changed(
      ({ position }) => position[1],
      (_, balls) => `Moved ${balls} onto the track.`
    ),
    ...changed(
      ({ velocity }) => velocity[1],
      (_, balls) => `Dropped the vy of ${balls}, since a track has one dimension.`
    )
  ]
}

function inWords(guests: Experiment, shift: Vector): string {
  const what = countPlaced(guests) > 1 ? 'them all' : 'it'
  return `Moved ${what} by ${plainVector(shift).replaceAll('-', '−')} m, to a free place in the arena.`
}

/**
 * They keep their places if those are free, and otherwise move together to the nearest that are. Balls are
 * pushed aside only as a last resort.
 */
function withGuests(
  experiment: Experiment,
  guests: Experiment,
  progress?: Progress
): { outcome: Outcome; shift: Vector } {
  const { arena, physics } = experiment
  const box = boxOfAll(guests)
  const size = subtract(box.max, box.min)
  const spacing = size.map((side) => Number((1.1 * side + 0.1 * Math.max(...size)).toPrecision(2)))
  // A pendulum's copy hangs touching it, as in a Newton's cradle.
  if (guests.balls.length === 1 && pendulumOf({ ...guests, physics }, 0))
    spacing[0] = 2 * guests.balls[0].radius
  const home = isInside(experiment, box)
    ? ([0, 0] as const)
    : subtract(middleOf(arenaBox(arena)), middleOf(box))
  const keepsY = physics.track && guests.balls.length > 0
  const shifts = STEPS.filter(([, y]) => !keepsY || y === 0).map(([x, y]): Vector => [
    home[0] + x * spacing[0],
    keepsY ? 0 : home[1] + y * spacing[1]
  ])

  const shifted = (by: Vector) => shiftObjects({ ...guests, arena }, everything(guests), by)
  const faults = overlapping(experiment).length + overlapping(guests).length
  const fitting = shifts.filter((by) =>
    isInside(experiment, { min: add(box.min, by), max: add(box.max, by) })
  )
  for (const [tried, shift] of fitting.entries()) {
    progress?.(tried / fitting.length)
    const moved = shifted(shift)
    const merged = merge(experiment, moved)
    if (!repeatsFixed(experiment, moved) && overlapping(merged).length <= faults) {
      return { outcome: roomMade(merged, separate(merged, progress) ?? merged, NO_ROOM), shift }
    }
  }
  const step = fitting.at(1) ?? shifts[0]
  const tried = merge(experiment, shifted(step))
  const shift = add(step, nearestShift(tried, addedSince(experiment, tried), [0, 0]) ?? [0, 0])
  const crowded = merge(experiment, shifted(shift))
  return { outcome: roomMade(crowded, admit(crowded, experiment, progress), NO_ROOM), shift }
}

const NO_ROOM = 'There is no room for them. Enlarge the arena first.'

const isInside = ({ arena }: Experiment, { min, max }: Box) =>
  arena.boundary === 'open' || (contains(arenaBox(arena), min) && contains(arenaBox(arena), max))

/** The guests with names and ids that are free, the masses that they had, and a place on the track if there is one. */
function adapted(guests: Experiment, host: Experiment): Experiment {
  const taken = new Set(host.balls.map(({ name }) => name))
  const free = freeNames([...host.balls, ...guests.balls])
  const keepsDensity = guests.physics.density === host.physics.density
  const balls = guests.balls.map((ball) => {
    const name = taken.has(ball.name) ? free.next().value : ball.name
    const own = { ...ball, id: name, name, ...(!keepsDensity && { mass: massOf(ball, guests.physics) }) }
    return host.physics.track ? onTrack(own, trackLine(host)) : own
  })
  const added = withLists(guests, KIND_KEYS, (list) =>
    withIds(thingsIn({ ...guests, balls }, list), host[list])
  )
  const oldIds = guests.balls.map(({ id }) => id)
  return relinked(added, oldIds, 'id')
}

/** A copy that lay exactly on its original could not be seen. */
const repeatsFixed = (host: Experiment, guests: Experiment) =>
  FIXED_LISTS.some((list) => {
    const points = guests[list].length > 0 && pointsOf(list, guests[list][0])
    return (
      points && host[list].some((own) => pointsOf(list, own).every((point, i) => samePoint(point, points[i])))
    )
  })

const merge = (host: Experiment, guests: Experiment): Experiment =>
  withLists(host, LIST_KEYS, (list) => [...host[list], ...guests[list]])
