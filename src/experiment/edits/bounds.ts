import type { Vector } from '../../physics/vector'
import type { Arena, Experiment } from '../experiment'
import { valueOf } from '../setup/field'
import { byList, LISTS, POINT_KEYS, thingsIn, type List } from '../setup/kinds'

export interface Box {
  readonly min: Vector
  readonly max: Vector
}

export const arenaBox = ({ origin, width, height }: Arena): Box => ({
  min: origin,
  max: [origin[0] + width, origin[1] + height]
})

export const circleBox = ([x, y]: Vector, radius = 0): Box => ({
  min: [x - radius, y - radius],
  max: [x + radius, y + radius]
})

export const union = (a: Box, b: Box): Box => ({
  min: [Math.min(a.min[0], b.min[0]), Math.min(a.min[1], b.min[1])],
  max: [Math.max(a.max[0], b.max[0]), Math.max(a.max[1], b.max[1])]
})

export const boxBetween = (corner: Vector, opposite: Vector): Box =>
  union(circleBox(corner), circleBox(opposite))

export const contains = ({ min, max }: Box, [x, y]: Vector): boolean =>
  x >= min[0] && x <= max[0] && y >= min[1] && y <= max[1]

export const middleOf = ({ min, max }: Box): Vector => [(min[0] + max[0]) / 2, (min[1] + max[1]) / 2]

export const nearestIn = ({ min, max }: Box, [x, y]: Vector): Vector => [
  Math.min(Math.max(x, min[0]), max[0]),
  Math.min(Math.max(y, min[1]), max[1])
]

/** The nearest point within the arena's edges. An open arena has none. */
export const withinArena = (arena: Arena, point: Vector): Vector =>
  arena.boundary === 'open' ? point : nearestIn(arenaBox(arena), point)

/** The least box round some objects, or round their centres and ends only. */
export function boxOf(
  experiment: Experiment,
  objects: Partial<Record<List, Iterable<number>>>,
  centresOnly = false
): Box {
  // Left, bottom, right and top, with no box for each object: a crowd has hundreds of thousands.
  const box = Float64Array.of(Infinity, Infinity, -Infinity, -Infinity)
  function cover(point: Vector | string, radius = 0): void {
    if (typeof point === 'string') return
    const reach = centresOnly ? 0 : radius
    for (let axis = 0; axis < 2; axis++) {
      box[axis] = Math.min(box[axis], point[axis] - reach)
      box[axis + 2] = Math.max(box[axis + 2], point[axis] + reach)
    }
  }
  for (const list of LISTS) {
    const things = thingsIn(experiment, list)
    for (const i of objects[list] ?? [])
      for (const key of POINT_KEYS[list]) cover(valueOf(things[i], key) as Vector, things[i].radius)
  }
  return { min: [box[0], box[1]], max: [box[2], box[3]] }
}

export const boxOfAll = (experiment: Experiment): Box =>
  boxOf(
    experiment,
    byList((list) => experiment[list].keys())
  )

/** The y that all balls share on a track. */
export const trackLine = ({ balls, arena }: Experiment): number =>
  balls[0]?.position[1] ?? arena.origin[1] + arena.height / 2
