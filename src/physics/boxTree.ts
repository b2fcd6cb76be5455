import type { Vector } from './vector'

export interface Box {
  left: number
  bottom: number
  right: number
  top: number
}

/** The points within `radius` of the segment from (x, y) to (x + dx, y + dy): a ball, a peg or a wall. */
export interface Capsule {
  readonly x: number
  readonly y: number
  readonly dx: number
  readonly dy: number
  readonly radius: number
}

export const capsuleOf = (from: Vector, to: Vector, radius: number): Capsule => ({
  x: from[0],
  y: from[1],
  dx: to[0] - from[0],
  dy: to[1] - from[1],
  radius
})

/** A capsule's two ends, and its radius. */
const CAPSULE = 5
const X0 = 0
const Y0 = 1
const X1 = 2
const Y1 = 3
const RADIUS = 4

/**
 * A node is a box, and a band from LOW to HIGH along the normal (NX, NY). The band does for long slanted
 * walls what their boxes cannot. SKIP is where to go on if it is missed. A leaf holds `order[START … END)`.
 */
const NODE = 11
const LEFT = 0
const BOTTOM = 1
const RIGHT = 2
const TOP = 3
const NX = 4
const NY = 5
const LOW = 6
const HIGH = 7
const SKIP = 8
const START = 9
const END = 10

/** Finds which of many unmoving capsules are near a box, for any mix of sizes and any spread. */
export class BoxTree {
  /** The capsules' indices, with those that lie together side by side. */
  readonly order: Int32Array
  private readonly capsules: Float64Array
  /** In depth-first order. */
  private readonly nodes: number[] = []

  /** A leaf's capsules are all found together. Larger leaves make a tree that is quicker to build. */
  constructor(
    count: number,
    capsuleAt: (index: number) => Capsule,
    private readonly leafSize = 1
  ) {
    this.order = new Int32Array(count).map((_, index) => index)
    const capsules = (this.capsules = new Float64Array(count * CAPSULE))
    for (let index = 0, at = 0; index < count; index++, at += CAPSULE) {
      const { x, y, dx, dy, radius } = capsuleAt(index)
      capsules[at + X0] = x
      capsules[at + Y0] = y
      capsules[at + X1] = x + dx
      capsules[at + Y1] = y + dy
      capsules[at + RADIUS] = radius
    }
    if (count > 0) this.addNode(0, count)
    Object.freeze(this)
  }

  /** Writes in `found` the index of each capsule that may reach into the box, and returns their number. */
  search(box: Box, found: Int32Array): number {
    const { nodes, order } = this
    let count = 0
    for (let at = this.nextLeaf(box, 0); at < nodes.length; at = this.nextLeaf(box, at + NODE)) {
      for (let k = nodes[at + START] | 0; k < nodes[at + END]; k++) found[count++] = order[k]
    }
    return count
  }

  /**
   * A capsule that is near a circle and passes a test, or −1. The test is given the distance from the
   * centre to its segment. The search ends there, so that it is quick even among thousands in one place.
   */
  find(x: number, y: number, radius: number, test: (index: number, distance: number) => boolean): number {
    const { nodes, order } = this
    const box = { left: x - radius, bottom: y - radius, right: x + radius, top: y + radius }
    for (let at = this.nextLeaf(box, 0); at < nodes.length; at = this.nextLeaf(box, at + NODE)) {
      for (let k = nodes[at + START] | 0; k < nodes[at + END]; k++) {
        if (test(order[k], this.distance(order[k], x, y))) return order[k]
      }
    }
    return -1
  }

  private distance(index: number, x: number, y: number): number {
    const { capsules } = this
    const at = index * CAPSULE
    const dx = capsules[at + X1] - capsules[at + X0]
    const dy = capsules[at + Y1] - capsules[at + Y0]
    const px = x - capsules[at + X0]
    const py = y - capsules[at + Y0]
    const squaredLength = dx * dx + dy * dy
    const along = squaredLength > 0 ? Math.min(1, Math.max(0, (px * dx + py * dy) / squaredLength)) : 0
    const gapX = px - along * dx
    const gapY = py - along * dy
    return Math.sqrt(gapX * gapX + gapY * gapY)
  }

