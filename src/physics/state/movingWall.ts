import { cosine } from '../elementary'
import type { Shaking } from '../scene'
import { TURN } from '../tolerances'
import { magnitude, scale, type Vector } from '../vector'
import type { BallMotion } from './ballMotion'
import { FLOAT_ZERO } from './clock'

/** Every wall moves along one line: its offset is its place times (dx, dy). Times are local. */
export abstract class MovingWall {
  readonly dx: number
  readonly dy: number
  /** The length of (dx, dy). */
  readonly scale: number
  /** Counts the changes to its path, so that predictions made before one can be told. */
  stamp = 0
  /** Scratch space for whichever solve is running. */
  slot = -1

  constructor(
    /** Among the scene's walls, and so among the surfaces. */
    readonly index: number,
    direction: Vector
  ) {
    ;[this.dx, this.dy] = direction
    this.scale = magnitude(direction)
  }

  abstract placeAt(time: number): number
  abstract speedAt(time: number): number
  /** The constant acceleration that would bring it to where it will be after a step. */
  abstract meanAcceleration(time: number, step: number): number
  /** A bound on how far its place can change from one time until another. */
  abstract travel(from: number, until: number): number
  /** Stops it for good, where it is. */
  abstract halt(time: number): void
  abstract rebase(shift: number): void
  /** Whether it can be taken for a fixed wall, until its path next changes. */
  abstract get isStill(): boolean

  /** Writes its offset, its velocity, and any acceleration that is constant. */
  read(time: number, into: BallMotion): BallMotion {
    const [place, speed] = [this.placeAt(time), this.speedAt(time)]
    into.x = place * this.dx
    into.y = place * this.dy
    into.vx = speed * this.dx
    into.vy = speed * this.dy
    into.ax = into.ay = into.swerve = 0
    return into
  }

  velocityAt(time: number): Vector {
    return scale([this.dx, this.dy], this.speedAt(time))
  }

  /** The part of (dx, dy) along a direction. */
  along(x: number, y: number): number {
    return x * this.dx + y * this.dy
  }
}

/** A wall on a parabola, from `time` on. One that moves steadily has its velocity for (dx, dy), and a speed of 1 or 0. */
export class SlidingWall extends MovingWall {
  time = FLOAT_ZERO
  place = FLOAT_ZERO
  speed = FLOAT_ZERO
  acceleration = FLOAT_ZERO

  placeAt(time: number): number {
    const dt = time - this.time
    return this.place + (this.speed + 0.5 * this.acceleration * dt) * dt
  }

  speedAt(time: number): number {
    return this.speed + this.acceleration * (time - this.time)
  }

  meanAcceleration(): number {
    return this.acceleration
  }

  travel(from: number, until: number): number {
    if (this.speed === 0 && this.acceleration === 0) return 0
    return (
      (Math.abs(this.speedAt(from)) + 0.5 * Math.abs(this.acceleration) * (until - from)) * (until - from)
    )
  }

  get isStill(): boolean {
    return this.speed * this.scale === 0
  }

  /** Brings it up to a time, so that its path can be changed from there. */
  catchUp(time: number): void {
    this.place = this.placeAt(time)
    this.speed = this.speedAt(time)
    this.time = time
    this.stamp++
  }

  halt(time: number): void {
    this.catchUp(time)
    this.speed = this.acceleration = 0
  }

  rebase(shift: number): void {
    this.time -= shift
  }

  override read(time: number, into: BallMotion): BallMotion {
    super.read(time, into)
    into.ax = this.acceleration * this.dx
    into.ay = this.acceleration * this.dy
    return into
  }
}

/** It has its amplitude for (dx, dy), and a sine for its place. */
export class ShakingWall extends MovingWall {
  private frequency: number
  /** Its phase at the local time 0, in cycles; and the sine of that at the start of the run. */
  private cycles: number
  private readonly first: number

  constructor(index: number, { amplitude, frequency, phase = 0 }: Shaking) {
    super(index, amplitude)
    this.frequency = frequency
    this.cycles = phase / 360
    this.first = this.sineAt(0)
  }

  /** ω, in rad/s. */
  get rate(): number {
    return 2 * Math.PI * this.frequency
  }

  /** The time for which a constant acceleration can stand in for its own. */
  get longestStep(): number {
    return TURN / this.rate
  }

  private sineAt(time: number): number {
    return cosine(360 * (this.cycles + this.frequency * time) - 90)
  }

  placeAt(time: number): number {
    return this.sineAt(time) - this.first
  }

  speedAt(time: number): number {
    return this.rate * cosine(360 * (this.cycles + this.frequency * time))
  }

  /** By its series, since a difference of places would cancel. A step is far shorter than a cycle. */
  meanAcceleration(time: number, step: number): number {
    const { rate } = this
    const squared = rate * step * rate * step
    const fromPlace = this.sineAt(time) * (1 - (squared / 12) * (1 - squared / 30))
    return (
      -rate * rate * (fromPlace + (this.speedAt(time) * step * (1 - (squared / 20) * (1 - squared / 42))) / 3)
    )
  }

  travel(from: number, until: number): number {
    return this.isStill ? 0 : Math.min(2, this.rate * (until - from))
  }

  /** How much farther it can ever come in a direction. */
  reachAlong(x: number, y: number, time: number): number {
    return Math.abs(this.along(x, y)) - this.along(x, y) * this.sineAt(time)
  }

  /** A bound on its acceleration in a direction. */
  swerveAlong(x: number, y: number): number {
    return Math.abs(this.along(x, y)) * this.rate * this.rate
  }

  /** Until it next turns back. */
  timeToTurn(time: number): number {
    const halves = 2 * (this.cycles + this.frequency * time) - 0.5
    return (Math.ceil(halves) - halves) / (2 * this.frequency)
  }

  get isStill(): boolean {
    return this.frequency * this.scale === 0
  }

  halt(time: number): void {
    this.rebase(time)
    this.frequency = 0
  }

  rebase(shift: number): void {
    this.cycles = (this.cycles + this.frequency * shift) % 1
  }
}
