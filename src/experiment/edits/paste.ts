import { add, subtract, type Vector } from '../../physics/vector'
import { EMPTY_EXPERIMENT } from '../defaults'
import { massOf, type Experiment } from '../experiment'
import { freeNames } from '../names'
import { arenaBox, boxOf, contains, trackLine, type Box } from './bounds'
import { samePoint } from './geometry'
import { everything, type Objects } from './objects'
import { describeMoves, type Outcome, type Progress } from './outcome'
import { withSolverToSuit } from './solver'
import { separate } from './room/separate'
import { overlapping } from './room/makeRoom'

/** Some objects as an experiment of their own, with the groups and bursts among them. */
export function excerpt(experiment: Experiment, objects: Objects): Experiment {
  const { arena, physics, joined, bursts } = experiment
  const balls = experiment.balls.filter((_, i) => objects.balls.has(i))
  const names = new Set(balls.map(({ name }) => name))
  return {
    ...EMPTY_EXPERIMENT,
    arena: { ...arena, boundary: 'open' },
    physics: { ...EMPTY_EXPERIMENT.physics, density: physics.density },
    balls,
    walls: experiment.walls.filter((_, i) => objects.walls.has(i)),
    pegs: experiment.pegs.filter((_, i) => objects.pegs.has(i)),
    joined: joined.map((group) => group.filter((name) => names.has(name))).filter(({ length }) => length > 1),
    bursts: bursts.filter((burst) => burst.balls.every((name) => names.has(name)))
  }
}

/** Steps to try, in sizes of the pasted group, nearest first. Of equals, right comes before left, and down before up. */
const STEPS = [0, 1, -1, 2, -2, 3, -3]
  .flatMap((y, _, all) => all.map((x): Vector => [x, -y]))
  .sort((a, b) => Math.hypot(...a) - Math.hypot(...b))

/** Adds another experiment's objects, after this one's. */
export function paste(experiment: Experiment, copied: Experiment, progress?: Progress): Outcome {
  const placed = withGuests(experiment, copied, progress)
  if ('refusal' in placed) return placed
  const suited = withSolverToSuit(placed.experiment)
  return { ...suited, adjustments: [...placed.adjustments, ...suited.adjustments] }
}

/**
 * They keep their places if those are free, and otherwise move together to the nearest that are. Balls are
 * pushed aside only as a last resort.
 */
function withGuests(experiment: Experiment, copied: Experiment, progress?: Progress): Outcome {
  const { arena, physics } = experiment
  const guests = adapted(copied, experiment)
  const box = boxOf(guests, everything(guests))
  const size = subtract(box.max, box.min)
  const spacing = size.map((side) => Number((1.1 * side + 0.1 * Math.max(...size)).toPrecision(2)))
  const home = isInside(experiment, box) ? ([0, 0] as const) : subtract(middle(arenaBox(arena)), middle(box))
  const keepsY = physics.track && guests.balls.length > 0
  const shifts = STEPS.filter(([, y]) => !keepsY || y === 0).map(([x, y]): Vector => [
    home[0] + x * spacing[0],
    keepsY ? 0 : home[1] + y * spacing[1]
  ])

  const faults = overlapping(experiment).length + overlapping(guests).length
  const fitting = shifts.filter((by) =>
    isInside(experiment, { min: add(box.min, by), max: add(box.max, by) })
  )
  for (const [tried, shift] of fitting.entries()) {
    progress?.(tried / fitting.length)
    const moved = shifted(guests, shift)
    const merged = merge(experiment, moved)
    if (!repeatsFixed(experiment, moved) && overlapping(merged).length <= faults) {
      return { experiment: separate(merged, progress) ?? merged, adjustments: [] }
    }
  }
  const crowded = merge(experiment, shifted(guests, fitting.at(1) ?? shifts[0]))
  const parted = separate(crowded, progress)
  if (!parted) return { refusal: 'There is no room for them. Enlarge the arena first.' }
  return { experiment: parted, adjustments: describeMoves(crowded, parted) }
}

const middle = ({ min, max }: Box): Vector => [(min[0] + max[0]) / 2, (min[1] + max[1]) / 2]

const isInside = ({ arena }: Experiment, { min, max }: Box) =>
  arena.boundary === 'open' || (contains(arenaBox(arena), min) && contains(arenaBox(arena), max))

/** The guests with names that are free, the masses that they had, and a place on the track if there is one. */
function adapted(guests: Experiment, host: Experiment): Experiment {
  const taken = new Set(host.balls.map(({ name }) => name))
  const free = freeNames([...host.balls, ...guests.balls])
  const names = new Map(guests.balls.map(({ name }) => [name, taken.has(name) ? free.next().value : name]))
  const renamed = (name: string) => names.get(name)!
  const keepsDensity = guests.physics.density === host.physics.density
  return {
    ...guests,
    balls: guests.balls.map((ball) => ({
      ...ball,
      name: renamed(ball.name),
      ...(!keepsDensity && { mass: massOf(ball, guests.physics) }),
      ...(host.physics.track && {
        position: [ball.position[0], trackLine(host)],
        velocity: [ball.velocity[0], 0]
      })
    })),
    joined: guests.joined.map((group) => group.map(renamed)),
    bursts: guests.bursts.map((burst) => ({
      ...burst,
      balls: [renamed(burst.balls[0]), renamed(burst.balls[1])]
    }))
  }
}

function shifted(guests: Experiment, shift: Vector): Experiment {
  // Cut to the digits that the sum really has, so that 0.1 moved by 0.2 is 0.3.
  const along = (value: number, by: number) => (by === 0 ? value : Number((value + by).toPrecision(14)))
  const moved = ([x, y]: Vector): Vector => [along(x, shift[0]), along(y, shift[1])]
  return {
    ...guests,
    balls: guests.balls.map((ball) => ({ ...ball, position: moved(ball.position) })),
    pegs: guests.pegs.map((peg) => ({ ...peg, position: moved(peg.position) })),
    walls: guests.walls.map((wall) => ({ ...wall, from: moved(wall.from), to: moved(wall.to) }))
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
