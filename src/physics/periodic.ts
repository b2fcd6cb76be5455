import type { Arena } from './scene'
import type { Vector } from './vector'

/** The shortest equivalent of a difference along an axis that repeats with this period. */
export const nearestImage = (difference: number, period: number): number =>
  difference - period * Math.round(difference / period)

/** The equivalent of a coordinate that lies within one period from `start`. */
export const wrap = (value: number, start: number, period: number): number =>
  value - period * Math.floor((value - start) / period)

/* The rest take any arena, and change nothing in one that is not periodic. */

type Shape = Pick<Arena, 'boundary' | 'origin' | 'width' | 'height'>

/** The offset between two places, by the shortest way. */
export const shortestOffset = ({ boundary, width, height }: Shape, offset: Vector): Vector =>
  boundary === 'periodic' ? [nearestImage(offset[0], width), nearestImage(offset[1], height)] : offset

/** The same place, within the arena's edges. */
export const wrapped = ({ boundary, origin, width, height }: Shape, place: Vector): Vector =>
  boundary === 'periodic' ? [wrap(place[0], origin[0], width), wrap(place[1], origin[1], height)] : place

/** The shifts to the arena itself and to the eight copies around it, whose objects can reach into it. */
export function imageShifts({ boundary, width, height }: Shape): Vector[] {
  const laps = boundary === 'periodic' ? [0, -1, 1] : [0]
  return laps.flatMap((i) => laps.map((j): Vector => [i * width, j * height]))
}

/** The images of these wrapped places that lie together. */
export function sideBySide({ boundary, width, height }: Shape, places: Vector[]): Vector[] {
  if (boundary !== 'periodic') return places
  const along = (axis: number) => places.map((place) => place[axis])
  const [xs, ys] = [unwrap(along(0), width), unwrap(along(1), height)]
  return xs.map((x, k) => [x, ys[k]])
}

/** Cuts a periodic axis at the widest gap between the values, so that they lie in one stretch. */
function unwrap(values: readonly number[], period: number): number[] {
  const sorted = values.toSorted((a, b) => a - b)
  let [start, widest] = [sorted[0], sorted[0] + period - sorted.at(-1)!]
  for (let k = 1; k < sorted.length; k++) {
    if (sorted[k] - sorted[k - 1] > widest) [start, widest] = [sorted[k], sorted[k] - sorted[k - 1]]
  }
  return values.map((value) => (value < start ? value + period : value))
}
