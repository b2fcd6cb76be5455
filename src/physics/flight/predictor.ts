import { ROUNDING, SKIN, TOUCH, TOUCH_RADII } from '../tolerances'
import { BULK, FLIGHT, GONE, RADIUS, RECORD, small, STAMP, TIME, VX, VY, X, Y } from '../state/balls'
import type { MovingWall } from '../state/movingWall'
import type { World } from '../world'
import { CurvedPaths } from './curvedPaths'
import { EventQueue } from './eventQueue'
import { IMPACT, NOTHING, PARTNER, PARTNER_STAMP, PASSAGE, PLAN } from './plans'
import { preload } from './preload'

/** Keeps each ball's next event in the queue: an impact, or its passage into another cell. */
export class Predictor {
  readonly queue: EventQueue
  /** What the ball being predicted has just bounced off, and so is expected to touch. */
  parted = NOTHING
  /** Set when a ball is found to touch anything else. */
  crowded = false

  private readonly plans: Float64Array
  /** The time of the soonest impact so far and of the latest one tried, in either order. */
  private readonly rivals = new Float64Array(2)
  private readonly curved: CurvedPaths

  constructor(private readonly world: World) {
    this.queue = new EventQueue(world.balls.count)
    this.plans = new Float64Array(world.balls.count * PLAN)
    this.curved = new CurvedPaths(world, this.plans, this.queue.times)
  }

  /** The ball whose event is next, or −1 if nothing will ever happen. */
  first(): number {
    if (this.queue.wantsListing) preload(this.world, this.queue, this.plans)
    return this.queue.first()
  }

  leavesCell(ball: number): boolean {
    return this.plans[small(ball) * PLAN + PASSAGE] !== 0
  }

  impact(ball: number): number {
    return this.plans[ball * PLAN + IMPACT]
  }

  /** The ball's next event is an impact that only the rounding of positions puts after this local time. */
  isDueBy(ball: number, time: number): boolean {
    const partner = this.partner(ball)
    if (this.leavesCell(ball) || partner === NOTHING || this.isStale(ball, partner)) return false
    return this.curved.meetsBy(ball, partner, time)
  }

  partner(ball: number): number {
    return this.plans[small(ball) * PLAN + PARTNER] | 0
  }

  /** The partner's path has changed since the impact was predicted. */
  isStale(ball: number, partner: number): boolean {
    const { records } = this.world.balls
    const stamp = this.plans[small(ball) * PLAN + PARTNER_STAMP]
    if (partner >= 0) return records[small(partner) * RECORD + STAMP] !== stamp
    return partner !== NOTHING && this.world.surfaces.stampOf(~partner) !== stamp
  }

  predictAll(): void {
    this.queue.clear()
    for (let ball = 0; ball < this.world.balls.count; ball++) this.predict(ball)
  }

  predict(ball: number): void {
    const { balls } = this.world
    const owner = balls.held > 0 ? balls.owners[ball] : FLIGHT
    if (owner === BULK) {
      // A heap has one event, the end of its step, which its first ball keeps.
      const heap = balls.islandOf(ball)!
      const mayMeet = this.world.scene.pockets?.length || this.world.surfaces.moving.length > 0
      if (mayMeet && this.curved.tryFromHeap(ball)) this.awaitImpact(ball)
      else this.wait(ball, ball === heap.balls[0] ? heap.end : Infinity)
    } else if (owner === GONE) this.wait(ball, Infinity)
    else this.schedule(ball, 0, 0)
  }

  /** Has some balls look at a wall whose path has changed. An impact that they had planned with it is stale. */
  lookAgain(near: readonly number[], wall: MovingWall): void {
    const { balls } = this.world
    for (const ball of near) {
      if (balls.owners[ball] === BULK) this.predict(ball)
      else {
        const planned = this.impact(ball)
        this.curved.tryWall(ball, wall)
        if (this.impact(ball) < planned && this.impact(ball) <= this.queue.times[ball]) this.awaitImpact(ball)
      }
    }
  }

  private wait(ball: number, time: number): void {
    if (time === Infinity && this.queue.times[ball] === Infinity) return
    this.plans[ball * PLAN + PARTNER] = NOTHING
    this.plans[ball * PLAN + IMPACT] = time
    this.awaitImpact(ball)
  }

  private awaitImpact(ball: number): void {
    this.plans[ball * PLAN + PASSAGE] = 0
    this.queue.times[ball] = this.impact(ball)
    this.queue.update(ball)
  }

  /** Moves a ball into its next cell. Its path is the same, so only the cells ahead need a look. */
  cross(ball: number): void {
    const passage = this.plans[ball * PLAN + PASSAGE] | 0
    // An odd passage is along x, and an even one along y. A branch on that would be a coin toss.
    const columns = passage & (0 - (passage & 1))
    const rows = (passage - columns) >> 1
    this.world.grid.move(ball, columns, rows)
    this.schedule(ball, columns, rows)
  }

