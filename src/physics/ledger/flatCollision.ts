import type { CollidingBall, Collision, Softness } from '../collision'
import { wrapped } from '../periodic'
import type { Turning } from '../state/spins'
import type { Vector } from '../vector'
import { contactOf, copyOf, energiesOf, fixedImpulseOf, type Push, type Setting } from './push'

/* The numbers are a head, then a block for each ball, and then one for each push. */
const HEAD = 11
const NUMBER = 0
const TIME = 1
const RESTITUTION = 2
const DISSIPATED = 3
const RELEASED = 4
/** Each of these two is the kinetic energy of all the balls, and then the x and y of their momentum. */
export const BEFORE = 5
export const AFTER = 8
export type Side = typeof BEFORE | typeof AFTER

/** Its index, its velocity before, its velocity after, and its position. */
const BALL = 7
/** The fields of a `Push`, in order. */
const PUSH = 5

/**
 * A collision as one flat run of numbers. Making a nested `Collision` costs as much as the bounce itself,
 * so each is written over the last, unless a listener calls `keep`.
 */
export class FlatCollision {
  kind: Collision['kind'] = 'bounce'
  exact = true
  ballCount = 0
  contactCount = 0
  /** Of each ball, if balls can turn. These and the details are not flat, since such collisions cost more anyway. */
  turningBefore: Turning[] | undefined = undefined
  turningAfter: Turning[] | undefined = undefined
  soft: Softness | undefined = undefined
  /** The impulses of links, which are not among its contacts. */
  pulls: readonly Push[] | undefined = undefined
  private details: { readonly rubbed: number; readonly pushes: readonly Push[] } | undefined = undefined
  private numbers = new Float64Array(HEAD + 2 * BALL + PUSH)
  private setting: Setting | undefined = undefined
  private described: Collision | undefined = undefined

  /** Writing goes on in this order: every `addBall`, then the rest, and `close` last. */
  static open(setting?: Setting): FlatCollision {
    const flat = blank
    flat.setting = setting
    flat.described = flat.details = flat.turningBefore = flat.turningAfter = undefined
    flat.soft = flat.pulls = undefined
    flat.ballCount = flat.contactCount = 0
    return flat
  }

  /** For a solver that makes its own nested records. */
  static of(collision: Collision): FlatCollision {
    const { kind, exact, number, time, before, after } = collision
    const flat = FlatCollision.open()
    for (const { index } of collision.balls) flat.addBall(index, NaN, NaN)
    for (const { ball, impulse } of collision.contacts) flat.addPush(ball, NaN, NaN, NaN, impulse)
    flat.setMotion(BEFORE, before.kinetic, ...before.momentum)
    flat.setMotion(AFTER, after.kinetic, ...after.momentum)
    flat.setOutcome(collision.restitution, collision.dissipated, collision.released)
    flat.close(kind, exact, number, time)
    flat.described = collision
    return flat
  }

  /** Leaves this one as it is. Later collisions are written over `spare`. */
  keep(spare = new FlatCollision()): this {
    blank = spare
    return this
  }

  get number(): number {
    return this.numbers[NUMBER]
  }

  get time(): number {
    return this.numbers[TIME]
  }

  get restitution(): number {
    return this.numbers[RESTITUTION]
  }

  get dissipated(): number {
    return this.numbers[DISSIPATED]
  }

  kinetic(side: Side): number {
    return this.numbers[side]
  }

  momentumX(side: Side): number {
    return this.numbers[side + 1]
  }

  momentumY(side: Side): number {
    return this.numbers[side + 2]
  }

  /** The index of its kth ball. */
  ball(k: number): number {
    return this.numbers[HEAD + k * BALL] | 0
  }

  hasBall(test: (ball: number) => boolean): boolean {
    for (let k = 0; k < this.ballCount; k++) if (test(this.ball(k))) return true
    return false
  }

  /** Of its kth contact. */
  impulse(k: number): number {
    return this.numbers[this.pushAt(k) + 4]
  }

  setMotion(side: Side, kinetic: number, momentumX: number, momentumY: number): void {
    const { numbers } = this
    numbers[side] = kinetic
    numbers[side + 1] = momentumX
    numbers[side + 2] = momentumY
  }

