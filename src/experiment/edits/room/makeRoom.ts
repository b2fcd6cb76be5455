import { findOverlaps } from '../../../physics/overlaps'
import type { Vector } from '../../../physics/vector'
import type { Experiment } from '../../experiment'
import { toScene } from '../../toScene'
import { trackLine } from '../bounds'
import { nearestFreePlace } from './freePlace'
import { samePoint } from '../geometry'
import { Obstacles, obstaclesWithout } from './obstacles'

/** Beyond this many balls to place, each is given a shorter search. */
export const FEW = 20

/** The indices of the balls that cannot start where they are. */
export const overlapping = (experiment: Experiment): number[] =>
  findOverlaps(toScene(experiment)).map(({ ball }) => ball)

/** Settles the balls that an edit brought a wall or a peg down on. Any that it moved along with those stay. */
export function giveWay(edited: Experiment, before: Experiment): Experiment | undefined {
  const { arena, balls } = edited
  const pegs = edited.pegs.filter((peg, i) => peg !== before.pegs[i])
  const walls = edited.walls.filter((wall, i) => wall !== before.walls[i])
  const arrivals = new Obstacles(arena, [...pegs, ...walls])
  const isHit = (i: number) =>
    balls[i] === before.balls[i] && !arrivals.isFree(balls[i].position, balls[i].radius)
  return settle(edited, [...balls.keys()].filter(isHit))
}

/**
 * Moves these balls, and no others, each to the nearest place where it overlaps nothing. Undefined if one has
 * no such place nearby.
 */
export function settle(experiment: Experiment, indices: readonly number[]): Experiment | undefined {
  if (indices.length === 0) return experiment
  const track = experiment.physics.track ? trackLine(experiment) : undefined
  const room = { arena: experiment.arena, track, obstacles: obstaclesWithout(experiment, new Set(indices)) }
  const balls = [...experiment.balls]
  const mostObstacles = indices.length > FEW ? 12 : undefined

  function put(index: number, position: Vector | undefined): boolean {
    if (!position) return false
    if (!samePoint(position, balls[index].position)) balls[index] = { ...balls[index], position }
    room.obstacles = room.obstacles.with([balls[index]])
    return true
  }

  // First those that a nudge will do for, so that a rack written with too few digits stays a rack.
  const displaced = indices.filter((index) => {
    const { position, radius } = balls[index]
    return !put(index, nearestFreePlace(room, position, radius, { farthest: radius / 2, mostObstacles }))
  })
  for (const index of displaced) {
    const { position, radius } = balls[index]
    if (!put(index, nearestFreePlace(room, position, radius, { mostObstacles }))) return undefined
  }
  return indices.some((index) => balls[index] !== experiment.balls[index])
    ? { ...experiment, balls }
    : experiment
}
