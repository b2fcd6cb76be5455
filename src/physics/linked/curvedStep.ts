import { addMultiple, addProduct, derivative, integralTo, startingAt, valueAt, type Series } from '../series'
import type { World } from '../world'
import type { Mechanism } from './mechanism'
import type { Mover } from './mover'
import type { Tie } from './tie'

/** What a step has done so far, beyond what gravity alone would have. */
export interface Account {
  readonly kinetic: number
  /** The momentum given to what is fixed. */
  readonly fixedX: number
  readonly fixedY: number
  /** What dampers took, what friction did, and the work of forces that should do none. */
  readonly lost: number
  readonly rubbed: number
  readonly error: number
}

export const NO_ACCOUNT: Account = Object.freeze({
  kinetic: 0,
  fixedX: 0,
  fixedY: 0,
  lost: 0,
  rubbed: 0,
  error: 0
})

/** One step of a mechanism, from its start until it ends or is cut. It never changes, so checkpoints leave it out. */
export class CurvedStep {
  readonly ties: readonly Tie[]
  private readonly movers: readonly Mover[]
  private readonly open: readonly Tie[]
  private readonly isAnchored: boolean
  /** The powers behind the last three lines of an `Account`. */
  private readonly losing = startingAt(0)
  private readonly rubbing = startingAt(0)
  private readonly erring = startingAt(0)
  /** What friction takes in each soft contact, for its record. */
  private readonly rubbingIn = new Map<Tie, Series>()

  /** One of endless length is at rest. Its series are only read at their start. */
  constructor(
    mechanism: Mechanism,
    readonly length: number
  ) {
    this.ties = mechanism.ties
    this.movers = mechanism.movers
    this.open = mechanism.open
    this.isAnchored = mechanism.isAnchored
    if (length < Infinity) this.sumPowers(mechanism)
    Object.freeze(this)
  }

  /** The time at which to read its series. */
  elapsed(localTime: number): number {
    return this.length === Infinity ? 0 : localTime - this.movers[0].body.time
  }

  /** Up to a local time, added to another account. */
  account(localTime: number, { gx, gy }: World['balls'], other = NO_ACCOUNT): Account {
    const t = this.elapsed(localTime)
    let [kinetic, x, y] = [0, 0, 0]
    for (const mover of this.movers) {
      const { mass, vx, vy } = mover.body
      const fall = mass * (gx * (vx + 0.5 * gx * t) + gy * (vy + 0.5 * gy * t)) * t
      kinetic += mover.kineticAt(t) - mover.body.kinetic - fall
      x += mass * (vx + gx * t - valueAt(mover.vx.speed, t))
      y += mass * (vy + gy * t - valueAt(mover.vy.speed, t))
    }
    return {
      kinetic: other.kinetic + kinetic,
      fixedX: other.fixedX + (this.isAnchored ? x : 0),
      fixedY: other.fixedY + (this.isAnchored ? y : 0),
      lost: other.lost + Math.max(0, integralTo(this.losing, t)),
      rubbed: other.rubbed + Math.max(0, integralTo(this.rubbing, t)),
      error: other.error + integralTo(this.erring, t)
    }
  }

  /** Brings its bodies, links and soft contacts up to the present. */
  finish({ balls, links, touches, clock }: World): void {
    const t = this.elapsed(clock.now)
    for (const { contact } of this.open) if (contact.link >= 0) links.tensions[contact.link] = 0
    for (const tie of this.ties) {
      if (tie.contact.link >= 0) links.tensions[tie.contact.link] = valueAt(tie.row.force, t)
      else if (tie.isSoft) touches.carry(tie, t, this.rubbingIn.get(tie))
    }
    if (this.length < Infinity) for (const mover of this.movers) mover.arrive(balls, t, clock.now)
  }

  private sumPowers(mechanism: Mechanism): void {
    const { losing, rubbing, erring, length } = this
    const arriving = startingAt(0)
    for (const tie of this.ties) {
      const { law, damping, gap, row, contact } = tie
      const isRough = tie.isSolved && mechanism.isRough
      if (!isRough && damping === 0 && law !== 'dented') continue
      const speed = derivative(gap)
      if (law === 'dented') addProduct(losing, -mechanism.storing(tie), speed, gap)
      else if (!isRough) addProduct(losing, damping, speed, speed)
      else {
        addProduct(erring, 1, speed, row.force)
        if (!contact.touching && contact.restitution < 1) addProduct(arriving, -1, speed, row.force)
      }
    }
    for (const { rows, slips, tie } of mechanism.rubs) {
      const power = startingAt(0)
      rows.forEach(({ force, isHeld }, part) => isHeld || addProduct(power, -1, force, slips[part]))
      addMultiple(rubbing, 1, power)
      if (tie?.isSoft) this.rubbingIn.set(tie, power)
    }
    for (const row of mechanism.solved) if (row.isHeld) addMultiple(erring, row.speed(0), row.force)
    for (const { row, gain } of mechanism.dependent) addProduct(erring, 1, gain, row.force)
    if (!mechanism.isRough) return
    // A constant force may for a moment drive what it should oppose, so a loss is spread evenly over the step.
    const mean = (power: Series) => Math.max(0, integralTo(power, length) / length)
    const [rubbed, closed] = [mean(rubbing), mean(arriving)]
    addMultiple(erring, -1, rubbing)[0] += rubbed + closed
    rubbing.fill(0)[0] = rubbed
    losing[0] += closed
  }
}
