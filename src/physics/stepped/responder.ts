import { burstImpulse } from '../laws/burst'
import type { Collision } from '../collision'
import type { Burst, Stepping } from '../scene'
import { FlatCollision } from '../ledger/flatCollision'
import type { Listener } from '../simulation'
import { TOUCH } from '../tolerances'
import type { Vector } from '../vector'
import type { SteppedBalls } from './balls'
import type { SteppedLedger } from './ledger'
import type { Meeting } from './meeting'
import type { Change, UserCode } from './userCode'

/** Answers each meeting with a response and a correction, and tells a listener if there is one. */
export class Responder {
  readonly collisions = { balls: 0, fixed: 0 }
  listener: Listener | undefined = undefined
  /** The listener has asked to stop. */
  stopped = false
  private records = 0

  /** What the present meeting came to: the impulses along the normal that the ball lost and the other gained. */
  private lost = 0
  private gained = 0
  private dissipated = 0
  private lifted = 0

  constructor(
    private readonly stepping: Stepping,
    private readonly balls: SteppedBalls,
    private readonly ledger: SteppedLedger,
    private readonly meeting: Meeting,
    private readonly code?: UserCode
  ) {}

  /** Deals with the contact that the meeting holds. Returns whether it moved the balls. */
  resolve(): boolean {
    const { stepping, meeting, ledger } = this
    if (this.code && meeting.other >= 0) return this.resolveByCode(this.code)
    const responded = !stepping.approachTest || meeting.ownSpeed > meeting.otherSpeed
    const moved = stepping.positionCorrection && meeting.overlap > 0
    // What rounding leaves of an earlier correction is mended, but is no news.
    const isNews = responded || (moved && meeting.overlap > TOUCH * this.balls.radius[meeting.ball])
    const opening = isNews && this.listener ? this.open() : undefined

    this.lost = this.gained = this.dissipated = this.lifted = 0
    if (responded) this.respond()
    if (moved) this.correct()
    if (isNews) this.records++
    if (opening)
      this.tell(this.close(opening, responded ? 'bounce' : 'overlap', ledger.frames * ledger.timeStep))
    return moved
  }

  /** The code decides whether to respond. Position correction mends what overlap it leaves. */
  private resolveByCode(code: UserCode): boolean {
    const { stepping, meeting, ledger } = this
    const { ball, other, overlap } = meeting
    const time = ledger.frames * ledger.timeStep
    const changes = code.ask(meeting, time)
    if (!changes) return false
    const responded = changes.some(({ vx, vy }) => vx !== 0 || vy !== 0)
    const moved =
      changes.some(({ x, y }) => x !== 0 || y !== 0) || (stepping.positionCorrection && overlap > 0)
    const isNews = responded || (moved && overlap > TOUCH * this.balls.radius[ball])
    const opening = isNews && this.listener ? this.open() : undefined

    const { solverError, errorX, errorY } = ledger
    this.lost = this.gained = this.dissipated = 0
    if (responded) this.takeVelocities(changes)
    changes.forEach(({ x, y }, k) => ledger.correct(k === 0 ? ball : other, x, y))
    if (isNews) this.records++
    // The record tells of the meeting as the code found it.
    const { nx, ny } = meeting
    meeting.ofPair(ball, other)
    if (stepping.positionCorrection && meeting.overlap > 0) this.correct()
    Object.assign(meeting, { nx, ny, overlap })
    if (!opening) return moved
    const record = this.close(opening, responded ? 'bounce' : 'overlap', time)
    const made = {
      solverError: ledger.solverError - solverError,
      solverMomentumError: [ledger.errorX - errorX, ledger.errorY - errorY] as const
    }
    this.tell({ ...record, restitution: meeting.restitution, step: { ...record.step!, ...made } })
    return moved
  }

  /** Of the energy that goes, what the restitution accounts for is dissipated. All else is the code's error. */
  private takeVelocities(changes: readonly Change[]): void {
    const { ledger, balls } = this
    const { ball, other, nx, ny, ownSpeed, otherSpeed, reducedMass, restitution: e } = this.meeting
    const closing = Math.max(0, ownSpeed - otherSpeed)
    let made = 0
    ;[ball, other].forEach((index, k) => {
      const [{ vx, vy }, mass] = [changes[k], balls.mass[index]]
      made += mass * (vx * (balls.vx[index] + vx / 2) + vy * (balls.vy[index] + vy / 2))
      ledger.push(index, mass * vx, mass * vy)
      ledger.errorX += mass * vx
      ledger.errorY += mass * vy
    })
    this.lost = -balls.mass[ball] * (changes[0].vx * nx + changes[0].vy * ny)
    this.dissipated = Math.max(0, Math.min(-made, 0.5 * reducedMass * (1 - e * e) * closing * closing))
    ledger.dissipated += this.dissipated
    ledger.solverError += made + this.dissipated
    this.collisions.balls++
  }

