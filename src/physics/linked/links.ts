import { Contact } from '../cluster/contact'
import type { Link, Scene } from '../scene'
import type { LinkState } from '../simulation'
import { BallMotion } from '../state/ballMotion'
import { GONE, type Balls } from '../state/balls'
import type { Body } from '../state/body'
import { ROUNDING, TOUCH } from '../tolerances'
import type { Vector } from '../vector'

const NONE: readonly number[] = Object.freeze([])

/** Stands for `other` where a link's second end is a fixed point. */
const FIXED = -1

/** The scene's links: which balls they join, and how they stand at any time. */
export class Links {
  /** Each with a ball at its `from`. */
  readonly all: readonly (Link & { readonly from: number })[]
  /** As the last step left them, in newtons. */
  readonly tensions: Float64Array
  private readonly ofBalls: readonly (readonly number[] | undefined)[]
  private readonly first = new BallMotion()
  private readonly second = new BallMotion()

  constructor(
    private readonly scene: Scene,
    private readonly balls: Balls
  ) {
    const all = (scene.links ?? []).map(({ from, to, ...link }) =>
      typeof from === 'number' ? { ...link, from, to } : { ...link, from: to as number, to: from }
    )
    const ofBalls = new Array<number[] | undefined>(all.length > 0 ? balls.count : 0).fill(undefined)
    all.forEach(({ from, to }, index) => {
      for (const end of [from, to]) if (typeof end === 'number') (ofBalls[end] ??= []).push(index)
    })
    this.all = Object.freeze(all)
    this.ofBalls = Object.freeze(ofBalls)
    this.tensions = new Float64Array(all.length)
  }

  /** The indices of a ball's links, whether or not they still hold. */
  of(ball: number): readonly number[] {
    return (ball < this.ofBalls.length && this.ofBalls[ball]) || NONE
  }

  /** False once one of its balls is in a pocket. */
  holds(index: number): boolean {
    const { from, to } = this.all[index]
    return this.balls.owners[from] !== GONE && (typeof to !== 'number' || this.balls.owners[to] !== GONE)
  }

  /** The balls that are still linked to one. */
  partnersOf(ball: number): readonly number[] {
    if (this.of(ball) === NONE) return NONE
    const partners: number[] = []
    for (const index of this.of(ball)) {
      const { from, to } = this.all[index]
      if (typeof to === 'number' && this.holds(index)) partners.push(from === ball ? to : from)
    }
    return partners
  }

  /** Whether any of these balls is still linked. */
  anyAmong(balls: readonly number[]): boolean {
    return this.all.length > 0 && balls.some((ball) => this.of(ball).some((index) => this.holds(index)))
  }

  /** Two balls at the ends of a rod never press on each other, even if they touch. */
  hasRod(a: number, b: number): boolean {
    for (const index of this.of(a)) {
      const { kind, from, to } = this.all[index]
      if (kind === 'rod' && (from === b || to === b)) return true
    }
    return false
  }

  /** A link between two up-to-date bodies, as a contact whose normal pulls and whose gap is its slack. */
  contactOf(index: number, a: Body, b: Body | undefined): Contact {
    const { kind, from, to, restitution } = this.all[index]
    const contact = new Contact(a, b)
    contact.link = index
    contact.isRod = kind === 'rod'
    contact.ball = from
    contact.other = typeof to === 'number' ? to : FIXED
    contact.restitution = kind === 'string' ? restitution : 0
    contact.force = this.tensions[index]
    contact.lasting = contact.force > 0
    this.measure(contact)
    return contact
  }

  measure(contact: Contact): void {
    const { ball, link, a } = contact
    const { length } = this.all[link]
    const { distance, nx, ny } = this.span(link, a.time)
    const { x, y, vx, vy } = this.first
    contact.gap = length - distance
    contact.nx = nx
    contact.ny = this.scene.track ? 0 : ny
    contact.tx = -ny
    contact.size = Math.min(this.balls.radius(ball), length)
    contact.rounding =
      ROUNDING * (Math.abs(x) + Math.abs(y) + length + (Math.abs(vx) + Math.abs(vy)) * Math.abs(a.time))
    contact.tolerance = contact.rounding + TOUCH * length
    contact.setArms(this.balls.arms, 0)
    contact.refresh()
  }

  /** At a local time. `tension` is that of a rod or a string, which only its step knows. */
  read(index: number, time: number, tension: number): LinkState {
    const { kind, length, stiffness, damping } = this.all[index]
    const { distance, rate } = this.span(index, time)
    const pull = kind === 'spring' ? stiffness * (distance - length) + damping * rate : tension
    return { length: distance, tension: this.holds(index) ? pull + 0 : 0 }
  }

  /** What a link stores at a local time. */
  energyOf(index: number, time: number): number {
    const { kind, length, stiffness } = this.all[index]
    if (kind !== 'spring' || !this.holds(index)) return 0
    const stretch = this.span(index, time).distance - length
    return 0.5 * stiffness * stretch * stretch
  }

  /** The distance between its ends, the rate of that, and the direction from the first to the second. */
  private span(index: number, time: number): { distance: number; rate: number; nx: number; ny: number } {
    const { from, to } = this.all[index]
    const a = this.balls.read(from, time, this.first)
    const b = typeof to === 'number' ? this.balls.read(to, time, this.second) : this.standAt(to)
    const [dx, dy] = [b.x - a.x, b.y - a.y]
    const distance = Math.sqrt(dx * dx + dy * dy)
    // A ball that is on its link's fixed point has no direction to it. Any will do.
    const [nx, ny] = distance > 0 ? [dx / distance, dy / distance] : [1, 0]
    return { distance, rate: nx * (b.vx - a.vx) + ny * (b.vy - a.vy), nx, ny }
  }

  private standAt([x, y]: Vector): BallMotion {
    const { second } = this
    second.x = x
    second.y = y
    second.vx = second.vy = 0
    return second
  }
}
