import type { Links } from '../linked/links'
import { timeToFall } from '../series'
import { addBend } from './alongCurves'
import { NOISE, ROUNDING, TOUCH, TOUCH_RADII } from '../tolerances'
import type { Balls } from '../state/balls'
import type { Surfaces } from './surfaces'
import { BallMotion, timeToClose } from '../state/ballMotion'
import { ShakingWall } from '../state/movingWall'
import type { Separation } from './separation'
import type { QuickHits } from '../state/quickHits'

/** Enough for a graze, which halves the distance to go each time. Running out costs one more event. */
const MAX_APPROACHES = 64

/** A ball cannot meet a shaken wall before it has come within the wall's reach, however many cycles that takes. */
function timeToReach(s: Separation, wall: ShakingWall, time: number): number {
  const { nx, ny } = s
  const gap = s.gap - wall.reachAlong(nx, ny, time)
  if (gap <= 0) return 0
  return timeToClose(gap, s.speed + nx * s.wallVx + ny * s.wallVy, s.acceleration + wall.swerveAlong(nx, ny))
}

/** Measures separations, and finds the time of impact for any pair of paths. */
export class ImpactFinder {
  private readonly first = new BallMotion()
  private readonly second = new BallMotion()
  /** Something fixed does not move. */
  private readonly still = new BallMotion()

  constructor(
    private readonly balls: Balls,
    private readonly surfaces: Surfaces,
    private readonly quickHits: QuickHits,
    private readonly links: Links,
    private readonly track: boolean,
    /** The size of the accelerations that can press balls together. */
    private readonly push: number
  ) {}

  /** Fills in the separation of the pair that `s` names, at a local time. */
  measure(s: Separation, time: number): void {
    const { balls, quickHits } = this
    const a = balls.read(s.ball, time, this.first)
    const wall = s.other >= 0 ? undefined : this.surfaces.movingWall(~s.other)
    const b =
      s.other >= 0 ? balls.read(s.other, time, this.second) : (wall?.read(time, this.second) ?? this.still)
    const radius = balls.radius(s.ball)
    let otherRadius: number
    let extent: number
    if (s.other >= 0) {
      const dx = a.x - b.x - s.shiftX
      const dy = a.y - b.y - s.shiftY
      const distance = Math.sqrt(dx * dx + dy * dy)
      otherRadius = balls.radius(s.other)
      extent = distance
      s.gap = distance - (radius + otherRadius)
      s.nx = dx / distance
      s.ny = dy / distance
      s.curvature = 1 / distance
      s.size = Math.min(radius, otherRadius)
      s.noise = Math.max(quickHits.noise[s.ball], quickHits.noise[s.other])
    } else {
      const object = this.surfaces.objects[~s.other]
      this.surfaces.measure(~s.other, a, s, time)
      if (wall instanceof ShakingWall) b.swerve = wall.swerveAlong(s.nx, s.ny)
      otherRadius = object.radius || radius
      extent = Math.abs(object.x * s.nx) + Math.abs(object.y * s.ny) + otherRadius
      if (!object.pocket) s.gap -= radius
      s.size = radius
      s.noise = quickHits.noise[s.ball]
    }

    const speeds = Math.abs(a.vx) + Math.abs(a.vy) + Math.abs(b.vx) + Math.abs(b.vy)
    const place = Math.abs(a.x * s.nx) + Math.abs(a.y * s.ny)
    s.rounding = ROUNDING * (place + extent + speeds * Math.abs(time))
    s.tolerance = s.rounding + TOUCH * Math.min(radius + otherRadius, TOUCH_RADII * s.size)
    s.fallSpeed = Math.sqrt(this.push * s.size)
    s.vx = a.vx - b.vx
    s.vy = a.vy - b.vy
    s.wallVx = wall ? b.vx : 0
    s.wallVy = wall ? b.vy : 0
    s.noise += NOISE * speeds
    s.acceleration = s.nx * (a.ax - b.ax) + s.ny * (a.ay - b.ay) - a.swerve - b.swerve
    s.accelerationNoise = NOISE * this.push
    s.tx = -s.ny
    if (this.track) s.ny = 0
  }

