import { wrapped } from '../../physics/periodic'
import type { Vector } from '../../physics/vector'
import { largestRadius, type Arena, type Ball, type Experiment } from '../experiment'
import { decadeOf, powerOfTen } from '../roundNumbers'
import { FIXED_LISTS, KINDS, POINT_KEYS, pointsOf, thingsIn } from '../setup/kinds'
import { counted, listed } from '../wording'
import { arenaBox, boxOf, contains, union, type Box } from './bounds'
import { samePoint, tidySum } from './geometry'
import { shiftObjects } from './move'
import { NOTHING, type Objects } from './objects'
import { alsoAdjusted, roomMade, type Outcome, type Progress } from './outcome'
import { separate } from './room/separate'
import { FEW } from './room/makeRoom'
import { nearestShift } from './room/nearestShift'
import { shapesOf } from './room/shapes'
import { setPhysics } from './settings'

const NO_FIT = 'The balls would not all fit in the arena.'

/** Puts the objects in another arena, moving the balls that it leaves no place for. */
function withArena(
  experiment: Experiment,
  arena: Arena,
  progress?: Progress,
  balls = experiment.balls
): Outcome {
  const isOutside = (ball: Ball) => arena.boundary === 'periodic' && !contains(arenaBox(arena), ball.position)
  const lapped = balls.map((ball) =>
    isOutside(ball) ? { ...ball, position: wrapped(arena, ball.position) } : ball
  )
  const placed = separate({ ...experiment, arena, balls: lapped }, progress)
  return alsoAdjusted(describeShutOut(experiment, arena), roomMade(experiment, placed, NO_FIT))
}

/** Walls and pegs keep their places, since moving some would spoil what they make up. So the user is told. */
function describeShutOut(experiment: Experiment, arena: Arena): string[] {
  const isOutOf = (arena: Arena, points: Vector[]) =>
    arena.boundary !== 'open' && !points.every((point) => contains(arenaBox(arena), point))
  const isShutOut = (points: Vector[]) => isOutOf(arena, points) && !isOutOf(experiment.arena, points)
  const counts = FIXED_LISTS.map((list) => ({
    list,
    count: thingsIn(experiment, list).filter((thing) => isShutOut(pointsOf(list, thing))).length
  })).filter(({ count }) => count > 0)
  if (counts.length === 0) return []
  const who = listed(counts.map(({ list, count }) => counted(count, KINDS[list].noun)))
  const lie = counts.length > 1 || counts[0].count > 1 ? 'lie' : 'lies'
  const how = counts.some(({ list }) => POINT_KEYS[list].length > 1) ? 'partly or wholly ' : ''
  return [`${who} now ${lie} ${how}outside the arena, where no ball can go.`]
}

/** The balls, with each rack or row that the arena cuts off brought in whole, where there is room for it. */
function withShapesInside(experiment: Experiment, arena: Arena): readonly Ball[] {
  if (arena.boundary === 'open') return experiment.balls
  const strays = shapesOf(experiment)
    .map((shape) => ({ ...NOTHING, balls: new Set(shape) }))
    .filter((shape) => grownToHold(arena, boxOf(experiment, shape, arena.boundary === 'periodic')) !== arena)
  let walled: Experiment = { ...experiment, arena: { ...arena, boundary: 'walls' } }
  for (const shape of strays.length <= FEW ? strays : [])
    walled = shiftObjects(walled, shape, nearestShift(walled, shape, [0, 0]) ?? [0, 0])
  return walled.balls
}

/** Moves the arena's lower left corner. All else keeps its coordinates, unless a ball is left outside. */
export function moveArena(experiment: Experiment, origin: Vector, progress?: Progress): Outcome {
  const arena = { ...experiment.arena, origin }
  return withArena(experiment, arena, progress, withShapesInside(experiment, arena))
}

export function resizeArena(
  experiment: Experiment,
  size: Partial<Pick<Arena, 'width' | 'height'>>,
  progress?: Progress
): Outcome {
  const arena = resized(experiment, size)
  if (arena.boundary === 'periodic' && periodicArena(experiment, arena) !== arena) {
    return {
      refusal: 'To wrap around, it must hold all walls and pegs, and be over twice as long as any ball.'
    }
  }
  // A few balls are fetched in from outside. A crowd is squeezed, or they would all land along one edge.
  const balls = withShapesInside(experiment, arena)
  const outside = balls.filter(({ position }) => !contains(arenaBox(arena), position))
  const isCrowd = arena.boundary !== 'open' && outside.length > FEW / 2
  return withArena(experiment, arena, progress, isCrowd ? squeezedBalls(experiment, arena) : balls)
}

/** Where y points down, it is the top that stays. */
function resized({ arena, view }: Experiment, size: Partial<Arena>): Arena {
  const [left, bottom] = arena.origin
  const keepsTop = view.units === 'pixels' && size.height !== undefined
  const origin: Vector = keepsTop
    ? [left, tidySum(tidySum(bottom, arena.height), -size.height!)]
    : arena.origin
  return { ...arena, ...size, origin }
}

/** Each ball at the same share of the way across the new arena as it was across the old. */
function squeezedBalls({ arena: old, balls }: Experiment, { origin, width, height }: Arena): Ball[] {
  return balls.map((ball) => {
    const along = (axis: number, from: number, to: number) =>
      from === to
        ? ball.position[axis]
        : origin[axis] + ((ball.position[axis] - old.origin[axis]) * to) / from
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
    const balls = { balls: experiment.balls.keys() }
    arena = grownToHold(arena, boxOf(experiment, balls, boundary === 'periodic'))
  }
  if (boundary === 'periodic') {
    arena = periodicArena(experiment, arena)
    if (!samePoint(experiment.physics.gravity, [0, 0])) {
      experiment = setPhysics(experiment, { gravity: [0, 0] })
      adjustments.push('Gravity is now 0: in an arena that wraps around, balls would fall for ever.')
    }
  }
  if (arena !== asked)
    adjustments.push(`The arena has grown to hold ${boundary === 'walls' ? 'the balls' : 'everything'}.`)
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
  const fixed = Object.fromEntries(FIXED_LISTS.map((list) => [list, experiment[list].keys()]))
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
    const step = powerOfTen(decadeOf((max[axis] - min[axis]) / 5))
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