  addBall(index: number, vx: number, vy: number): void {
    const at = HEAD + this.ballCount++ * BALL
    const numbers = this.withRoom(at + BALL)
    numbers[at] = index
    numbers[at + 1] = vx
    numbers[at + 2] = vy
  }

  setAfter(k: number, x: number, y: number, vx: number, vy: number): void {
    const { numbers } = this
    const at = HEAD + k * BALL
    numbers[at + 3] = vx
    numbers[at + 4] = vy
    numbers[at + 5] = x
    numbers[at + 6] = y
  }

  addPush(ball: number, other: number, nx: number, ny: number, impulse: number): void {
    const at = this.pushAt(this.contactCount++)
    const numbers = this.withRoom(at + PUSH)
    numbers[at] = ball
    numbers[at + 1] = other
    numbers[at + 2] = nx
    numbers[at + 3] = ny
    numbers[at + 4] = impulse
  }

  setOutcome(restitution: number, dissipated: number, released: number): void {
    const { numbers } = this
    numbers[RESTITUTION] = restitution
    numbers[DISSIPATED] = dissipated
    numbers[RELEASED] = released
  }

  /** `rubbed` is the energy that friction took. */
  setDetails(rubbed: number, pushes: readonly Push[]): void {
    this.details = { rubbed, pushes: pushes.map(copyOf) }
  }

  close(kind: Collision['kind'], exact: boolean, number: number, time: number): void {
    this.kind = kind
    this.exact = exact
    this.numbers[NUMBER] = number
    this.numbers[TIME] = time
  }

  describe(): Collision {
    return (this.described ??= this.nest(this.setting!))
  }

  private pushAt(k: number): number {
    return HEAD + this.ballCount * BALL + k * PUSH
  }

  private withRoom(length: number): Float64Array {
    return length <= this.numbers.length ? this.numbers : this.grow(2 * length)
  }

  private grow(length: number): Float64Array {
    const longer = new Float64Array(length)
    longer.set(this.numbers)
    return (this.numbers = longer)
  }

  private vectorAt(at: number): Vector {
    return [this.numbers[at], this.numbers[at + 1]]
  }

  private push(k: number): Push {
    const { numbers } = this
    const at = this.pushAt(k)
    const [nx, ny] = this.vectorAt(at + 2)
    return { ball: numbers[at] | 0, other: numbers[at + 1] | 0, nx, ny, impulse: this.impulse(k) }
  }

  private nest(setting: Setting): Collision {
    const { numbers } = this
    const balls: CollidingBall[] = []
    for (let k = 0, at = HEAD; k < this.ballCount; k++, at += BALL) {
      const position = wrapped(setting.scene.arena, this.vectorAt(at + 5))
      balls.push({
        index: this.ball(k),
        position,
        before: this.vectorAt(at + 1),
        after: this.vectorAt(at + 3),
        ...(this.turningAfter && { turning: { before: this.turningBefore![k], after: this.turningAfter[k] } })
      })
    }
    const pushes = this.details?.pushes ?? Array.from({ length: this.contactCount }, (_, k) => this.push(k))
    const { track } = setting.scene
    return {
      kind: this.kind,
      number: this.number,
      time: this.time,
      exact: this.exact,
      contacts: pushes.map((push) => contactOf(push, balls, setting)),
      balls,
      restitution: this.restitution,
      dissipated: this.dissipated,
      ...(this.details && energiesOf(this.details.rubbed, pushes, track)),
      ...(this.pulls && { links: this.pulls.map(({ link, impulse }) => ({ index: link!, impulse })) }),
      ...(this.soft && { soft: this.soft }),
      released: numbers[RELEASED],
      fixedImpulse: fixedImpulseOf([...pushes, ...(this.pulls ?? [])], track),
      before: { kinetic: this.kinetic(BEFORE), momentum: this.vectorAt(BEFORE + 1) },
      after: { kinetic: this.kinetic(AFTER), momentum: this.vectorAt(AFTER + 1) }
    }
  }
}

/** The one to write next. It is no part of any simulation, whose checkpoints would put it back. */
let blank = new FlatCollision()
