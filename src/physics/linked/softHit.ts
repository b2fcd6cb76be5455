import type { Contact } from '../cluster/contact'
import type { Opening } from '../ledger/events'
import {
  addMultiple,
  addProduct,
  derivative,
  integralTo,
  rateAt,
  timeToFall,
  valueAt,
  type Series
} from '../series'
import { REST_SPEED } from '../tolerances'
import type { World } from '../world'
import type { Tie } from './tie'

/** When a series is greatest up to `t`, not counting its start. A step is too short to hold two crests. */
function crest(series: Series, t: number): number {
  const rate = derivative(series)
  return rate[0] > 0 ? Math.min(t, timeToFall(rate, t)) : t
}

/** One soft collision, summed step by step from first touch, for its record. */
export class SoftHit {
  readonly start: number
  private readonly opening: Opening
  private readonly ball: number
  private readonly other: number
  private readonly friction: number
  private readonly restitution: number
  /** The fastest that it could close or open by itself, for each metre of overlap. */
  private readonly rate: number
  private readonly meetingSpeed: number
  private partingSpeed = 0
  /** The impulses on `ball`, of the normal force and of friction. */
  private normalX = 0
  private normalY = 0
  private rubX = 0
  private rubY = 0
  /** The energy that the normal force took, and that friction did. */
  private absorbed = 0
  private rubbed = 0
  private peakForce = 0
  private peakTime = 0
  private overlap = 0

  constructor({ events, balls, scene }: World, contact: Contact) {
    const { a, b } = contact
    this.start = events.time
    this.ball = contact.ball
    this.other = contact.other
    this.friction = contact.friction
    this.restitution = contact.restitution
    this.rate = Math.sqrt(scene.stiffness! * (a.inverseMass + (b?.inverseMass ?? 0)))
    this.meetingSpeed = -contact.speed
    this.opening = events.touch(balls.movedWith(this.ball, this.other))
  }

  /** Adds the first `t` seconds of a step that began at `from`. */
  add({ contact, row, slip, line, gap }: Tie, t: number, from: number, rubbing: Series | undefined): void {
    const sign = contact.ball === this.ball ? 1 : -1
    const impulse = (force: Series, along: Series) => integralTo(addProduct([0], sign, force, along), t)
    this.normalX += impulse(row.force, line.x)
    this.normalY += impulse(row.force, line.y)
    this.rubX -= slip ? impulse(slip.force, line.y) : 0
    this.rubY += slip ? impulse(slip.force, line.x) : 0
    this.absorbed -= sign * impulse(row.force, derivative(gap))
    this.rubbed += rubbing ? integralTo(rubbing, t) : 0
    this.partingSpeed = rateAt(gap, t)
    const peak = crest(row.force, t)
    if (valueAt(row.force, peak) > this.peakForce) {
      this.peakForce = valueAt(row.force, peak)
      this.peakTime = from + peak
    }
    this.overlap = Math.max(this.overlap, -valueAt(gap, crest(addMultiple([0], -1, gap), t)))
  }

  /** Counts it, and makes its record. A load that came and went with no speed to speak of was no collision. */
  tell({ events, scene }: World, isDamped: boolean): void {
    const { ball, other, start, peakForce, peakTime, overlap, restitution } = this
    const size = Math.sqrt(this.normalX * this.normalX + this.normalY * this.normalY)
    if (!(size > 0) || Math.max(this.meetingSpeed, this.partingSpeed) <= REST_SPEED * this.rate * overlap)
      return
    const [nx, ny] = [this.normalX / size, this.normalY / size]
    const push = {
      ball,
      other,
      nx,
      ny: scene.track ? 0 : ny,
      tx: -ny,
      impulse: size + this.rubX * nx + this.rubY * ny,
      friction: this.friction,
      rub: this.rubY * nx - this.rubX * ny
    }
    const friction = Math.max(this.rubbed, 0)
    const dissipated = (isDamped ? Math.max(this.absorbed, 0) : 0) + friction
    const record = events.listener && events.reopen(this.opening)
    if (record) record.soft = { start, peakForce, peakTime, overlap }
    events.close(record, [push], {
      kind: 'bounce',
      exact: true,
      restitution,
      dissipated,
      friction,
      released: 0
    })
  }
}
