// Where a gas is measured.
import type { Region as Measured } from '../../physics/measure/region'
import { cross, subtract, type Vector } from '../../physics/vector'
import { arenaBox, boxBetween, contains, middleOf, type Box } from '../edits/bounds'
import { distanceToWall, withPart } from '../edits/geometry'
import { middleOfWall } from '../edits/wallBehaviour'
import type { Region, Setup, Wall } from '../experiment'
import type { New } from '../setup/ids'
import { canBound, type Edge } from '../setup/region'
import { traitsOf } from '../traits'

/** Fewer balls than this are studied one by one, unless a region is drawn for them. */
export const FEWEST_IN_A_GAS = 33

export function isGas(setup: Setup): boolean {
  const { regions, balls, physics, arena } = setup
  if (physics.track) return false
  return (
    regions.length > 0 || (balls.length >= FEWEST_IN_A_GAS && arena.boundary !== 'open' && !settles(setup))
  )
}

/** Balls come to rest on a table, and in a heap unless a wall keeps them going. */
function settles(setup: Setup): boolean {
  const { table, gravity, friction, work, heat } = traitsOf(setup)
  const { restitution, wallRestitution, stick } = setup.physics
  return (
    !work &&
    !heat &&
    (table || (gravity && (friction || stick || Math.min(restitution, wallRestitution) < 1)))
  )
}

const EDGES: Record<Edge, readonly [end: keyof Box, axis: number]> = {
  left: ['min', 0],
  right: ['max', 0],
  bottom: ['min', 1],
  top: ['max', 1]
}

const withEdge = (box: Box, edge: Edge, value: number): Box => {
  const [end, axis] = EDGES[edge]
  return { ...box, [end]: withPart(box[end], axis, value) }
}

/** Of the moving walls that face an edge, the one that starts nearest to its middle, and how near. */
function pistonAt({ walls }: Setup, box: Box, edge: Edge) {
  const [end, axis] = EDGES[edge]
  const middle = withPart(middleOf(box), axis, box[end][axis])
  return walls
    .flatMap((wall, index) =>
      canBound(wall, box.min, box.max, edge) ? { wall, index, gap: distanceToWall(middle, wall) } : []
    )
    .sort((a, b) => a.gap - b.gap)
    .at(0)
}

/** In an open arena, a region follows its piston for this many times its own size. */
const FURTHEST = 1000

/** A region as its meter takes it: a rectangle that reaches past the piston, to be cut off by that. */
export function measuredRegion(setup: Setup, region: New<Region>): Measured {
  const box = boxBetween(region.from, region.to)
  const edge = region.piston
  const piston = edge !== 'none' && pistonAt(setup, box, edge)
  if (!piston) return { from: box.min, to: box.max }
  const [end, axis] = EDGES[edge]
  const outwards = (end === 'max' ? 1 : -1) * (box.max[axis] - box.min[axis])
  const { min, max } = withEdge(box, edge, box[end][axis] + FURTHEST * outwards)
  const { from, to } = piston.wall
  const side = cross(subtract(to, from), withPart([0, 0], axis, -outwards)) > 0 ? 'left' : 'right'
  return { from: min, to: max, wall: piston.index, side }
}

/** A region with its edge brought to where its piston is among `moved`, which are the set-up's walls later on. */
export function caughtUp(setup: Setup, region: Region, moved: readonly Wall[]): Region {
  const box = boxBetween(region.from, region.to)
  const edge = region.piston
  const piston = edge !== 'none' && pistonAt(setup, box, edge)
  if (!piston) return region
  const axis = EDGES[edge][1]
  const { min, max } = withEdge(box, edge, middleOfWall(moved[piston.index])[axis])
  return min[axis] < max[axis] ? { ...region, from: min, to: max } : region
}

/** An edge this near to a moving wall, as a share of the region's size, was drawn up to it. */
const NEAR = 0.05

/** A rectangle as a region: bounded by a moving wall if one of its edges lies along one. */
export function regionOver(setup: Setup, box: Box): New<Region> {
  const piston = (Object.keys(EDGES) as Edge[]).find((edge) => {
    const axis = EDGES[edge][1]
    const { gap = Infinity } = pistonAt(setup, box, edge) ?? {}
    return gap <= NEAR * (box.max[axis] - box.min[axis])
  })
  return { from: box.min, to: box.max, piston: piston ?? 'none' }
}

/** The arena, cut down by the level and upright walls round a point that span most of it. */
export function compartmentAt({ arena, walls }: Setup, point: Vector): Box {
  const whole = arenaBox(arena)
  let box = whole
  for (const { from, to } of walls) {
    const axis = [0, 1].find((axis) => from[axis] === to[axis])
    if (axis === undefined || from[axis] <= box.min[axis] || from[axis] >= box.max[axis]) continue
    if (Math.abs(to[1 - axis] - from[1 - axis]) < 0.9 * (whole.max[1 - axis] - whole.min[1 - axis])) continue
    const end = from[axis] > point[axis] ? 'max' : 'min'
    box = { ...box, [end]: withPart(box[end], axis, from[axis]) }
  }
  return box
}

/** The regions that are drawn. With none, a gas is measured in the compartment that holds it, or else in the arena. */
export function regionsOf(setup: Setup): readonly New<Region>[] {
  if (!isGas(setup)) return []
  if (setup.regions.length > 0) return setup.regions
  const lasting = { ...setup, walls: setup.walls.filter(({ until }) => until === undefined) }
  const box = compartmentAt(lasting, setup.balls[0].position)
  const holdsAll = setup.balls.every(({ position }) => contains(box, position))
  return [regionOver(setup, holdsAll ? box : arenaBox(setup.arena))]
}

export const regionName = ({ regions }: Setup, index: number): string =>
  regions.length === 0 ? 'Gas' : (regions[index]?.name ?? `Region ${index + 1}`)
