import { add, magnitude, subtract, type Vector } from '../../physics/vector'
import { EMPTY_EXPERIMENT } from '../defaults'
import { massOf, type Ball, type Experiment } from '../experiment'
import { freeNames } from '../names'
import { plainVector } from '../tables/plainNumber'
import { renameBalls } from './balls'
import { arenaBox, boxOfAll, contains, middleOf, trackLine, type Box } from './bounds'
import { samePoint } from './geometry'
import { shiftObjects } from './move'
import { addedSince, everything, keepObjects, type Objects } from './objects'
import { alsoAdjusted, listBalls, roomMade, type Outcome, type Progress } from './outcome'
import { withSolverToSuit } from './solver'
import { admit } from './room/admit'
import { nearestShift } from './room/nearestShift'
import { separate } from './room/separate'
import { overlapping } from './room/makeRoom'

/** Some objects as an experiment of their own, with the groups and bursts among them. */
export function excerpt(experiment: Experiment, objects: Objects): Experiment {
  const { arena, physics } = experiment
  const { balls, walls, pegs, joined, bursts } = keepObjects(experiment, (list, i) => objects[list].has(i))
  return {
    ...EMPTY_EXPERIMENT,
    arena: { ...arena, boundary: 'open' },
    physics: { ...EMPTY_EXPERIMENT.physics, density: physics.density },
    balls,
    walls,
    pegs,
    joined,
    bursts
  }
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
  return alsoAdjusted(changes, solvable(outcome))
}

/** As `paste`, for the experiment's own objects. That their copies stand elsewhere, under other names, is no news. */
export const duplicate = (experiment: Experiment, copied: Experiment, progress?: Progress): Outcome =>
  solvable(withGuests(experiment, adapted(copied, experiment), progress).outcome)

const solvable = (outcome: Outcome): Outcome =>
  'refusal' in outcome ? outcome : alsoAdjusted(outcome.adjustments, withSolverToSuit(outcome.experiment))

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

function inWords({ balls, walls, pegs }: Experiment, shift: Vector): string {
  const what = balls.length + walls.length + pegs.length > 1 ? 'them all' : 'it'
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

/** The guests with names that are free, the masses that they had, and a place on the track if there is one. */
function adapted(guests: Experiment, host: Experiment): Experiment {
  const taken = new Set(host.balls.map(({ name }) => name))
  const free = freeNames([...host.balls, ...guests.balls])
  const clashing = guests.balls.filter(({ name }) => taken.has(name))
  const renamed = renameBalls(guests, new Map(clashing.map(({ name }) => [name, free.next().value])))
  const keepsDensity = guests.physics.density === host.physics.density
  return {
    ...renamed,
    balls: renamed.balls.map((ball) => ({
      ...ball,
      ...(!keepsDensity && { mass: massOf(ball, guests.physics) }),
      ...(host.physics.track && {
        position: [ball.position[0], trackLine(host)],
        velocity: [ball.velocity[0], 0]
      })
    }))
  }
}

/** A copy that lay exactly on its original could not be seen. */
const repeatsFixed = (host: Experiment, { walls: [wall], pegs: [peg] }: Experiment) =>
  (wall && host.walls.some(({ from, to }) => samePoint(from, wall.from) && samePoint(to, wall.to))) ||
  (peg && host.pegs.some(({ position }) => samePoint(position, peg.position)))

const merge = (host: Experiment, guests: Experiment): Experiment => ({
  ...host,
  balls: [...host.balls, ...guests.balls],
  walls: [...host.walls, ...guests.walls],
  pegs: [...host.pegs, ...guests.pegs],
  joined: [...host.joined, ...guests.joined],
  bursts: [...host.bursts, ...guests.bursts]
})
