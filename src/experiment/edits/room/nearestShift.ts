import { wrapped } from '../../../physics/periodic'
import { add, subtract, type Vector } from '../../../physics/vector'
import { leastRadius, type Ball, type Experiment } from '../../experiment'
import { arenaBox, boxOf, nearestIn, type Box } from '../bounds'
import { crossings, distance, nearestOn, type Curve } from '../geometry'
import { NOTHING, type Objects } from '../objects'
import { clearanceAt, isClear, outlinesOf } from './freePlace'
import { obstaclesWithout, TOUCHING, type Nearby, type Obstacles } from './obstacles'

/** The search gives up at so many outlines, or after looking at so many balls: a drag must keep up. */
const MOST_OUTLINES = 300
const MOST_LOOKS = 30_000
const LEAST_TRIES = 8

/** What is in one ball's way, moved back by that ball's position: the shifts that the ball forbids. */
interface Block extends Nearby {
  readonly radius: number
}

/**
 * The shift nearest to the wanted one that takes objects, as one rigid shape, to where they are in the arena
 * and their balls overlap nothing else. Undefined if none is found.
 *
 * Each pair of a ball and an obstacle forbids a region of shifts, and the answer is on the outline of one, or
 * where two cross. The pairs are far too many to draw, so each is added only once it has spoilt the best shift.
 */
export function nearestShift(experiment: Experiment, objects: Objects, wanted: Vector): Vector | undefined {
  const balls = Array.from(objects.balls, (index) => experiment.balls[index])
  const slack = slackOf(balls)
  const limits = shiftLimits(experiment, objects, balls.length > 0 ? slack : 0)
  if (!limits) return undefined
  const start = nearestIn(limits, wanted)
  if (balls.length === 0) return start

  const obstacles = obstaclesBesides(experiment, objects)
  const outlines = edgesOf(limits)
  const blocks: Block[] = []
  let candidates = [start]
  const mostTries = Math.max(LEAST_TRIES, MOST_LOOKS / balls.length)
  while (candidates.length > 0 && blocks.length < mostTries) {
    const best = candidates.reduce((a, b) => (distance(start, b) < distance(start, a) ? b : a))
    const block = firstBlock(experiment, obstacles, balls, best)
    if (!block) return best
    blocks.unshift(block)
    candidates = candidates.filter((shift) => isClear(block, shift, block.radius))
    for (const outline of outlinesOf(block, block.radius)) {
      const points = [nearestOn(outline, start), ...outlines.flatMap((other) => crossings(outline, other))]
      if (outlines.push(outline) > MOST_OUTLINES) return undefined
      for (const point of points) {
        const shift = nearestIn(limits, point)
        if (distance(shift, point) <= slack && blocks.every((each) => isClear(each, shift, each.radius)))
          candidates.push(shift)
      }
    }
  }
}

/** How far these balls can be out of place, and still touch what they touched. */
export const slackOf = (balls: readonly Ball[]): number => (TOUCHING / 2) * leastRadius(balls)

/** The shifts that keep objects in the arena and on the track. Undefined if the arena is too small for them. */
export function shiftLimits(experiment: Experiment, objects: Objects, slack: number): Box | undefined {
  const { arena, physics } = experiment
  const outer = arenaBox(arena)
  const fixed = boxOf(experiment, arena.boundary === 'open' ? NOTHING : { ...objects, balls: [] }, true)
  const balls = boxOf(experiment, { balls: arena.boundary === 'walls' ? objects.balls : [] })
  const [x, y] = [0, 1].map((axis) => {
    if (axis === 1 && physics.track && objects.balls.size > 0) return [0, 0]
    const roomOn = (side: keyof Box, box: Box) => {
      const room = outer[side][axis] - box[side][axis]
      return Math.abs(room) <= slack ? 0 : room
    }
    // A wall or a peg that already sticks out may stay so, but goes no further.
    return [
      Math.max(roomOn('min', balls), Math.min(roomOn('min', fixed), 0)),
      Math.min(roomOn('max', balls), Math.max(roomOn('max', fixed), 0))
    ]
  })
  return x[0] > x[1] + slack || y[0] > y[1] + slack ? undefined : { min: [x[0], y[0]], max: [x[1], y[1]] }
}

const edgesOf = ({ min, max }: Box): Curve[] =>
  [min, max]
    .flatMap(([x, y]) => [
      { point: [x, 0] as const, direction: [0, 1] as const },
      { point: [0, y] as const, direction: [1, 0] as const }
    ])
    .filter(({ point }) => point.every(Number.isFinite))

function obstaclesBesides(experiment: Experiment, objects: Objects): Obstacles {
  // The same lists let a drag reuse its obstacles.
  const rest = <Item>(items: readonly Item[], lifted: ReadonlySet<number>) =>
    lifted.size === 0 ? items : items.filter((_, index) => !lifted.has(index))
  const [walls, pegs] = [rest(experiment.walls, objects.walls), rest(experiment.pegs, objects.pegs)]
  return obstaclesWithout({ ...experiment, walls, pegs }, objects.balls)
}

function firstBlock(
  { arena }: Experiment,
  obstacles: Obstacles,
  balls: readonly Ball[],
  shift: Vector
): Block | undefined {
  for (const { position, radius } of balls) {
    const unwrapped = add(position, shift)
    const place = wrapped(arena, unwrapped)
    if (obstacles.isFree(place, radius)) continue
    const nearby = obstacles.near(place, radius)
    const origin = add(position, subtract(place, unwrapped))
    return {
      circles: nearby.circles.map((circle) => ({ ...circle, position: subtract(circle.position, origin) })),
      walls: nearby.walls.map(({ from, to }) => ({ from: subtract(from, origin), to: subtract(to, origin) })),
      radius: clearanceAt(place, radius)
    }
  }
}
