import { STATE_SIZE, type Scene } from '../scene'
import { add, cross, dot, magnitude, scale, subtract, type Vector } from '../vector'

/** A rectangle between opposite corners. With `wall`, only its part on one `side` of that wall's line, as it moves. */
export interface Region {
  readonly from: Vector
  readonly to: Vector
  readonly wall?: number
  /** As seen from the wall's `from`, looking towards its `to`. */
  readonly side?: 'left' | 'right'
}

/** The places p at which outward · p is no more than `level`. */
export interface Edge {
  readonly outward: Vector
  readonly level: number
}

/** As much of a scene as gives a region its shape. */
interface Layout {
  readonly arena: Pick<Scene['arena'], 'origin' | 'width' | 'height' | 'boundary'>
  readonly walls: readonly Pick<Region, 'from' | 'to'>[]
}

export const wholeArena = ({ arena: { origin, width, height } }: Layout): Region => ({
  from: origin,
  to: add(origin, [width, height])
})

/** Where a wall's ends are. `walls` is what `readWalls` gave. */
export function endsOf(scene: Layout, wall: number, walls: Float64Array): [Vector, Vector] {
  const { from, to } = scene.walls[wall]
  const offset: Vector = [walls[STATE_SIZE * wall] ?? 0, walls[STATE_SIZE * wall + 1] ?? 0]
  return [add(from, offset), add(to, offset)]
}

/** The rectangle's left, bottom, right and top, within an arena that has bounds; and then the wall's line. */
export function edgesOf(scene: Layout, region: Region, walls: Float64Array): Edge[] {
  const arena = scene.arena.boundary === 'open' ? region : wholeArena(scene)
  const farthest = ({ from, to }: Region, outward: Vector) => Math.max(dot(outward, from), dot(outward, to))
  const edges = DIRECTIONS.map((outward) => ({
    outward,
    level: Math.min(farthest(region, outward), farthest(arena, outward))
  }))
  if (region.wall === undefined) return edges
  const [from, to] = endsOf(scene, region.wall, walls)
  const [x, y] = subtract(to, from)
  const outward = scale([y, -x], (region.side === 'right' ? -1 : 1) / magnitude([x, y]))
  return [...edges, { outward, level: dot(outward, from) }]
}

const DIRECTIONS: Vector[] = [
  [-1, 0],
  [0, -1],
  [1, 0],
  [0, 1]
]

/** The region's corners, anticlockwise. None if nothing is left of it. */
export const outlineOf = (scene: Layout, region: Region, walls: Float64Array): Vector[] =>
  cornersOf(edgesOf(scene, region, walls))

/** For edges in the order of `edgesOf`, with any number after the rectangle's. */
export function cornersOf(edges: readonly Edge[]): Vector[] {
  const [left, bottom, right, top] = edges.map(({ level }, k) => (k < 2 ? 0 - level : level))
  if (left >= right || bottom >= top) return []
  const rectangle: Vector[] = [
    [left, bottom],
    [right, bottom],
    [right, top],
    [left, top]
  ]
  return edges.slice(DIRECTIONS.length).reduce(cut, rectangle)
}

function cut(corners: Vector[], { outward, level }: Edge): Vector[] {
  return corners.flatMap((corner, k) => {
    const next = corners[(k + 1) % corners.length]
    const [here, there] = [dot(outward, corner) - level, dot(outward, next) - level]
    const kept = here <= 0 ? [corner] : []
    return here * there < 0
      ? [...kept, add(corner, scale(subtract(next, corner), here / (here - there)))]
      : kept
  })
}

const sumOverSides = (corners: readonly Vector[], term: (from: Vector, to: Vector) => number): number =>
  corners.reduce((sum, corner, k) => sum + term(corner, corners[(k + 1) % corners.length]), 0)

export const areaOf = (corners: readonly Vector[]): number =>
  sumOverSides(corners, (from, to) => cross(subtract(from, corners[0]), subtract(to, corners[0])) / 2)

export const perimeterOf = (corners: readonly Vector[]): number =>
  sumOverSides(corners, (from, to) => magnitude(subtract(to, from)))

/** Whether a place is within all the edges, or no more than `slack` beyond. */
export function encloses(edges: readonly Edge[], x: number, y: number, slack = 0): boolean {
  for (const { outward, level } of edges) if (outward[0] * x + outward[1] * y > level + slack) return false
  return true
}
