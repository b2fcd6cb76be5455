import type { Collision, Contact } from '../collision'
import { nearestImage } from '../periodic'
import { STATE_SIZE, stands, type Scene } from '../scene'
import { TOUCH } from '../tolerances'
import { dot, subtract, type Vector } from '../vector'
import { driftOf } from './heat'
import { edgesOf, encloses, endsOf, type Edge, type Region } from './region'

/** x + vx t + bx t², and likewise y, for t up to `span`. */
interface Path {
  x: number
  y: number
  vx: number
  vy: number
  bx: number
  by: number
  span: number
}

/**
 * Sums the momentum that goes through a region's outline, along its normal. That over the outline's length and
 * the time is the pressure. Where the outline runs along a wall, it is the impulses on the wall. Where it is open,
 * it is what a wall there would have taken: the momentum that balls carry across, and pass across as they collide.
 */
export class MomentumFlux {
  /** By ball, in kg·m/s. Whoever reads it clears it. */
  readonly sums: Float64Array
  /** As of the last sample, or the last impact on the region's wall. */
  edges: Edge[] = []

  /** x, y, vx, vy of each ball when it was last seen. */
  private readonly seen: Float64Array
  private readonly seenAt: Float64Array
  private ends: [Vector, Vector] | undefined
  private drift: Vector = [0, 0]
  private time = 0
  private readonly path: Path = { x: 0, y: 0, vx: 0, vy: 0, bx: 0, by: 0, span: 0 }

  constructor(
    private readonly scene: Scene,
    private readonly region: Region
  ) {
    this.sums = new Float64Array(scene.balls.count)
    this.seen = new Float64Array(scene.balls.state.length)
    this.seenAt = new Float64Array(scene.balls.count).fill(Infinity)
  }

  sample(time: number, state: Float64Array, walls: Float64Array): void {
    const { scene, region } = this
    this.time = time
    this.edges = edgesOf(scene, region, walls)
    this.ends = region.wall === undefined ? undefined : endsOf(scene, region.wall, walls)
    this.drift = driftOf(scene, state)
    for (let ball = 0, at = 0; at < state.length; ball++, at += STATE_SIZE)
      this.see(ball, state[at], state[at + 1], state[at + 2], state[at + 3])
  }

  collide({ time, balls, contacts }: Collision): void {
    this.time = time
    for (const { index, position, after } of balls)
      this.see(index, position[0], position[1], after[0], after[1])
    for (const contact of contacts) this.pass(contact)
  }

  /** The parabola that leaves as the ball did, and arrives where it is, is its path if it has flown freely. */
  private see(ball: number, x: number, y: number, vx: number, vy: number): void {
    const { seen, path, time } = this
    const { boundary, width, height } = this.scene.arena
    const at = ball * STATE_SIZE
    const span = time - this.seenAt[ball]
    if (span > 0) {
      const offX = x - seen[at] - seen[at + 2] * span
      const offY = y - seen[at + 1] - seen[at + 3] * span
      path.x = seen[at]
      path.y = seen[at + 1]
      path.vx = seen[at + 2]
      path.vy = seen[at + 3]
      path.bx = (boundary === 'periodic' ? nearestImage(offX, width) : offX) / (span * span)
      path.by = (boundary === 'periodic' ? nearestImage(offY, height) : offY) / (span * span)
      path.span = span
      this.sums[ball] += this.scene.balls.mass[ball] * this.crossings('flight')
    }
    seen[at] = x
    seen[at + 1] = y
    seen[at + 2] = vx
    seen[at + 3] = vy
    this.seenAt[ball] = time
  }

  /**
   * An impulse goes from centre to centre. One on a surface goes to the ball's mirror image, so that an outline
   * drawn within a radius of a wall counts as lying along it.
   */
  private pass({ ball, other, point, normal, impulse }: Contact): void {
    const { path, sums, edges } = this
    const { radius } = this.scene.balls
    if (other.kind === 'wall' && other.index === this.region.wall) {
      const { outward } = edges[edges.length - 1]
      if (Math.abs(dot(outward, normal)) > 1 - TOUCH)
        edges[edges.length - 1] = { outward, level: dot(outward, point) }
    }
    const partner = other.kind === 'ball' ? other.index : ball
    path.x = point[0] - radius[ball] * normal[0]
    path.y = point[1] - radius[ball] * normal[1]
    path.vx = normal[0]
    path.vy = normal[1]
    path.bx = path.by = 0
    path.span = radius[ball] + radius[partner]
    const share = (impulse * this.crossings(other.kind === 'ball' ? 'pair' : 'surface')) / 2
    sums[ball] += share
    sums[partner] += share
  }

  /** The sum of the speeds at which `path` goes through the outline, in any image of a periodic arena. */
  private crossings(kind: 'flight' | 'pair' | 'surface'): number {
    const { x, y, vx, vy, bx, by, span } = this.path
    const { boundary, origin, width, height } = this.scene.arena
    if (boundary !== 'periodic') return this.crossingsFrom(x, y, kind)
    const [endX, endY] = [x + (vx + bx * span) * span, y + (vy + by * span) * span]
    let sum = 0
    for (
      let i = Math.floor((Math.min(x, endX) - origin[0]) / width);
      origin[0] + i * width <= Math.max(x, endX);
      i++
    )
      for (
        let j = Math.floor((Math.min(y, endY) - origin[1]) / height);
        origin[1] + j * height <= Math.max(y, endY);
        j++
      )
        sum += this.crossingsFrom(x - i * width, y - j * height, kind)
    return sum
  }

  private crossingsFrom(x: number, y: number, kind: 'flight' | 'pair' | 'surface'): number {
    const { edges } = this
    const { vx, vy, bx, by, span } = this.path
    let sum = 0
    for (const edge of edges) {
      const { outward, level } = edge
      const beyond = outward[0] * x + outward[1] * y - level
      const speed = outward[0] * vx + outward[1] * vy
      const bend = outward[0] * bx + outward[1] * by
      if (Math.abs(beyond) > (Math.abs(speed) + Math.abs(bend) * span) * span) continue
      // A parabola crosses a line at one speed, both on its way out and on its way in.
      const crossing = Math.sqrt(speed * speed - 4 * bend * beyond)
      for (let sign = 1; sign >= (kind === 'surface' ? 1 : -1); sign -= 2) {
        const t =
          sign * speed > 0
            ? (-2 * beyond) / (speed + sign * crossing)
            : (sign * crossing - speed) / (2 * bend)
        if (!(t >= 0 && t < span)) continue
        const [atX, atY] = [x + (vx + bx * t) * t, y + (vy + by * t) * t]
        if (!encloses(edges, atX, atY, TOUCH * (Math.abs(atX) + Math.abs(atY)))) continue
        if (kind === 'surface') return crossing
        if (edge === edges[edges.length - 1] && this.isOnWall([atX, atY])) continue
        sum += crossing - (kind === 'flight' ? sign * dot(outward, this.drift) : 0)
      }
    }
    return sum
  }

  /** Nothing goes through the region's wall. It only seems to, when the wall has moved since it was last seen. */
  private isOnWall(place: Vector): boolean {
    if (!this.ends || !stands(this.scene.walls[this.region.wall!], this.time)) return false
    const [from, to] = this.ends
    const along = subtract(to, from)
    return dot(subtract(place, from), along) >= 0 && dot(subtract(place, to), along) <= 0
  }
}
