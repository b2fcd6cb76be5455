import { CHATTER_SPEED, NOISE, QUICK_TRAVEL, RATTLES, RATTLE_TRAVEL, COLLAPSE } from '../tolerances'
import type { Balls } from './balls'
import type { Clock } from './clock'

/**
 * Spots series of hits that would never end, such as inelastic collapse. Each quick hit counts for 1 − e,
 * about the part of the relative speed that it takes, so a ball is collapsing only when little of that is
 * left, and elastic collisions count for nothing.
 */
export class QuickHits {
  /** The uncertainty in each ball's velocity that its latest hit left, in m/s. */
  readonly noise: Float64Array
  private readonly amount: Float64Array
  private readonly lastHit: Float64Array
  /** One more than twice its hits on one surface after another, across next to no gap. The 1 says that the last was on a surface. */
  private readonly rattles: Uint16Array

  constructor(
    private readonly balls: Balls,
    private readonly clock: Clock
  ) {
    this.noise = new Float64Array(balls.count)
    this.amount = new Float64Array(balls.count)
    this.rattles = new Uint16Array(balls.count)
    this.lastHit = new Float64Array(balls.count).fill(-Infinity)
  }

  collapsing(ball: number): boolean {
    return this.amount[ball] >= COLLAPSE || this.isJammed(ball)
  }

  /** Whether it has rattled for too long in a gap that is hardly wider than itself. */
  isJammed(ball: number): boolean {
    return this.rattles[ball] >= 2 * RATTLES
  }

  unjam(ball: number): void {
    this.rattles[ball] = 0
  }

  /** A hit on a ball breaks a run from one surface to another. It is all that an elastic one needs. */
  meet(a: number, b: number): void {
    this.rattles[a] &= ~1
    this.rattles[b] &= ~1
  }

  hitPair(a: number, b: number, closingSpeed: number, restitution: number): void {
    this.meet(a, b)
    this.hit(a, closingSpeed, restitution, 1)
    this.hit(b, closingSpeed, restitution, 1)
  }

  /** A piston gives way as a ball does, so no rattle against it is a jam. */
  hitPiston(ball: number, closingSpeed: number, restitution: number): void {
    this.meet(ball, ball)
    this.hit(ball, closingSpeed, restitution, 1)
  }

  /** A glancing hit counts for less, so that a ball can sweep round a curve made of many short walls. */
  hitFixed(ball: number, closingSpeed: number, speed: number, restitution: number): void {
    const { rattles } = this
    const travel = closingSpeed * (this.clock.now - this.lastHit[ball])
    const radius = this.balls.radius(ball)
    if (travel > RATTLE_TRAVEL * radius) rattles[ball] = 1
    else rattles[ball] += 1 + (rattles[ball] & 1)
    this.hit(ball, closingSpeed, restitution, closingSpeed / speed)
    // A hop too low for positions to show counts in full. Its group's turning, say, presses the ball down.
    if (travel > 0 && travel < NOISE * radius) this.amount[ball]++
  }

  private hit(ball: number, closingSpeed: number, restitution: number, weight: number): void {
    const { balls, clock } = this
    const radius = balls.radius(ball)
    const quick = closingSpeed * (clock.now - this.lastHit[ball]) < QUICK_TRAVEL * radius
    const chatter = closingSpeed * closingSpeed < CHATTER_SPEED * CHATTER_SPEED * balls.g * radius
    this.amount[ball] = quick ? this.amount[ball] + weight * (chatter ? 1 : 1 - restitution) : 0
    this.lastHit[ball] = clock.now
  }

  /** A pair that stops dead is left with the rounding of the speed at which it closed. */
  addNoise(a: number, b: number, closingSpeed: number): void {
    this.noise[a] = this.noise[b] = NOISE * closingSpeed
  }

  /** Notes that the ball's contacts are being resolved. Doing that again with no time gained counts as a hit. */
  visit(ball: number): void {
    if (this.lastHit[ball] === this.clock.now) this.amount[ball]++
  }

  /** Notes that a step starts now for this ball, so that cutting it at once counts as a hit. */
  startStep(ball: number): void {
    this.lastHit[ball] = this.clock.now
  }

  mend(ball: number): void {
    this.amount[ball] = 0
  }

  rebase(shift: number): void {
    for (let ball = 0; ball < this.lastHit.length; ball++) this.lastHit[ball] -= shift
  }
}
