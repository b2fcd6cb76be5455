import type { Arena, Wall } from '../scene'
import { NOISE } from '../tolerances'
import { magnitude, subtract, type Vector } from '../vector'
import { timeToClose } from './ballMotion'
import type { Island } from './island'
import { SlidingWall } from './movingWall'

/** A free wall. Its (dx, dy) is its unit normal, so its place and speed are in metres. */
export class Piston extends SlidingWall {
  readonly mass: number
  /** The acceleration that its load alone would give it. */
  readonly load: number
  /** The places at which the arena's sides stop it. */
  private readonly low: number = -Infinity
  private readonly high: number = Infinity

  /** The balls that press on it. Their forces last as long as that does. */
  island: Island | undefined = undefined
  /** Something has pressed it against a side in this instant, so until the next it is solved as fixed. */
  isPinned = false
  private hasStopped = false

  constructor(
    index: number,
    { from, to, mass, force = 0, speed = 0 }: Wall,
    { origin, width, height }: Arena
  ) {
    super(index, normalOf(subtract(to, from)))
    this.mass = mass!
    this.load = force / this.mass
    this.speed = speed
    for (const [axis, part] of [this.dx, this.dy].entries()) {
      if (Math.abs(part) < NOISE) continue
      const back = Math.min(0, origin[axis] - Math.min(from[axis], to[axis])) / part
      const on = Math.max(0, origin[axis] + [width, height][axis] - Math.max(from[axis], to[axis])) / part
      this.low = Math.max(this.low, Math.min(back, on))
      this.high = Math.min(this.high, Math.max(back, on))
    }
    this.letGo()
  }

  get inverseMass(): number {
    return this.isPinned ? 0 : 1 / this.mass
  }

  /** Its acceleration in a solve, before the balls' forces are added. */
  get fall(): number {
    return this.isPinned ? 0 : this.load
  }

  override get isStill(): boolean {
    return false
  }

  get isAtSide(): boolean {
    return this.speed === 0 && (this.place <= this.low || this.place >= this.high)
  }

  get pressesOnSide(): boolean {
    const { speed, place, acceleration } = this
    return speed === 0 && (acceleration < 0 ? place <= this.low : acceleration > 0 && place >= this.high)
  }

  override catchUp(time: number): void {
    if (time > this.time) this.isPinned = this.hasStopped = false
    super.catchUp(time)
  }

  /** Leaves it, once up to date, to its load; or at rest, if that holds it against a side. */
  letGo(): void {
    this.acceleration = this.load
    if (this.pressesOnSide) this.acceleration = 0
    this.island = undefined
  }

  /** When it will first pass one of two places. */
  timeToLeave(low: number, high: number): number {
    const { place, speed, acceleration } = this
    return (
      this.time +
      Math.min(
        timeToClose(place - low, speed, acceleration),
        timeToClose(high - place, -speed, -acceleration)
      )
    )
  }

  get timeAtSide(): number {
    return this.timeToLeave(this.low, this.high)
  }

  /**
   * Stops it dead at the side that it has reached. It is first left free, since its load may take it away again.
   * If that brings it straight back, it is pinned.
   */
  stop(time: number): void {
    this.catchUp(time)
    this.place = this.place - this.low < this.high - this.place ? this.low : this.high
    this.isPinned = this.hasStopped || this.speed === 0
    this.hasStopped = true
    this.speed = 0
    if (!this.island) this.letGo()
  }
}

const normalOf = (span: Vector): Vector => [0 - span[1] / magnitude(span), span[0] / magnitude(span)]
