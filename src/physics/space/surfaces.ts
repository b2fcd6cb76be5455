import { BoxTree, type Box } from '../boxTree'
import { imageShifts } from '../periodic'
import { SIDES, type Arena, type Scene, type Target } from '../scene'
import { add, magnitude, subtract, type Vector } from '../vector'
import { timeToClose, type BallMotion } from '../state/ballMotion'
import type { Separation } from './separation'

/** All points within `radius` of a segment. A wall has no radius, and a peg no length. */
interface Capsule {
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
  /** Nothing bounces off a pocket, so its `target` is never reported. */
  readonly pocket: boolean
  readonly target: Target
}

/** The arena's sides, the walls, the pegs and the pockets. */
export class Surfaces {
  readonly objects: readonly Capsule[]
  /** The indices that the latest `search` found. */
  readonly found: Int32Array

  /** A region with nothing fixed in it, where no search is needed. Empty if there are walls or pegs. */
  readonly clear: Box

  private readonly tree: BoxTree
  /** The sides come last among the objects, from this index on. */
  private readonly firstSide: number
  /** What the sides enclose: the whole plane if there are none. */
  private readonly inside: Box

  constructor(scene: Scene) {
    const { arena } = scene
    const walled = arena.boundary === 'walls'
    const [left, bottom] = arena.origin
    const capsules = imageShifts(arena).flatMap((shift) => capsulesOf(scene, shift))
    this.tree = new BoxTree(capsules.length, (index) => {
      const { x, y, alongX, alongY, length, radius } = capsules[index]
      return { x, y, dx: length * alongX, dy: length * alongY, radius }
    })
    this.firstSide = capsules.length
    this.objects = Object.freeze([...capsules, ...(walled ? sidesOf(arena) : [])])
    this.found = new Int32Array(this.objects.length)
    this.inside = walled
      ? { left, bottom, right: left + arena.width, top: bottom + arena.height }
      : { left: -Infinity, bottom: -Infinity, right: Infinity, top: Infinity }
    this.clear = capsules.length === 0 ? this.inside : { ...this.inside, left: Infinity, right: -Infinity }
  }

  /** Puts the objects that may reach into a box in `found`, and returns their number. */
  search(box: Box): number {
    const { inside, found, firstSide } = this
    let count = firstSide > 0 ? this.tree.search(box, found) : 0
    if (box.left <= inside.left) found[count++] = firstSide
    if (box.right >= inside.right) found[count++] = firstSide + 1
    if (box.bottom <= inside.bottom) found[count++] = firstSide + 2
    if (box.top >= inside.top) found[count++] = firstSide + 3
    return count
  }

  /** Sets the normal and curvature at the object's nearest point, and the gap to the ball's centre. */
  measure(index: number, ball: BallMotion, into: Separation): void {
    const { x, y, alongX, alongY, length, radius } = this.objects[index]
    const along = (ball.x - x) * alongX + (ball.y - y) * alongY
    const across = (ball.y - y) * alongX - (ball.x - x) * alongY
    if (length === Infinity || (along > 0 && along < length)) {
      const side = length === Infinity || across >= 0 ? 1 : -1
      into.gap = side * across
      into.nx = -side * alongY
      into.ny = side * alongX
      into.curvature = 0
      return
    }
    const end = along > 0 ? length : 0
    const dx = ball.x - x - end * alongX
    const dy = ball.y - y - end * alongY
    const distance = Math.sqrt(dx * dx + dy * dy)
    into.gap = distance - radius
    into.nx = dx / distance
    into.ny = dy / distance
    into.curvature = 1 / distance
  }

  /** For how long a ball stays alongside the flat part of an object. */
  timeAlongside(index: number, ball: BallMotion): number {
    const { x, y, alongX, alongY, length } = this.objects[index]
    if (length === Infinity) return Infinity
    const along = (ball.x - x) * alongX + (ball.y - y) * alongY
    const speed = ball.vx * alongX + ball.vy * alongY
    const acceleration = ball.ax * alongX + ball.ay * alongY
    return Math.min(
      timeToClose(along, speed, acceleration),
      timeToClose(length - along, -speed, -acceleration)
    )
  }
}

function capsulesOf({ walls, pegs, pockets = [] }: Scene, shift: Vector): Capsule[] {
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

function sidesOf(arena: Arena): Capsule[] {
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
  { restitution, friction = 0, pocket = false }: { restitution: number; friction?: number; pocket?: boolean },
  target: Target
): Capsule {
  const [x, y] = from
  return { x, y, alongX: along[0], alongY: along[1], length, radius, restitution, friction, pocket, target }
}
