import { SKIN } from '../tolerances'
import { RECORD, STAMP } from '../state/balls'
import { BallMotion, timeToClose } from '../state/ballMotion'
import type { MovingWall } from '../state/movingWall'
import { timeToGo } from '../space/alongCurves'
import { Separation } from '../space/separation'
import type { World } from '../world'
import { IMPACT, PARTNER, PARTNER_STAMP, PASSAGE, PLAN } from './plans'

/** The predictions that one quadratic does not give: falling, held and touching balls, and fixed objects. */
export class CurvedPaths {
  private readonly motion = new BallMotion()
  private readonly separation = new Separation()

  constructor(
    private readonly world: World,
    private readonly plans: Float64Array,
    /** Where each ball's time of passage goes. */
    private readonly times: Float64Array
  ) {}

  planPassage(ball: number): void {
    const { balls, grid, clock } = this.world
    const { x, y } = balls.read(ball, clock.now, this.motion)
    const { originX, originY, cellWidth, cellHeight } = grid.levelOf(ball)
    const skin = SKIN * balls.radius(ball)
    const fromLeft = x - (originX + grid.columnOf(ball) * cellWidth)
    const fromBottom = y - (originY + grid.rowOf(ball) * cellHeight)
    const toLeft = this.timeToGo(ball, fromLeft + skin, -1, 0)
    const toRight = this.timeToGo(ball, cellWidth - fromLeft + skin, 1, 0)
    const toBottom = this.timeToGo(ball, fromBottom + skin, 0, -1)
    const toTop = this.timeToGo(ball, cellHeight - fromBottom + skin, 0, 1)
    const first = Math.min(toLeft, toRight, toBottom, toTop)
    this.times[ball] = clock.now + first
    this.plans[ball * PLAN + PASSAGE] =
      first === toLeft ? -1 : first === toRight ? 1 : first === toBottom ? -2 : 2
  }

  /** When the ball whose motion has just been read has gone `room` along an axis. */
  private timeToGo(ball: number, room: number, x: number, y: number): number {
    const { balls, clock } = this.world
    const { vx, vy, ax, ay } = this.motion
    if (balls.curveOf(ball)) return timeToGo(balls, ball, this.motion, clock.now, room, x, y)
    return timeToClose(room, -(x * vx + y * vy), -(x * ax + y * ay))
  }

  /** Tries those of the balls found that are set aside, as `~ball`. Says whether any but `parted` touches this one. */
  tryBalls(ball: number, count: number, parted: number): boolean {
    const { separation } = this
    const { neighbours, balls, finder, clock } = this.world
    let touches = false
    for (let k = 0; k < count; k++) {
      if (neighbours.found[k] >= 0) continue
      const other = (neighbours.found[k] = ~neighbours.found[k])
      if (this.world.lasting.has(ball, other)) continue
      neighbours.nameFound(separation, ball, k)
      if (finder.joined(separation, clock.now)) continue
      // The other's path holds only until its step ends, and then it predicts for itself.
      const until = balls.islandOf(other)?.end ?? Infinity
      if (this.trySeparation(until) && other !== parted) touches = true
    }
    return touches
  }

  /** Tries the first `count` fixed objects found. Says whether any but `parted` touches the ball. */
  tryFixed(ball: number, count: number, parted: number): boolean {
    const { surfaces } = this.world
    let touches = false
    for (let k = 0; k < count; k++) {
      const other = ~surfaces.found[k]
      if (this.world.lasting.has(ball, other)) continue
      this.separation.ball = ball
      this.separation.other = other
      // The next cell has its own look at what is fixed.
      if (this.trySeparation(this.times[ball]) && other !== parted) touches = true
    }
    return touches
  }

  /** Tries one wall, up to the ball's next event. */
  tryWall(ball: number, wall: MovingWall): void {
    if (this.world.lasting.has(ball, ~wall.index)) return
    this.separation.ball = ball
    this.separation.other = ~wall.index
    this.trySeparation(this.times[ball])
  }

  /**
   * A heap answers for all that its balls meet, but for pockets, and moving walls that were far off as its step
   * began. Says whether the ball meets one of those within the step.
   */
  tryFromHeap(ball: number): boolean {
    const { surfaces, grid, balls, lasting, clock } = this.world
    const { end } = balls.islandOf(ball)!
    this.plans[ball * PLAN + IMPACT] = end
    for (let k = surfaces.search(grid.reachOf(ball), clock.now, end) - 1; k >= 0; k--) {
      const index = surfaces.found[k]
      if (surfaces.movingWall(index) ? lasting.has(ball, ~index) : !surfaces.objects[index].pocket) continue
      this.separation.ball = ball
      this.separation.other = ~index
      this.trySeparation(end)
    }
    return this.plans[ball * PLAN + IMPACT] < end
  }

  /** Whether the ball is no farther from its planned impact, at a local time, than rounding can explain. */
  meetsBy(ball: number, partner: number, time: number): boolean {
    const { separation } = this
    const impact = this.plans[ball * PLAN + IMPACT]
    separation.ball = ball
    separation.other = partner
    // Only speeds and magnitudes are wanted, so it does not matter which periodic image is measured.
    separation.shiftX = separation.shiftY = 0
    this.world.finder.measure(separation, time)
    const { relativeSpeed, rounding, acceleration } = separation
    const wait = impact - time
    return relativeSpeed > 0 && (relativeSpeed + Math.abs(acceleration) * wait) * wait <= 4 * rounding
  }

  private trySeparation(until: number): boolean {
    const { separation, plans } = this
    const { finder, clock, balls, surfaces } = this.world
    const partner = separation.other
    const plan = separation.ball * PLAN
    finder.measure(separation, clock.now)
    const { touching } = separation
    const time = finder.timeOfImpact(separation, clock.now, Math.min(plans[plan + IMPACT], until))
    if (time < plans[plan + IMPACT]) {
      plans[plan + IMPACT] = time
      plans[plan + PARTNER] = partner
      plans[plan + PARTNER_STAMP] =
        partner >= 0 ? balls.records[partner * RECORD + STAMP] : surfaces.stampOf(~partner)
    }
    clock.work += 16
    return touching
  }
}
