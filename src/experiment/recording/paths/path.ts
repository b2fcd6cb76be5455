import { wrapped } from '../../../physics/periodic'
import type { Arena } from '../../../physics/scene'
import { add, scale, subtract, type Vector } from '../../../physics/vector'
import { withPart } from '../../edits/geometry'

/** A line through x, y pairs, oldest first. A pair of NaNs breaks it, where it leaves a periodic arena. */
export type Path = Float64Array

export interface BallPath {
  readonly ball: number
  readonly points: Path
  /** Where sliding became rolling, in a scene whose balls can roll. */
  readonly rolling?: readonly Vector[]
}

/** A ball by its index, or the centre of mass. */
export type Traced = number | 'centre'

export const ballPaths = (paths: ReadonlyMap<Traced, Path>): BallPath[] =>
  [...paths].flatMap(([ball, points]) => (ball === 'centre' ? [] : [{ ball, points }]))

/** A path that wraps round more often than this has covered the arena, and loses its oldest laps. */
const MOST_CROSSINGS = 1000

/** The line through some places. In a periodic arena they run on past its edges, and are brought back within them. */
export function pathThrough(arena: Arena, places: readonly Vector[]): Path {
  const corners = arena.boundary === 'periodic' ? cutAtEdges(arena, places.toReversed()).reverse() : places
  const path = new Float64Array(2 * corners.length)
  corners.forEach((corner, i) => path.set(corner, 2 * i))
  return path
}

function cutAtEdges(arena: Arena, places: readonly Vector[]): Vector[] {
  const { origin } = arena
  const size = [arena.width, arena.height]
  let at = wrapped(arena, places[0])
  let crossings = 0
  const corners = [at]
  for (let i = 1; i < places.length; i++) {
    let rest = subtract(places[i], places[i - 1])
    for (;;) {
      const ahead = [0, 1].map((axis) => origin[axis] + (rest[axis] > 0 ? size[axis] : 0))
      const shares = [0, 1].map((axis) => (rest[axis] ? (ahead[axis] - at[axis]) / rest[axis] : Infinity))
      const axis = shares[0] < shares[1] ? 0 : 1
      if (!(shares[axis] < 1)) break
      if (++crossings > MOST_CROSSINGS) return corners
      const exit = add(at, scale(rest, shares[axis]))
      at = withPart(exit, axis, ahead[axis] - Math.sign(rest[axis]) * size[axis])
      rest = scale(rest, 1 - shares[axis])
      corners.push(exit, [NaN, NaN], at)
    }
    corners.push((at = add(at, rest)))
  }
  return corners
}