  /**
   * The inner loop of a gas: a free ball against its free neighbours and its cell's sides. It is one long
   * function because in parts it ran a quarter slower. All that is rarer is left to `curved`.
   * `columns` and `rows` give the move that the ball has just made, or are 0 if its path is new.
   */
  private schedule(index: number, columns: number, rows: number): void {
    const ball = small(index)
    const { plans, queue, parted, rivals } = this
    const { balls, grid, neighbours, clock } = this.world
    const { records, gx, gy } = balls
    const { now } = clock
    const falls = balls.g > 0
    const anyHeld = balls.held > 0
    const free = !anyHeld || balls.owners[ball] === FLIGHT
    const plan = ball * PLAN
    if ((columns | rows) === 0) {
      plans[plan + IMPACT] = free ? Infinity : balls.bodies[ball]!.island!.end
      plans[plan + PARTNER] = NOTHING
    }

    const level = grid.levelOf(ball)
    const column = grid.columnOf(ball)
    const row = grid.rowOf(ball)
    neighbours.searchAround(level, column + columns, row + rows, columns, rows)
    if (grid.levels.length > 1) neighbours.searchOtherSizes(ball)
    const { found, shifted } = neighbours

    const own = ball * RECORD
    const age = now - records[own + TIME]
    const vx = records[own + VX] + gx * age
    const vy = records[own + VY] + gy * age
    const x = records[own + X] + (vx - 0.5 * gx * age) * age
    const y = records[own + Y] + (vy - 0.5 * gy * age) * age
    const radius = records[own + RADIUS]
    // c below is about 2 × reach × gap, so this covers any gap that the gauge could call touching.
    const rounding = ROUNDING * (Math.abs(x) + Math.abs(y) + (Math.abs(vx) + Math.abs(vy)) * Math.abs(now))
    const near = 8 * (TOUCH_RADII * TOUCH * radius + rounding)

    // Two free balls fall alike, so one moves straight as seen from the other. With d and v their relative
    // position and velocity, they touch when |d + vt| = r₁ + r₂, that is when v²t² + 2bt + c = 0.
    // Whether they do is a coin toss, and a wrong guess costs more than the sums, so no branch asks it.
    rivals[0] = plans[plan + IMPACT]
    let best = 0
    let soonest = NOTHING
    let anyAside = false
    let count = neighbours.count
    for (let k = 0; k < count; k++) {
      count = neighbours.follow(k, count)
      const other = small(found[k])
      const at = other * RECORD
      const dt = now - records[at + TIME]
      let dvx = records[at + VX]
      let dvy = records[at + VY]
      let dx = records[at + X] + dvx * dt - x
      let dy = records[at + Y] + dvy * dt - y
      if (falls) {
        dx += 0.5 * gx * dt * dt
        dy += 0.5 * gy * dt * dt
        dvx += gx * dt
        dvy += gy * dt
      }
      if (shifted) {
        dx += neighbours.shiftX(k)
        dy += neighbours.shiftY(k)
      }
      dvx -= vx
      dvy -= vy
      const reach = radius + records[at + RADIUS]
      const b = dx * dvx + dy * dvy
      const c = dx * dx + dy * dy - reach * reach
      const closing = +(b < 0)
      let isRare = +(c <= near * reach)
      if (anyHeld) isRare |= +!free | +(balls.owners[other] !== FLIGHT)
      if (isRare & (closing | (+(other !== ball) & +(other !== parted)))) {
        found[k] = ~other
        anyAside = true
        continue
      }
      // b² − v²c, in the form that keeps its digits when the balls are far apart.
      const miss = dx * dvy - dy * dvx
      const discriminant = (dvx * dvx + dvy * dvy) * reach * reach - miss * miss
      // This form of the root adds two positive terms, so it does not cancel.
      const time = now + c / (Math.sqrt(discriminant) - b)
      const sooner = closing & +(discriminant > 0) & +(time < rivals[best])
      rivals[best ^ 1] = time
      best ^= sooner
      soonest ^= (soonest ^ other) & (0 - sooner)
    }
    grid.tests += Math.max(count - 1, 0)
    clock.work += 20 + 2 * count
    if (soonest !== NOTHING) {
      plans[plan + IMPACT] = rivals[best]
      plans[plan + PARTNER] = soonest
      plans[plan + PARTNER_STAMP] = records[small(soonest) * RECORD + STAMP]
    }

    if (falls || !free) this.curved.planPassage(ball)
    else {
      const rightwards = +(vx > 0)
      const upwards = +(vy > 0)
      const toSide = level.originX + (column + rightwards) * level.cellWidth - x
      const toEnd = level.originY + (row + upwards) * level.cellHeight - y
      const alongX = vx === 0 ? Infinity : (toSide + (2 * rightwards - 1) * SKIN * radius) / vx
      const alongY = vy === 0 ? Infinity : (toEnd + (2 * upwards - 1) * SKIN * radius) / vy
      queue.times[ball] = now + (alongX < alongY ? alongX : alongY)
      plans[plan + PASSAGE] = alongX < alongY ? 2 * rightwards - 1 : 4 * upwards - 2
    }
    if (anyAside && this.curved.tryBalls(ball, count, parted)) this.crowded = true
    if (!level.isClear(column, row)) this.tryFixed(ball)

    if (plans[plan + IMPACT] <= queue.times[ball]) {
      queue.times[ball] = plans[plan + IMPACT]
      plans[plan + PASSAGE] = 0
    }
    queue.update(ball)
  }

  private tryFixed(ball: number): void {
    const { surfaces, grid, clock } = this.world
    const count = surfaces.search(grid.reachOf(ball), clock.now, this.queue.times[ball])
    grid.tests += 4 * Math.max(count - 2, 0)
    if (this.curved.tryFixed(ball, count, this.parted)) this.crowded = true
  }
}
