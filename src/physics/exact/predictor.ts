import { CELL_MARGIN, ROUNDING, TOUCH } from '../tolerances'
import { RADIUS, RECORD, STAMP, TIME, VX, VY, X, Y } from '../world/balls'
import type { Box } from '../world/boxTree'
import { Flight, timeToClose } from '../world/flight'
import type { GridLevel } from '../world/gridLevel'
import { Separation } from '../world/separation'
import type { World } from '../world/world'
import { EventQueue } from './eventQueue'

/** A ball's next impact: its time, the other ball or `NO_BALL`, and that ball's stamp when predicted. */
const PLAN = 4
const IMPACT = 0
const PARTNER = 1
const PARTNER_STAMP = 2
/** The way it leaves its cell first (±1 along x, ±2 along y), or 0 if the impact comes before that. */
const EXIT = 3

/** The partner in an impact with something fixed, and at the end of a step. */
export const NO_BALL = -1

/** A ball leaves its cell only once it is this far out, in radii, so it cannot dither on the line. */
const SKIN = CELL_MARGIN / 10

/** Keeps each ball's next event in the queue: an impact, or its passage into another cell. */
export class Predictor {
  readonly queue: EventQueue
  /** Set when a ball is found to touch anything but `ignored`. */
  crowded = false
  ignored = NO_BALL
  /** Counts for choosing the cell width. */
  crossings = 0
  tests = 0

  private readonly plans: Float64Array
  private readonly flight = new Flight()
  private readonly separation = new Separation()
  private readonly box: Box = { left: 0, bottom: 0, right: 0, top: 0 }

  constructor(private readonly world: World) {
    this.queue = new EventQueue(world.balls.count)
    this.plans = new Float64Array(world.balls.count * PLAN)
  }

  leavesCell(ball: number): boolean {
    return this.plans[ball * PLAN + EXIT] !== 0
  }

  partner(ball: number): number {
    return this.plans[ball * PLAN + PARTNER] | 0
  }

  /** The partner's path has changed since the impact was predicted. */
  isStale(ball: number): boolean {
    const partner = this.partner(ball)
    const { records } = this.world.balls
    return (
      partner !== NO_BALL && records[partner * RECORD + STAMP] !== this.plans[ball * PLAN + PARTNER_STAMP]
    )
  }

  predictAll(): void {
    this.queue.clear()
    for (let ball = 0; ball < this.world.balls.count; ball++) this.predict(ball)
  }

  predict(ball: number): void {
    const { grid, balls } = this.world
    const column = grid.columnOf(ball)
    const row = grid.rowOf(ball)
    this.plans[ball * PLAN + IMPACT] = balls.isFree(ball) ? Infinity : balls.bodies[ball]!.island!.end
    this.plans[ball * PLAN + PARTNER] = NO_BALL
    grid.count = 0
    grid.searchCells(grid.levelOf(ball), column - 1, column + 1, row - 1, row + 1)
    this.schedule(ball)
  }

  /** Moves a ball into its next cell. Its path is the same, so only the three new cells need a look. */
  cross(ball: number): void {
    const { grid } = this.world
    const exit = this.plans[ball * PLAN + EXIT] | 0
    const dx = exit === 1 || exit === -1 ? exit : 0
    const dy = dx === 0 ? exit >> 1 : 0
    grid.move(ball, dx, dy)
    const column = grid.columnOf(ball) + dx
    const row = grid.rowOf(ball) + dy
    const columns = dy * dy
    const rows = dx * dx
    grid.count = 0
    grid.searchCells(grid.levelOf(ball), column - columns, column + columns, row - rows, row + rows)
    this.crossings++
    this.schedule(ball)
  }

  /** Tries the balls found so far, those of other sizes and the fixed objects, and queues the earliest. */
  private schedule(ball: number): void {
    const { box, plans, queue } = this
    const { grid, balls, fixed, clock } = this.world
    const level = grid.levelOf(ball)
    balls.read(ball, clock.now, this.flight)
    this.findExit(ball, level)

    if (grid.levels.length > 1)
      for (const other of grid.levels) if (other !== level) grid.searchBox(other, box)
    if (balls.held === 0) this.tryFreeBalls(ball)
    else this.tryAnyBalls(ball)
    const nearby = fixed.search(box)
    for (let k = 0; k < nearby; k++) this.tryFixed(ball, fixed.found[k])
    this.tests += grid.count + 4 * nearby

    if (plans[ball * PLAN + IMPACT] <= queue.times[ball]) {
      queue.times[ball] = plans[ball * PLAN + IMPACT]
      plans[ball * PLAN + EXIT] = 0
    }
    queue.update(ball)
    clock.work += 10 + grid.count + 8 * nearby
  }

