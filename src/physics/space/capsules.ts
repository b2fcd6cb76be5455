import type { Box } from '../boxTree'
import { SIDES, type Arena, type Scene, type Target, type Wall } from '../scene'
import { ShakingWall, type MovingWall } from '../state/movingWall'
import { add, magnitude, subtract, type Vector } from '../vector'

/** All points within `radius` of a segment. A wall has no radius, and a peg no length. */
export interface Capsule {
  readonly x: number
  readonly y: number
  /** The unit vector along it. A side of the arena has its inside on the left of this. */
  readonly alongX: number
  readonly alongY: number
  /** Infinity for a side of the arena, which is a half-plane. */
  readonly length: number
  readonly radius: number
  readonly restitution: number
  readonly friction: number
  /** kT if it is thermal, and otherwise 0. */
  readonly temperature: number
  /** Nothing bounces off a pocket, so its `target` is never reported. */
  readonly pocket: boolean
  readonly target: Target
}

export function capsulesOf({ walls, pegs, pockets = [] }: Scene, shift: Vector): Capsule[] {
  const ofWalls = walls.map((wall, index) => {
    const { from, to } = wall
    const span = subtract(to, from)
    const length = magnitude(span)
    const along: Vector = length > 0 ? [span[0] / length, span[1] / length] : [1, 0]
    return capsule(add(from, shift), along, length, 0, wall, { kind: 'wall', index })
  })
  const ofPegs = pegs.map((peg, index) =>
    capsule(add(peg.position, shift), [1, 0], 0, peg.radius, peg, { kind: 'peg', index })
  )
  const ofPockets = pockets.map(({ position, radius }, index) =>
    capsule(add(position, shift), [1, 0], 0, radius, { restitution: 0, pocket: true }, { kind: 'peg', index })
  )
  return [...ofWalls, ...ofPegs, ...ofPockets]
}

export function sidesOf(arena: Arena): Capsule[] {
  const { origin, width, height } = arena
  const corner = add(origin, [width, height])
  const lines: Record<(typeof SIDES)[number], [through: Vector, along: Vector]> = {
    left: [origin, [0, -1]],
    right: [corner, [0, 1]],
    bottom: [origin, [1, 0]],
    top: [corner, [-1, 0]]
  }
  return SIDES.map((side, index) => capsule(...lines[side], Infinity, 0, arena, { kind: 'side', index }))
}

function capsule(
  from: Vector,
  along: Vector,
  length: number,
  radius: number,
  surface: Pick<Wall, 'restitution' | 'friction' | 'temperature'> & { pocket?: boolean },
  target: Target
): Capsule {
  const [x, y] = from
  const { restitution, temperature = 0, pocket = false } = surface
  const friction = temperature > 0 ? 0 : (surface.friction ?? 0)
  return {
    x,
    y,
    alongX: along[0],
    alongY: along[1],
    length,
    radius,
    restitution,
    friction,
    temperature,
    pocket,
    target
  }
}

/** Round all the places where a capsule can be; or a moving wall, while its place is between two limits. */
export function boundsOf(
  { x, y, alongX, alongY, length, radius }: Capsule,
  wall: MovingWall | undefined,
  limits?: readonly [number, number]
): Box {
  const [low, high] = limits ?? (wall instanceof ShakingWall ? [-2, 2] : [-Infinity, Infinity])
  const span = (from: number, along: number, way = 0) => {
    const offsets = way === 0 ? [0] : [low * way, high * way]
    return [
      from + Math.min(0, length * along) + Math.min(...offsets) - radius,
      from + Math.max(0, length * along) + Math.max(...offsets) + radius
    ]
  }
  const [[left, right], [bottom, top]] = [span(x, alongX, wall?.dx), span(y, alongY, wall?.dy)]
  return { left, bottom, right, top }
}

/** Whether a moving wall keeps clear of a box, across itself or along. An endless travel can make NaN, which says no. */
export function staysOutOf(
  { left, bottom, right, top }: Box,
  { x, y, alongX, alongY, length }: Capsule,
  wall: MovingWall,
  from: number,
  until: number
): boolean {
  const place = wall.placeAt(from)
  const travel = wall.travel(from, until)
  const dx = (left + right) / 2 - x - place * wall.dx
  const dy = (bottom + top) / 2 - y - place * wall.dy
  const wide = (right - left) / 2
  const tall = (top - bottom) / 2
  const across =
    wide * Math.abs(alongY) + tall * Math.abs(alongX) + travel * Math.abs(wall.along(-alongY, alongX))
  if (Math.abs(dy * alongX - dx * alongY) > across) return true
  const along =
    wide * Math.abs(alongX) + tall * Math.abs(alongY) + travel * Math.abs(wall.along(alongX, alongY))
  return Math.abs(dx * alongX + dy * alongY - length / 2) > length / 2 + along
}