  /**
   * The first local time up to `limit` at which a pair, just measured `now`, needs an impulse or force.
   * Both shapes are convex, so they cannot touch before the ball reaches their present tangent line.
   * That is a quadratic; going there and repeating converges on the impact, and never passes it.
   */
  timeOfImpact(s: Separation, now: number, limit: number): number {
    let time = now
    if (s.gap < -s.tolerance && s.other < 0 && this.surfaces.objects[~s.other].pocket) return now
    if (this.balls.curveOf(s.ball) || (s.other >= 0 && this.balls.curveOf(s.other)))
      return this.timeOnCurves(s, now, limit)
    if (s.touching) {
      if (s.approaching || s.pressing) return now
      if (s.other < 0 && s.speed < -s.noise) {
        // A graze counts on the curve to part them, but a wall's end gives way to its flat.
        this.measure(s, (time -= s.speed / (s.relativeSpeed * s.relativeSpeed * s.curvature)))
        if (s.touching && s.approaching) return time
      }
      if (s.acceleration >= -s.accelerationNoise) return Infinity
      // A hop lower than rounding, as by the bound on a turning group's swerve, would gain no time.
      if (s.speed * s.speed < -2 * s.acceleration * s.rounding) s.gap = Math.max(s.gap, 0) + s.rounding
    }
    const wall = s.other >= 0 ? undefined : this.surfaces.movingWall(~s.other)
    for (let approach = 0; approach < MAX_APPROACHES; approach++) {
      const soonest = timeToClose(s.gap, s.speed, s.acceleration)
      time += wall instanceof ShakingWall ? Math.max(soonest, timeToReach(s, wall, time)) : soonest
      if (!(time <= limit) || time === Infinity) return Infinity
      this.measure(s, time)
      if (s.touching) return s.approaching ? time + Math.max(s.gap, 0) / -s.speed : time
    }
    return time
  }

  /**
   * The same, by series in place of quadratics. A pair that lies together with no force between them makes an
   * event only once it has sunk a little, since which way it is going is lost in noise.
   */
  private timeOnCurves(s: Separation, now: number, limit: number): number {
    if (s.touching && s.approaching && -s.speed > s.restSpeed) return now
    const sinking = s.speed > s.restSpeed ? s.rounding : s.tolerance
    const floor = s.touching ? Math.min(s.gap, 0) - sinking : 0
    let time = now
    for (let approach = 0; approach < MAX_APPROACHES; approach++) {
      if (!(time + timeToClose(s.gap - floor, s.speed, s.acceleration) <= limit)) return Infinity
      const gap = [s.gap - floor, s.speed, 0]
      addBend(gap, this.balls, s.ball, this.first, time, s.nx, s.ny)
      if (s.other >= 0) addBend(gap, this.balls, s.other, this.second, time, -s.nx, -s.ny)
      time += timeToFall(gap, limit - time)
      if (time === Infinity) return time
      this.measure(s, time)
      if (s.gap - floor <= s.rounding) break
    }
    return time
  }

  /** Whether these are the two ends of a rod; or two balls of one group, and not a group against its own periodic image. */
  joined({ ball, other, shiftX, shiftY }: Separation, now: number): boolean {
    const { balls } = this
    if (this.links.hasRod(ball, other)) return true
    if (balls.bodies[ball] === undefined || balls.bodies[ball] !== balls.bodies[other]) return false
    const a = balls.read(ball, now, this.first)
    const b = balls.read(other, now, this.second)
    const dx = a.x - b.x - shiftX
    const dy = a.y - b.y - shiftY
    const armX = balls.arms[2 * ball] - balls.arms[2 * other]
    const armY = balls.arms[2 * ball + 1] - balls.arms[2 * other + 1]
    // Within a group the two differ only by the turn of one step; across images, by a whole period.
    const apart = (dx - armX) * (dx - armX) + (dy - armY) * (dy - armY)
    return apart < 0.1 * (armX * armX + armY * armY)
  }
}
