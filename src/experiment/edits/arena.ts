import { wrapped } from '../../physics/periodic'
import type { Vector } from '../../physics/vector'
import { largestRadius, type Arena, type Ball, type Experiment } from '../experiment'
import { arenaBox, boxOf, contains, union, type Box } from './bounds'
import { samePoint } from './geometry'
import { NOTHING, type Objects } from './objects'
import { alsoAdjusted, roomMade, type Outcome, type Progress } from './outcome'
import { separate } from './room/separate'
import { FEW } from './room/makeRoom'
import { setPhysics } from './settings'

const NO_FIT = 'The balls would not all fit in the arena.'

/** Puts the balls in another arena, moving those that it leaves no place for. */
function withArena(experiment: Experiment, arena: Arena, progress?: Progress): Outcome {
  const isOutside = (ball: Ball) => arena.boundary === 'periodic' && !contains(arenaBox(arena), ball.position)
  const balls = experiment.balls.map((ball) =>
    isOutside(ball) ? { ...ball, position: wrapped(arena, ball.position) } : ball
  )
  return roomMade(experiment, separate({ ...experiment, arena, balls }, progress), NO_FIT)
}

/** Moves the arena's lower left corner. All else keeps its coordinates, unless a ball is left outside. */
export const moveArena = (experiment: Experiment, origin: Vector, progress?: Progress): Outcome =>
  withArena(experiment, { ...experiment.arena, origin }, progress)

export function resizeArena(
  experiment: Experiment,
  size: Partial<Pick<Arena, 'width' | 'height'>>,
  progress?: Progress
): Outcome {
  const arena = { ...experiment.arena, ...size }
  if (arena.boundary === 'periodic' && periodicArena(experiment, arena) !== arena) {
    return {
      refusal: 'To wrap around, it must hold all walls and pegs, and be over twice as long as any ball.'
    }
  }
  // A few balls are fetched in from outside. A crowd is squeezed, or they would all land along one edge.
  const outside = experiment.balls.filter(({ position }) => !contains(arenaBox(arena), position))
  if (arena.boundary === 'open' || outside.length <= FEW / 2) return withArena(experiment, arena, progress)
  const squeezed = separate({ ...experiment, arena, balls: squeezedBalls(experiment, arena) }, progress)
  return roomMade(experiment, squeezed, NO_FIT)
}

/** Each ball at the same share of the way across the new arena as it was across the old. */
function squeezedBalls({ arena: old, balls }: Experiment, { origin, width, height }: Arena): Ball[] {
  return balls.map((ball) => {
    const along = (axis: number, from: number, to: number) =>
      from === to ? ball.position[axis] : origin[axis] + ((ball.position[axis] - origin[axis]) * to) / from
    return { ...ball, position: [along(0, old.width, width), along(1, old.height, height)] }
  })
}

export function setBoundary(
  experiment: Experiment,
  boundary: Arena['boundary'],
  progress?: Progress
): Outcome {
  const adjustments: string[] = []
  const asked = { ...experiment.arena, boundary }
  let arena = asked
  if (experiment.arena.boundary === 'open' && boundary !== 'open') {
    const balls = { ...NOTHING, balls: experiment.balls.keys() }
    arena = grownToHold(arena, boxOf(experiment, balls, boundary === 'periodic'))
  }
  if (boundary === 'periodic') {
    arena = periodicArena(experiment, arena)
    if (!samePoint(experiment.physics.gravity, [0, 0])) {
      experiment = setPhysics(experiment, { gravity: [0, 0] })
      adjustments.push('Gravity is now 0: in an arena that wraps around, balls would fall for ever.')
    }
  }
  if (arena !== asked) adjustments.push('The arena has grown to hold everything.')
  return alsoAdjusted(adjustments, withArena(experiment, arena, progress))
}

export function setGravity(experiment: Experiment, [x, y]: Vector): Outcome {
  // Adding zero turns −0 into 0.
  const pulled = setPhysics(experiment, { gravity: [x + 0, y + 0] })
  if (experiment.arena.boundary !== 'periodic' || (x === 0 && y === 0))
    return { experiment: pulled, adjustments: [] }
  return alsoAdjusted(
    ['The arena now has walls: in one that wraps around, balls would fall for ever.'],
    withArena(pulled, { ...experiment.arena, boundary: 'walls' })
  )
}

/** A periodic arena holds every fixed object, and is too large for two objects to touch on both sides. */
function periodicArena(experiment: Experiment, arena: Arena): Arena {
  const fixed = { balls: [], walls: experiment.walls.keys(), pegs: experiment.pegs.keys() }
  const holding = grownToHold(arena, boxOf(experiment, fixed, true))
  const largest = largestRadius([...experiment.balls, ...experiment.pegs])
  if (Math.min(holding.width, holding.height) > 4 * largest) return holding
  const enough = (size: number) => (size > 4 * largest ? size : Number((5 * largest).toPrecision(2)))
  return { ...holding, width: enough(holding.width), height: enough(holding.height) }
}

/** The same arena if it holds the box, and otherwise one with round sides that does. */
export function grownToHold(arena: Arena, box: Box): Arena {
  const old = arenaBox(arena)
  const { min, max } = union(old, box)
  if (contains(old, min) && contains(old, max)) return arena
  const [[left, width], [bottom, height]] = [arena.width, arena.height].map((size, axis) => {
    const step = 10 ** Math.floor(Math.log10((max[axis] - min[axis]) / 5))
    const past = (value: number, side: number) =>
      Number(((Math.round(value / step) + side) * step).toPrecision(15))
    const start = min[axis] < old.min[axis] ? past(min[axis], -1) : old.min[axis]
    const grew = start < old.min[axis] || max[axis] > old.max[axis]
    return [start, grew ? past(max[axis] - start, 1) : size]
  })
  return { ...arena, origin: [left, bottom], width, height }
}

/** Grows the arena round objects that were typed to a place outside it. */
export function growArenaRound(experiment: Experiment, objects: Objects): Experiment {
  const { arena } = experiment
  const box = boxOf(experiment, objects, arena.boundary === 'periodic')
  return { ...experiment, arena: grownToHold(arena, box) }
}
