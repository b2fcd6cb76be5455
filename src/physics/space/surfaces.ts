import { BoxTree, type Box } from '../boxTree'
import { imageShifts } from '../periodic'
import { moves, type Arena, type Scene, type Wall } from '../scene'
import { timeToClose, type BallMotion } from '../state/ballMotion'
import { ShakingWall, SlidingWall, type MovingWall } from '../state/movingWall'
import { Piston } from '../state/piston'
import { boundsOf, capsulesOf, sidesOf, staysOutOf, type Capsule } from './capsules'
import type { Clearing } from './gridLevel'
import type { Separation } from './separation'

const EVERYWHERE: Box = Object.freeze({ left: -Infinity, bottom: -Infinity, right: Infinity, top: Infinity })

/** With more objects than this, a search of the tree costs less than a look at the box of each. */
const FEW_OBSTACLES = 8

/** The arena's sides, the walls, the pegs and the pockets. Each object is where it was at t = 0. */
export class Surfaces {
  readonly objects: readonly Capsule[]
  /** The indices that the latest `search` found. */
  readonly found: Int32Array

  /** The walls that move, and those of them that are free. */
  readonly moving: readonly MovingWall[]
  readonly pistons: readonly Piston[]

  /** Where no search is needed. */
  readonly clear: Clearing

  private readonly tree: BoxTree
  /** The sides come last among the objects, from this index on. */
  private readonly firstSide: number
  /** The number of walls, pegs and pockets. A periodic arena has nine images of each. */
  private readonly perImage: number
  /** What the sides enclose: the whole plane if there are none. */
  private readonly inside: Box
  /** By index, if any wall moves or is to be taken away: how each moves, and whether it has gone. */
  private readonly movers: (MovingWall | undefined)[]
  private readonly gone: Uint8Array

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
    this.perImage = capsules.length / imageShifts(arena).length
    this.objects = Object.freeze([...capsules, ...(walled ? sidesOf(arena) : [])])
    this.found = new Int32Array(this.objects.length)
    const changing = scene.walls.some((wall) => moves(wall) || wall.until !== undefined) ? this.objects : []
    this.movers = changing.map(
      (_, index) => scene.walls.at(index) && movingWallOf(scene.walls[index], index, arena)
    )
    this.gone = new Uint8Array(changing.length)
    this.moving = this.movers.filter((wall) => wall !== undefined)
    this.pistons = this.moving.filter((wall) => wall instanceof Piston)
    this.inside = walled
      ? { left, bottom, right: left + arena.width, top: bottom + arena.height }
      : EVERYWHERE
    const obstacles =
      capsules.length > FEW_OBSTACLES
        ? [EVERYWHERE]
        : capsules.map((each, index) => boundsOf(each, this.movingWall(index)))
    this.clear = { inside: this.inside, obstacles }
  }

  /** Says that a piston's place stays between two limits until the next call. The grid must then take note. */
  confine(piston: Piston, low: number, high: number): void {
    const { index } = piston
    if (this.firstSide <= FEW_OBSTACLES)
      this.clear.obstacles[index] = boundsOf(this.objects[index], piston, [low, high])
  }

  movingWall(index: number): MovingWall | undefined {
    return this.moving.length > 0 ? this.movers[index] : undefined
  }

  isGone(index: number): boolean {
    return this.gone.length > 0 && this.gone[index] === 1
  }

  /** It changes whenever an object's path does. */
  stampOf(index: number): number {
    return this.isGone(index) ? -1 : (this.movingWall(index)?.stamp ?? 0)
  }

  /** Takes a wall away at a local time, with its images in a periodic arena. */
  remove(wall: number, time: number): void {
    for (let index = wall; index < this.firstSide; index += this.perImage) this.gone[index] = 1
    this.movingWall(wall)?.halt(time)
  }

  /** Puts the objects that may reach into a box between two local times in `found`, and returns their number. */
  search(box: Box, from = 0, until = from): number {
    const { inside, found, firstSide } = this
    let count = firstSide > 0 ? this.tree.search(box, found) : 0
    if (this.gone.length > 0) count = this.allowForChanges(count, box, from, until)
    if (box.left <= inside.left) found[count++] = firstSide
    if (box.right >= inside.right) found[count++] = firstSide + 1
    if (box.bottom <= inside.bottom) found[count++] = firstSide + 2
    if (box.top >= inside.top) found[count++] = firstSide + 3
    return count
  }

  /** The tree knows only where the walls were at first. */
  private allowForChanges(inTree: number, box: Box, from: number, until: number): number {
    const { found, gone, movers } = this
    let count = 0
    for (let k = 0; k < inTree; k++) if (gone[found[k]] === 0 && !movers[found[k]]) found[count++] = found[k]
    for (const wall of this.moving)
      if (gone[wall.index] === 0 && !staysOutOf(box, this.objects[wall.index], wall, from, until))
        found[count++] = wall.index
    return count
  }

  /** Sets the normal and curvature at the object's nearest point, and the gap to the ball's centre, at a local time. */
  measure(index: number, ball: BallMotion, into: Separation, time = 0): void {
    const { alongX, alongY, length, radius } = this.objects[index]
    let { x, y } = this.objects[index]
    const wall = this.movingWall(index)
    if (wall) {
      const place = wall.placeAt(time)
      x += place * wall.dx
      y += place * wall.dy
    }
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

  /** For how long a ball stays alongside the flat part of an object. Its motion is as seen from that. */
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

function movingWallOf(wall: Wall, index: number, arena: Arena): MovingWall | undefined {
  const { motion, mass } = wall
  if (!motion) return mass === undefined ? undefined : new Piston(index, wall, arena)
  if ('amplitude' in motion) return new ShakingWall(index, motion)
  const isMoving = !motion.start && motion.stop !== 0
  return Object.assign(new SlidingWall(index, motion.velocity), isMoving && { speed: 1 })
}