  /** Notes when and how the ball leaves its cell, and sets `box` to all it can touch until then. */
  private findExit(ball: number, level: GridLevel): void {
    const { box } = this
    const { grid, balls, clock } = this.world
    const { x, y, vx, vy, ax, ay } = this.flight
    const radius = balls.radius(ball)
    const skin = SKIN * radius
    const left = level.originX + grid.columnOf(ball) * level.cellWidth
    const bottom = level.originY + grid.rowOf(ball) * level.cellHeight
    const right = left + level.cellWidth
    const top = bottom + level.cellHeight

    const toLeft = timeToClose(x - left + skin, vx, ax)
    const toRight = timeToClose(right - x + skin, -vx, -ax)
    const toBottom = timeToClose(y - bottom + skin, vy, ay)
    const toTop = timeToClose(top - y + skin, -vy, -ay)
    const alongX = toLeft < toRight ? toLeft : toRight
    const alongY = toBottom < toTop ? toBottom : toTop
    this.queue.times[ball] = clock.now + (alongX < alongY ? alongX : alongY)
    this.plans[ball * PLAN + EXIT] = alongX < alongY ? (toLeft < toRight ? -1 : 1) : toBottom < toTop ? -2 : 2

    const reach = radius * (1 + CELL_MARGIN)
    box.left = left - reach
    box.bottom = bottom - reach
    box.right = right + reach
    box.top = top + reach
  }

  /** Sends each pair with a held ball through the gauge, and the rest on to `tryFreeBalls`. */
  private tryAnyBalls(ball: number): void {
    const { grid, balls } = this.world
    const { found, shifts, count, periodic } = grid
    const free = balls.isFree(ball)
    grid.count = 0
    for (let k = 0; k < count; k++) {
      if (!free || !balls.isFree(found[k])) {
        if (found[k] !== ball) this.tryBall(ball, k)
        continue
      }
      if (periodic) shifts.copyWithin(2 * grid.count, 2 * k, 2 * k + 2)
      found[grid.count++] = found[k]
    }
    this.tryFreeBalls(ball)
    grid.count = count
  }

  /**
   * Two free balls fall alike, so one moves straight as seen from the other. With d and v their relative
   * position and velocity, they touch when |d + vt| = r₁ + r₂: v²t² + 2bt + c = 0.
   */
  private tryFreeBalls(ball: number): void {
    const { plans } = this
    const { grid, balls, clock } = this.world
    const { found, shifts, count, periodic } = grid
    const { records, gx, gy } = balls
    const { x, y, vx, vy } = this.flight
    const now = clock.now
    const radius = records[ball * RECORD + RADIUS]
    const rounding =
      ROUNDING * (Math.abs(x) + Math.abs(y) + 2 * (Math.abs(vx) + Math.abs(vy)) * Math.abs(now))

    let most = 0
    let soonest = NO_BALL
    for (let k = 0; k < count; k++) {
      const other = found[k]
      if (other === ball) continue
      const at = other * RECORD
      const dt = now - records[at + TIME]
      let dx = records[at + X] + (records[at + VX] + 0.5 * gx * dt) * dt - x
      let dy = records[at + Y] + (records[at + VY] + 0.5 * gy * dt) * dt - y
      if (periodic) {
        dx += shifts[2 * k]
        dy += shifts[2 * k + 1]
      }
      const dvx = records[at + VX] + gx * dt - vx
      const dvy = records[at + VY] + gy * dt - vy
      const reach = radius + records[at + RADIUS]
      const b = dx * dvx + dy * dvy
      const c = dx * dx + dy * dy - reach * reach
      if (c <= 4 * reach * (TOUCH * reach + rounding)) {
        if (b < 0 || other !== this.ignored) this.tryBall(ball, k)
        continue
      }
      // This form of the root adds two positive terms, so it does not cancel. Its inverse is negative
      // for a pair that parts and NaN for one that misses, so one comparison finds the soonest.
      const urgency = (Math.sqrt(b * b - (dvx * dvx + dvy * dvy) * c) - b) / c
      if (urgency > most) {
        most = urgency
        soonest = other
      }
    }
    const time = now + 1 / most
    if (time < plans[ball * PLAN + IMPACT]) this.plan(ball, soonest, time)
  }

  /** The general case, for the kth ball found: any paths, and balls that already touch. */
  private tryBall(ball: number, k: number): void {
    const { separation } = this
    const { grid, balls, gauge, clock } = this.world
    const other = grid.found[k]
    if (balls.lastingContact(ball, other)) return
    separation.ball = ball
    separation.other = other
    separation.shiftX = grid.periodic ? grid.shifts[2 * k] : 0
    separation.shiftY = grid.periodic ? grid.shifts[2 * k + 1] : 0
    if (gauge.joined(separation, clock.now)) return
    // The other's path holds only until its step ends, and then it predicts for itself.
    this.trySeparation(ball, other, balls.bodies[other]?.island?.end ?? Infinity)
  }

  private tryFixed(ball: number, index: number): void {
    if (this.world.balls.lastingContact(ball, ~index)) return
    this.separation.ball = ball
    this.separation.other = ~index
    // The next cell has its own look at what is fixed.
    this.trySeparation(ball, NO_BALL, this.queue.times[ball])
  }

  private trySeparation(ball: number, partner: number, until: number): void {
    const { separation } = this
    const { gauge, clock } = this.world
    gauge.measure(separation, clock.now)
    if (separation.touching && (partner === NO_BALL || partner !== this.ignored)) this.crowded = true
    const impact = this.plans[ball * PLAN + IMPACT]
    const time = gauge.timeOfImpact(separation, clock.now, Math.min(impact, until))
    if (time < impact) this.plan(ball, partner, time)
    clock.work += 8
  }

  private plan(ball: number, partner: number, time: number): void {
    const { plans } = this
    plans[ball * PLAN + IMPACT] = time
    plans[ball * PLAN + PARTNER] = partner
    if (partner !== NO_BALL)
      plans[ball * PLAN + PARTNER_STAMP] = this.world.balls.records[partner * RECORD + STAMP]
  }
}
