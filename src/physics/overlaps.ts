import type { Box } from './boxTree'
import { imageShifts, wrap } from './periodic'
import { STATE_SIZE, type Scene, type Target } from './scene'
import { TOUCH } from './tolerances'
import type { Vector } from './vector'

export interface Overlap {
  readonly ball: number
  /** One of the things that it overlaps. A side stands for lying partly or wholly beyond that side. */
  readonly other: Target
}

const LEAF_SIZE = 8

/** How deep an overlap may be and still count as touching. Far from the origin, rounding adds to it. */
const slack = (reach: number, x: number, y: number) =>
  TOUCH * reach + 2 * Number.EPSILON * Math.max(Math.abs(x), Math.abs(y))

/** The overlaps that keep a scene from running. The stepped solver starts with any. */
export const forbiddenOverlaps = (scene: Scene): Overlap[] => (scene.stepped ? [] : findOverlaps(scene))

/** Every ball that overlaps something, once each and in order. */
export function findOverlaps(scene: Scene): Overlap[] {
  const { arena, balls, walls, pegs } = scene
  const crowd = new Crowd(scene)
  const images = imageShifts(arena)

  function mark(target: Target, from: Vector, to: Vector, radius: number): void {
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]]
    for (const [x, y] of images) crowd.mark({ target, x: from[0] + x, y: from[1] + y, dx, dy, radius })
  }
  // In the tree's order, so that one search finds in the cache what the last one used.
  for (const index of crowd.order) {
    const centre: Vector = [crowd.x[index], crowd.y[index]]
    mark({ kind: 'ball', index }, centre, centre, balls.radius[index])
  }
  walls.forEach(({ from, to }, index) => mark({ kind: 'wall', index }, from, to, 0))
  pegs.forEach(({ position, radius }, index) => mark({ kind: 'peg', index }, position, position, radius))

  const overlaps: Overlap[] = []
  for (let ball = 0; ball < balls.count; ball++) {
    const other = crowd.marks[ball] ?? crossedSide(scene, crowd.x[ball], crowd.y[ball], balls.radius[ball])
    if (other) overlaps.push({ ball, other })
  }
  return overlaps
}

function crossedSide({ arena }: Scene, x: number, y: number, radius: number): Target | undefined {
  if (arena.boundary !== 'walls') return
  const [left, bottom] = arena.origin
  const distances = [x - left, left + arena.width - x, y - bottom, bottom + arena.height - y]
  const index = distances.findIndex((distance) => distance < radius - slack(radius, x, y))
  return index < 0 ? undefined : { kind: 'side', index }
}

/** The points within `radius` of the segment from (x, y) to (x + dx, y + dy): a ball, a peg or a wall. */
interface Capsule {
  readonly target: Target
  readonly x: number
  readonly y: number
  readonly dx: number
  readonly dy: number
  readonly radius: number
}

/** The balls `order[start … end)`, and the box that holds them. */
interface Branch extends Box {
  readonly start: number
  readonly end: number
  readonly halves: readonly [Branch, Branch] | undefined
  /** All its balls are marked, so searches pass it by: a heap of balls in one place stays linear. */
  done: boolean
}

/** The balls in a tree of boxes, which unlike a grid suits any mix of sizes and any spread. */
class Crowd {
  readonly x: Float64Array
  readonly y: Float64Array
  readonly order: Int32Array
  readonly marks: (Target | undefined)[]
  private readonly radius: Float64Array
  private readonly root: Branch

  constructor({ arena, balls: { count, state, radius } }: Scene) {
    const coordinates = (axis: number, size: number) =>
      radius.map((_, ball) => {
        const value = state[ball * STATE_SIZE + axis]
        return arena.boundary === 'periodic' ? wrap(value, arena.origin[axis], size) : value
      })
    this.x = coordinates(0, arena.width)
    this.y = coordinates(1, arena.height)
    this.radius = radius
    this.order = new Int32Array(count).map((_, ball) => ball)
    this.marks = new Array(count).fill(undefined)
    this.root = this.grow(0, count)
  }

  /** Notes the capsule on each ball that overlaps it and has no mark yet. */
  mark(capsule: Capsule, branch = this.root): void {
    if (branch.done || !mayReach(capsule, branch)) return
    const { halves } = branch
    if (halves) {
      this.mark(capsule, halves[0])
      this.mark(capsule, halves[1])
      branch.done = halves[0].done && halves[1].done
      return
    }
    branch.done = true
    for (let place = branch.start; place < branch.end; place++) {
      const ball = this.order[place]
      if (this.marks[ball]) continue
      if (this.overlaps(ball, capsule)) this.marks[ball] = capsule.target
      else branch.done = false
    }
  }

  private overlaps(ball: number, { target, x, y, dx, dy, radius }: Capsule): boolean {
    if (target.kind === 'ball' && target.index === ball) return false
    const px = this.x[ball] - x
    const py = this.y[ball] - y
    const squaredLength = dx * dx + dy * dy
    const along = squaredLength > 0 ? Math.min(1, Math.max(0, (px * dx + py * dy) / squaredLength)) : 0
    const gapX = px - along * dx
    const gapY = py - along * dy
    const reach = radius + this.radius[ball]
    return Math.sqrt(gapX * gapX + gapY * gapY) < reach - slack(reach, this.x[ball], this.y[ball])
  }

  private grow(start: number, end: number): Branch {
    let halves: Branch['halves']
    if (end - start > LEAF_SIZE) {
      const middle = this.part(start, end)
      halves = [this.grow(start, middle), this.grow(middle, end)]
    }
    const { left, right, bottom, top } = this.bounds(start, end, 1)
    return { left, right, bottom, top, start, end, halves, done: false }
  }

  /** Sorts the balls to either side of the middle of their longer extent, and returns where the sides meet. */
  private part(start: number, end: number): number {
    const { left, right, bottom, top } = this.bounds(start, end, 0)
    const [values, cut] =
      right - left > top - bottom ? [this.x, (left + right) / 2] : [this.y, (bottom + top) / 2]
    const { order } = this
    let middle = start
    for (let place = start; place < end; place++) {
      const ball = order[place]
      if (values[ball] >= cut) continue
      order[place] = order[middle]
      order[middle++] = ball
    }
    // Centres that coincide cannot be parted by place.
    return middle > start && middle < end ? middle : (start + end) >> 1
  }

  /** The box around the centres, widened by this many radii. */
  private bounds(start: number, end: number, radii: number): Box {
    const box = { left: Infinity, right: -Infinity, bottom: Infinity, top: -Infinity }
    for (let place = start; place < end; place++) {
      const ball = this.order[place]
      const margin = radii * this.radius[ball]
      box.left = Math.min(box.left, this.x[ball] - margin)
      box.right = Math.max(box.right, this.x[ball] + margin)
      box.bottom = Math.min(box.bottom, this.y[ball] - margin)
      box.top = Math.max(box.top, this.y[ball] + margin)
    }
    return box
  }
}

function mayReach({ x, y, dx, dy, radius }: Capsule, { left, right, bottom, top }: Box): boolean {
  if (Math.max(x, x + dx) + radius < left || Math.min(x, x + dx) - radius > right) return false
  if (Math.max(y, y + dy) + radius < bottom || Math.min(y, y + dy) - radius > top) return false
  // A long slanted wall also misses every box that lies wholly to one side of its line.
  const offset = dx * ((bottom + top) / 2 - y) - dy * ((left + right) / 2 - x)
  const extent = Math.abs(dx) * ((top - bottom) / 2 + radius) + Math.abs(dy) * ((right - left) / 2 + radius)
  return Math.abs(offset) <= extent
}
