import type { Contact } from '../cluster/contact'
import { Polar, product, startingAt, type Series } from '../series'
import type { Point } from './mover'
import { Row } from './row'

/**
 * What a tie does through a step. A `rod` keeps its gap, and what is `rigid` (a contact or a string) does while
 * it has a force. A `spring` and the last four, which are the phases of a soft contact, follow their laws.
 */
export type Law = 'rod' | 'rigid' | 'spring' | 'apart' | 'squeezing' | 'recovering' | 'dented'

/** A link or a contact through a step: its gap and its normal as series, and the row along that normal. */
export class Tie {
  readonly row = new Row()
  readonly gap: Series
  /** The normal, and the distance over which it turns. Against something flat it has only its first terms. */
  readonly line: Polar
  /** Its force is −stiffness × gap − damping × speed, unless it is `rod` or `rigid`. */
  stiffness = 0
  damping = 0
  /** Friction's row along the tangent, if it has one. */
  slip: Row | undefined = undefined

  /** What is left to extend: series that are sums of arm × normal, and of the gap. */
  private readonly levers: (() => void)[] = []

  /** `distance` is from the second end to the first, along the normal: negative for a link, and Infinity for a flat. */
  constructor(
    readonly contact: Contact,
    readonly a: Point,
    readonly b: Point | undefined,
    readonly law: Law,
    distance: number
  ) {
    this.gap = startingAt(contact.gap)
    this.line = new Polar(distance, contact.nx, -contact.tx)
    const { x, y } = this.line
    this.row.between(a.mover, b?.mover, this.line)
    this.forEnds(({ mover, arm }, sign) => {
      if (!arm) return
      const lever = this.lever((k) => product(arm.x, y, k) - product(arm.y, x, k))
      this.row.add(mover.spin, lever, sign)
    })
  }

  get isSolved(): boolean {
    return this.law === 'rod' || this.law === 'rigid'
  }

  get isSoft(): boolean {
    return !this.isSolved && this.law !== 'spring'
  }

  /** Of a soft contact. */
  get isPressed(): boolean {
    return this.law === 'squeezing' || this.law === 'recovering'
  }

  /**
   * The rows of its slip: along the tangent and, where balls roll, upwards. Two balls rub at one point,
   * half-way across their overlap, so that angular momentum is kept.
   */
  slipRows(radii: Float64Array): Row[] {
    const { a, b, gap } = this
    const { x, y } = this.line
    const along = new Row().add(a.mover.vx, y, -1).add(b?.mover.vx, y, 1)
    along.add(a.mover.vy, x, 1).add(b?.mover.vy, x, -1)
    const upwards = new Row()
    this.forEnds(({ ball, mover, arm }, sign) => {
      const reach = (k: number) => (k === 0 ? radii[ball] : 0) + (b ? gap[k] / 2 : 0)
      const offset = (k: number) => (arm ? product(arm.x, x, k) + product(arm.y, y, k) : 0)
      const lever = mover.spin.scale > 0 && this.lever((k) => sign * offset(k) - reach(k))
      if (lever) along.add(mover.spin, lever, 1)
      upwards.add(mover.roll[0], y, -radii[ball]).add(mover.roll[1], x, radii[ball])
    })
    this.slip = along
    return a.mover.roll.length > 0 ? [along, upwards] : [along]
  }

  /** Adds term k of its geometry, once its ends have theirs. */
  extend(k: number): void {
    const { a, b, line } = this
    const dx = a.x[k] - (b ? b.x[k] : 0)
    const dy = a.y[k] - (b ? b.y[k] : 0)
    if (line.length[0] === Infinity) this.gap[k] = line.x[0] * dx + line.y[0] * dy
    else if (this.row.isHeld) {
      // Its length stays the same.
      line.x[k] = dx / line.length[0]
      line.y[k] = dy / line.length[0]
      this.gap[k] = 0
    } else {
      line.extend(dx, dy)
      this.gap[k] = line.length[k]
    }
    for (const extendLever of this.levers) extendLever()
  }

  /** Sets term k of a force that follows a law. */
  followLaw(k: number): void {
    this.row.force[k] = -this.stiffness * this.gap[k] - this.damping * (k + 1) * this.gap[k + 1]
  }

  private forEnds(visit: (end: Point, sign: number) => void): void {
    visit(this.a, 1)
    if (this.b) visit(this.b, -1)
  }

  private lever(term: (k: number) => number): Series {
    const lever = startingAt(term(0))
    this.levers.push(() => lever.push(term(lever.length)))
    return lever
  }
}
