import { wrapped } from '../../../physics/periodic'
import { add, scale, subtract, type Vector } from '../../../physics/vector'
import type { Arena } from '../../experiment'
import { arenaBox, type Box } from '../bounds'
import {
  crossings,
  distance,
  distanceToWall,
  nearestOn,
  perpendicular,
  toDigits,
  unit,
  type Curve,
  type Line
} from '../geometry'
import { overlapsAt, TOUCHING, type Nearby, type Obstacles } from './obstacles'

/** Where balls may stand. */
export interface Room {
  readonly arena: Arena
  /** The y of the track, if there is one. */
  readonly track: number | undefined
  readonly obstacles: Obstacles
}

/**
 * The nearest place where a ball overlaps nothing. Its centre must stay out of each obstacle widened by its
 * radius, so that place is the wanted one, or the nearest point on one such outline, or where two cross.
 * The search widens until it is `farthest` away, or has `mostObstacles` to try in pairs.
 */
export function nearestFreePlace(
  room: Room,
  wanted: Vector,
  radius: number,
  { farthest = Infinity, mostObstacles = 200 } = {}
): Vector | undefined {
  const isFree = (point: Vector) => room.obstacles.isFree(point, radius)
  const start = allowed(room, wanted, radius)
  if (!start || isFree(start)) return start
  const { boundary, width, height } = room.arena
  const limit = Math.min(farthest, boundary === 'open' ? Infinity : 2 * (width + height))

  for (let reach = radius / 2; reach <= limit; reach *= 2) {
    const nearby = room.obstacles.near(start, reach + radius)
    if (nearby.circles.length + nearby.walls.length > mostObstacles) return undefined
    const place = candidates(room, start, radius, nearby)
      .filter((point) => distance(start, point) <= reach && isClear(nearby, point, radius))
      .sort((a, b) => distance(start, a) - distance(start, b))
      .map((point) => allowed(room, point, radius)!)
      .find(isFree)
    if (place) return [tidied(room, place, radius), place].find(isFree)
  }
}

function centreLimits(arena: Arena, radius: number): Box {
  const { min, max } = arenaBox(arena)
  return { min: add(min, [radius, radius]), max: subtract(max, [radius, radius]) }
}

/** The nearest point that the arena and the track allow, obstacles aside. */
function allowed({ arena, track }: Room, point: Vector, radius: number): Vector | undefined {
  if (arena.boundary !== 'walls') {
    const [x, y] = wrapped(arena, point)
    return [x, track ?? y]
  }
  const { min, max } = centreLimits(arena, radius)
  const slack = TOUCHING * radius
  const within = (value: number, axis: number) =>
    value < min[axis] - slack ? min[axis] : value > max[axis] + slack ? max[axis] : value
  if (min[0] > max[0] + slack || min[1] > max[1] + slack) return undefined
  if (track !== undefined && within(track, 1) !== track) return undefined
  return [within(point[0], 0), track ?? within(point[1], 1)]
}

/** 0.1 + 0.2 touches as well when it is written 0.3. */
function tidied(room: Room, place: Vector, radius: number): Vector {
  const tidy = toDigits(place, 14)
  return distance(tidy, place) < TOUCHING * radius ? allowed(room, tidy, radius)! : place
}

export const isClear = ({ circles, walls }: Nearby, point: Vector, radius: number): boolean =>
  !circles.some((circle) => overlapsAt(distance(point, circle.position), circle.radius + radius)) &&
  !walls.some((wall) => overlapsAt(distanceToWall(point, wall), radius))

/** How far a ball's centre keeps from things. Far from the origin, rounding would leave a touching ball overlapping. */
export function clearanceAt([x, y]: Vector, radius: number): number {
  const rounding = 16 * Number.EPSILON * Math.max(Math.abs(x), Math.abs(y))
  return rounding > TOUCHING * radius ? radius + rounding : radius
}

function candidates({ arena, track }: Room, start: Vector, radius: number, nearby: Nearby): Vector[] {
  const outlines = outlinesOf(nearby, clearanceAt(start, radius))
  if (track !== undefined) {
    const line: Line = { point: [start[0], track], direction: [1, 0] }
    return outlines.flatMap((outline) => crossings(line, outline))
  }
  if (arena.boundary === 'walls') {
    for (const point of Object.values(centreLimits(arena, radius))) {
      outlines.push({ point, direction: [1, 0] }, { point, direction: [0, 1] })
    }
  }
  const points = outlines.map((outline) => nearestOn(outline, start))
  for (let i = 0; i < outlines.length; i++) {
    for (let j = 0; j < i; j++) for (const point of crossings(outlines[i], outlines[j])) points.push(point)
  }
  return points
}

/** The curves on which the centre of a ball with this radius just touches something. */
export function outlinesOf({ circles, walls }: Nearby, clearance: number): Curve[] {
  return [
    ...circles.map(({ position, radius }) => ({ position, radius: radius + clearance })),
    ...walls.flatMap(({ from, to }): Curve[] => {
      const direction = unit(subtract(to, from))
      const aside = scale(perpendicular(direction), clearance)
      return [
        { point: add(from, aside), direction },
        { point: subtract(from, aside), direction },
        { position: from, radius: clearance },
        { position: to, radius: clearance }
      ]
    })
  ]
}