  burst({ balls: [a, b], energy }: Burst, time: number): void {
    const { meeting } = this
    meeting.ofPair(Math.min(a, b), Math.max(a, b))
    const opening = this.listener && this.open()
    const impulse = burstImpulse(energy, meeting.reducedMass, meeting.otherSpeed - meeting.ownSpeed)
    this.exchange(impulse, impulse)
    this.ledger.released += energy
    this.records++
    if (!opening) return
    const { step, ...collision } = this.close(opening, 'burst', time)
    this.tell({ ...collision, restitution: 0, dissipated: 0, released: energy })
  }

  private respond(): void {
    const { ball, other, ownSpeed, otherSpeed, reducedMass, restitution: e } = this.meeting
    const { mass } = this.balls
    if (other >= 0) this.collisions.balls++
    else this.collisions.fixed++

    if (this.stepping.response === 'reflect' && other >= 0) {
      this.exchange(2 * mass[ball] * ownSpeed, -2 * mass[other] * otherSpeed)
      return
    }
    const closing = ownSpeed - otherSpeed
    const impulse = (1 + e) * reducedMass * closing
    this.exchange(impulse, impulse)
    this.dissipated = 0.5 * reducedMass * (1 - e * e) * closing * closing
    this.ledger.dissipated += this.dissipated
  }

  private exchange(lost: number, gained: number): void {
    const { ledger } = this
    const { ball, other, nx, ny } = this.meeting
    this.lost = lost
    this.gained = gained
    ledger.push(ball, -lost * nx, -lost * ny)
    ledger.errorX += (gained - lost) * nx
    ledger.errorY += (gained - lost) * ny
    if (other >= 0) return ledger.push(other, gained * nx, gained * ny)
    ledger.fixedX += gained * nx
    ledger.fixedY += gained * ny
  }

  /** Shared by inverse mass, which leaves a pair's centre of mass, and so its potential energy, alone. */
  private correct(): void {
    const { ledger } = this
    const { ball, other, nx, ny, overlap } = this.meeting
    const { mass } = this.balls
    const share = other >= 0 ? overlap * (mass[other] / (mass[ball] + mass[other])) : overlap
    this.lifted = ledger.correct(ball, -share * nx, -share * ny)
    if (other >= 0) this.lifted += ledger.correct(other, (overlap - share) * nx, (overlap - share) * ny)
  }

  private open() {
    const { ball, other } = this.meeting
    const balls = (other >= 0 ? [ball, other] : [ball]).map((index) => ({
      index,
      position: this.positionOf(index),
      before: this.velocityOf(index)
    }))
    return { balls, motion: this.ledger.motion() }
  }

  private close(opening: ReturnType<Responder['open']>, kind: Collision['kind'], time: number): Collision {
    const { ball, other, target, nx, ny, overlap, restitution } = this.meeting
    const along = (size: number): Vector => [size * nx + 0, size * ny + 0]
    const [x, y] = opening.balls[0].position
    // In the middle of a pair's overlap, and on the surface of something fixed.
    const depth = this.balls.radius[ball] - Math.max(0, other >= 0 ? overlap / 2 : overlap)
    const point: Vector = [x + depth * nx, y + depth * ny]
    return {
      kind,
      number: this.records,
      time,
      exact: false,
      contacts: [{ ball, other: target, point, normal: along(1), impulse: this.lost }],
      balls: opening.balls.map((found) => ({ ...found, after: this.velocityOf(found.index) })),
      restitution: kind === 'bounce' ? restitution : 0,
      dissipated: this.dissipated,
      released: 0,
      fixedImpulse: along(other >= 0 ? 0 : this.gained),
      before: opening.motion,
      after: this.ledger.motion(),
      step: {
        frame: this.ledger.frames,
        overlap: Math.max(0, overlap),
        responded: kind === 'bounce',
        corrected: opening.balls.map(({ index }) => this.positionOf(index)),
        solverError: this.lifted,
        solverMomentumError: along(this.gained - this.lost)
      }
    }
  }

  private tell(collision: Collision): void {
    if (this.listener?.(FlatCollision.of(collision)) === true) this.stopped = true
  }

  private positionOf(ball: number): Vector {
    return [this.balls.x[ball], this.balls.y[ball]]
  }

  private velocityOf(ball: number): Vector {
    return [this.balls.vx[ball], this.balls.vy[ball]]
  }
}
