import type { Collision } from '../collision'
import type { Scene } from '../scene'
import type { AdvanceOptions, Jam, Listener } from '../simulation'
import { RECORD, VX, VY, X, Y, type Balls } from '../state/balls'
import { LINK_NOISE } from '../tolerances'
import type { Clock } from '../state/clock'
import type { Spins, Turning } from '../state/spins'
import type { Surfaces } from '../space/surfaces'
import { BallMotion } from '../state/ballMotion'
import { AFTER, BEFORE, FlatCollision } from './flatCollision'
import { hasDetails, type Push, type Setting } from './push'
import type { Ledger } from './ledger'

type Outcome = Pick<Collision, 'kind' | 'exact' | 'restitution' | 'dissipated' | 'friction' | 'released'>

/** What a soft collision's record needs from first touch. */
export interface Opening {
  readonly balls: readonly { index: number; vx: number; vy: number }[]
  readonly turning: Turning[] | undefined
  readonly motion: readonly [kinetic: number, momentumX: number, momentumY: number]
}

const isPull = ({ link = -1 }: Push): boolean => link >= 0

/** Counts collisions, and describes them to a listener if there is one. It never affects the run. */
export class Events {
  readonly collisions = { balls: 0, fixed: 0 }
  records = 0
  jam: Jam | undefined = undefined

  listener: Listener | undefined = undefined
  onPlainBounce: AdvanceOptions['onPlainBounce'] = undefined
  onTouch: AdvanceOptions['onTouch'] = undefined
  onPocket: AdvanceOptions['onPocket'] = undefined
  /** The listener has asked to stop. */
  stopped = false

  private readonly setting: Setting
  private readonly motion = new BallMotion()

  constructor(
    scene: Scene,
    private readonly clock: Clock,
    private readonly balls: Balls,
    private readonly spins: Spins,
    surfaces: Surfaces,
    private readonly ledger: Ledger
  ) {
    const targets = surfaces.objects.map(({ target }) => target)
    this.setting = Object.freeze({ scene, targets })
  }

  get time(): number {
    return this.clock.origin + this.clock.now + 0
  }

  /** Begins a record, before the impulses. `balls` is put in order. */
  open(balls: number[]): FlatCollision {
    const record = FlatCollision.open(this.setting)
    this.ledger.noteMotion(record, BEFORE)
    balls.sort((a, b) => a - b)
    for (const ball of balls) {
      const { vx, vy } = this.balls.read(ball, this.clock.now, this.motion)
      record.addBall(ball, vx, vy)
    }
    record.turningBefore = this.turningOf(record)
    return record
  }

  /** Notes the start of a soft collision. Someone may be listening by its end, so this is done whether or not. */
  touch(indices: number[]): Opening {
    const { now } = this.clock
    const balls = indices
      .sort((a, b) => a - b)
      .map((index) => ({ index, vx: this.balls.read(index, now, this.motion).vx, vy: this.motion.vy }))
    const turning = this.spins.isOn ? indices.map((index) => this.spins.read(index, now)) : undefined
    let motion: Opening['motion'] = [0, 0, 0]
    this.ledger.noteMotion({ setMotion: (_, ...numbers) => void (motion = numbers) }, BEFORE)
    if (this.onTouch?.() === true) this.stopped = true
    return Object.freeze({ balls, turning, motion })
  }

  /** `open`, for the end of a soft collision. */
  reopen({ balls, turning, motion }: Opening): FlatCollision {
    const record = FlatCollision.open(this.setting)
    record.setMotion(BEFORE, ...motion)
    for (const { index, vx, vy } of balls) record.addBall(index, vx, vy)
    record.turningBefore = turning
    return record
  }

  /** Counts a collision whose impulses have been applied and booked. If `open` began a record, it is told. */
  close(record: FlatCollision | undefined, impulses: readonly Push[], outcome: Outcome): void {
    const pushes = impulses.some(isPull) ? impulses.filter((push) => !isPull(push)) : impulses
    this.records++
    if (outcome.kind === 'bounce' || outcome.kind === 'stick') {
      for (const { other } of pushes) this.count(other)
    }
    if (!record) return
    for (let k = 0; k < record.ballCount; k++) {
      const { x, y, vx, vy } = this.balls.read(record.ball(k), this.clock.now, this.motion)
      record.setAfter(k, x, y, vx, vy)
    }
    for (const { ball, other, nx, ny, impulse } of pushes) record.addPush(ball, other, nx, ny, impulse)
    record.setOutcome(outcome.restitution, outcome.dissipated, outcome.released)
    record.turningAfter = this.turningOf(record)
    if (pushes !== impulses) record.pulls = pullsAmong(impulses)
    if (pushes.some(hasDetails)) record.setDetails(outcome.friction ?? 0, pushes)
    this.tell(record, outcome.kind, outcome.exact)
  }

  /**
   * `open` at full speed, for a single ball that bounces off another or off `~index` of a surface. Their
   * records must be up to date. Whoever opens it adds its push and its outcome.
   */
  openBounce(ball: number, other: number): FlatCollision {
    const { records } = this.balls
    const record = FlatCollision.open(this.setting)
    this.ledger.noteMotion(record, BEFORE)
    const low = Math.min(ball, other)
    const high = Math.max(ball, other)
    // Adding 0 turns −0 into 0.
    if (low >= 0) record.addBall(low, records[low * RECORD + VX] + 0, records[low * RECORD + VY] + 0)
    record.addBall(high, records[high * RECORD + VX] + 0, records[high * RECORD + VY] + 0)
    return record
  }

  closeBounce(record: FlatCollision | undefined, other: number, exact: boolean): void {
    this.records++
    this.count(other)
    if (!record) return
    const { records } = this.balls
    for (let k = 0; k < record.ballCount; k++) {
      const at = record.ball(k) * RECORD
      record.setAfter(k, records[at + X] + 0, records[at + Y] + 0, records[at + VX] + 0, records[at + VY] + 0)
    }
    this.tell(record, 'bounce', exact)
  }

  private turningOf(record: FlatCollision): Turning[] | undefined {
    if (!this.spins.isOn) return undefined
    return Array.from({ length: record.ballCount }, (_, k) => this.spins.read(record.ball(k), this.clock.now))
  }

  private count(other: number): void {
    if (other >= 0) this.collisions.balls++
    else this.collisions.fixed++
  }

  private tell(record: FlatCollision, kind: Collision['kind'], exact: boolean): void {
    this.ledger.noteMotion(record, AFTER)
    record.close(kind, exact, this.records, this.time)
    if (this.listener?.(record) === true) this.stopped = true
  }
}

/** Copies of the links' impulses, but for those that are only noise. */
function pullsAmong(impulses: readonly Push[]): Push[] | undefined {
  const least = 10 * LINK_NOISE * impulses.reduce((most, { impulse }) => Math.max(most, Math.abs(impulse)), 0)
  const pulls = impulses.filter((push) => isPull(push) && Math.abs(push.impulse) > least)
  if (pulls.length === 0) return undefined
  return pulls.map(({ link, ball, other, nx, ny, impulse }) => ({ link, ball, other, nx, ny, impulse }))
}