  /** The first leaf from a node on that the box meets, or the end of the nodes. */
  private nextLeaf({ left, bottom, right, top }: Box, at: number): number {
    const { nodes } = this
    while (at < nodes.length) {
      let meets =
        nodes[at + LEFT] <= right &&
        nodes[at + RIGHT] >= left &&
        nodes[at + BOTTOM] <= top &&
        nodes[at + TOP] >= bottom
      if (meets && nodes[at + NY] > 0) {
        const nx = nodes[at + NX]
        const ny = nodes[at + NY]
        meets =
          nx * (nx > 0 ? left : right) + ny * bottom <= nodes[at + HIGH] &&
          nx * (nx > 0 ? right : left) + ny * top >= nodes[at + LOW]
      }
      if (meets && nodes[at + END] > 0) break
      at = meets ? at + NODE : nodes[at + SKIP] | 0
    }
    return at
  }

  private addNode(start: number, end: number): void {
    const { nodes } = this
    const at = nodes.length
    const isLeaf = end - start <= this.leafSize
    const { left, bottom, right, top, longest, axis, cut } = this.survey(start, end)
    const { nx, ny, low, high } = this.band(start, end, longest)
    const rounding = 8 * Number.EPSILON * Math.max(-left, right, -bottom, top)
    nodes.push(left, bottom, right, top, nx, ny, low - rounding, high + rounding, 0, start, isLeaf ? end : 0)
    if (!isLeaf) {
      const middle = this.part(start, end, axis, cut)
      this.addNode(start, middle)
      this.addNode(middle, end)
    }
    nodes[at + SKIP] = nodes.length
  }

  /**
   * The box around some capsules, the longest of them, and where to part them: across the middle of whichever
   * coordinate of their ends varies most. Walls then go together only if they lie together all along.
   */
  private survey(start: number, end: number) {
    const { capsules, order } = this
    let [left, bottom, right, top] = [Infinity, Infinity, -Infinity, -Infinity]
    let [longest, greatest] = [-1, 0]
    for (let k = start; k < end; k++) {
      const at = order[k] * CAPSULE
      const radius = capsules[at + RADIUS]
      const x0 = capsules[at + X0]
      const y0 = capsules[at + Y0]
      const x1 = capsules[at + X1]
      const y1 = capsules[at + Y1]
      left = Math.min(left, Math.min(x0, x1) - radius)
      right = Math.max(right, Math.max(x0, x1) + radius)
      bottom = Math.min(bottom, Math.min(y0, y1) - radius)
      top = Math.max(top, Math.max(y0, y1) + radius)
      const length = Math.abs(x1 - x0) + Math.abs(y1 - y0)
      if (length > greatest) [longest, greatest] = [at, length]
    }
    let [axis, cut, widest] = [X0, 0, 0]
    for (let field = X0; field <= (longest < 0 ? Y0 : Y1); field++) {
      let [low, high] = [Infinity, -Infinity]
      for (let k = start; k < end; k++) {
        const value = capsules[order[k] * CAPSULE + field]
        if (value < low) low = value
        if (value > high) high = value
      }
      if (high - low > widest) [axis, cut, widest] = [field, (low + high) / 2, high - low]
    }
    return { left, bottom, right, top, longest, axis, cut }
  }

  /** The band around some capsules that lies along the one at `along`. It counts only if its normal points up. */
  private band(start: number, end: number, along: number) {
    const { capsules, order } = this
    if (along < 0) return { nx: 0, ny: 0, low: 0, high: 0 }
    const dx = capsules[along + X1] - capsules[along + X0]
    const dy = capsules[along + Y1] - capsules[along + Y0]
    const length = Math.sign(dx || 1) * Math.sqrt(dx * dx + dy * dy)
    const [nx, ny] = [-dy / length, dx / length]
    let [low, high] = [Infinity, -Infinity]
    for (let k = start; k < end; k++) {
      const at = order[k] * CAPSULE
      const first = nx * capsules[at + X0] + ny * capsules[at + Y0]
      const second = nx * capsules[at + X1] + ny * capsules[at + Y1]
      low = Math.min(low, Math.min(first, second) - capsules[at + RADIUS])
      high = Math.max(high, Math.max(first, second) + capsules[at + RADIUS])
    }
    return { nx, ny, low, high }
  }

  /** Sorts some capsules to either side of a cut, and returns where the sides meet. */
  private part(start: number, end: number, axis: number, cut: number): number {
    const { capsules, order } = this
    let middle = start
    for (let k = start; k < end; k++) {
      const index = order[k]
      if (capsules[index * CAPSULE + axis] >= cut) continue
      order[k] = order[middle]
      order[middle++] = index
    }
    // Capsules that coincide cannot be parted by place.
    return middle > start && middle < end ? middle : (start + end) >> 1
  }
}
