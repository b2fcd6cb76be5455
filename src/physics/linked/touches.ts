import type { Contact } from '../cluster/contact'
import { dampingRatio } from '../laws/softContact'
import type { Body } from '../state/body'
import { valueAt, type Series } from '../series'
import type { World } from '../world'
import { SoftHit } from './softHit'
import type { Law, Tie } from './tie'

/** A soft contact, for as long as some step answers for it. */
export interface Touch {
  readonly ball: number
  readonly other: number
  /** In N·s/m, while it recovers. */
  readonly damping: number
  /** As the last step left it. */
  overlap: number
  /** The collision that it is in, from first touch until the force is gone. */
  hit: SoftHit | undefined
}

/** The soft contacts of a run. Each is listed by both of its balls. */
export class Touches {
  private readonly ofBalls: (Touch[] | undefined)[]
  /** Truly private, so that checkpoints leave it out. It only saves time. */
  readonly #ratios = new Map<number, number>()

  constructor(private readonly world: World) {
    this.ofBalls = new Array<Touch[] | undefined>(world.scene.stiffness ? world.balls.count : 0).fill(
      undefined
    )
  }

  find({ ball, other }: Contact): Touch | undefined {
    return this.ofBalls[ball]?.find((touch) =>
      touch.ball === ball ? this.isSame(touch.other, other) : touch.ball === other
    )
  }

  /** Of a contact that has been given one. */
  of(contact: Contact): Touch {
    return this.find(contact)!
  }

  /** `mass` is the one that the contact feels along its normal. */
  add(contact: Contact, mass: number): void {
    const { ball, other, restitution } = contact
    if (!this.#ratios.has(restitution)) this.#ratios.set(restitution, dampingRatio(restitution))
    const damping = 2 * this.#ratios.get(restitution)! * Math.sqrt(this.world.scene.stiffness! * mass)
    const touch = { ball, other, damping, overlap: 0, hit: undefined }
    for (const end of [ball, other]) if (end >= 0) (this.ofBalls[end] ??= []).push(touch)
  }

  /** What rounding leaves uncertain in a contact: its depth, its speed, and its force over its stiffness. */
  marginsOf(
    { rounding, noise, a, b }: Contact,
    { damping }: Touch
  ): Record<'depth' | 'speed' | 'relaxed', number> {
    const stiffness = this.world.scene.stiffness!
    const speed = noise / 100 + rounding * Math.sqrt(stiffness * (a.inverseMass + (b?.inverseMass ?? 0)))
    return { depth: rounding, speed, relaxed: rounding + (damping / stiffness) * speed }
  }

  phaseOf(contact: Contact, touch: Touch): Law {
    const { depth, speed, relaxed } = this.marginsOf(contact, touch)
    const overlap = -contact.gap
    if (overlap <= depth) return overlap >= -depth && contact.speed < -speed ? 'squeezing' : 'apart'
    if (contact.speed <= speed || touch.damping === 0) return 'squeezing'
    return overlap - (touch.damping / this.world.scene.stiffness!) * contact.speed > relaxed
      ? 'recovering'
      : 'dented'
  }

  /** Ends the collisions of these bodies in which the force is gone, and forgets all but the `kept` contacts. */
  part(bodies: readonly Body[], kept: readonly Contact[]): void {
    const contacts = new Map(kept.map((contact) => [this.find(contact), contact]))
    for (const body of bodies) {
      for (const ball of body.balls) {
        for (const touch of this.ofBalls[ball]?.slice() ?? []) {
          const contact = contacts.get(touch)
          const phase = contact && this.phaseOf(contact, touch)
          if (touch.other < 0 && this.world.surfaces.isGone(~touch.other))
            this.world.ledger.loseStored(this.energyOf(touch.overlap))
          if (!contact) this.remove(touch)
          else if (phase === 'apart' || phase === 'dented') this.close(touch)
        }
      }
    }
  }

  /** Begins a collision in each contact of a new step that has just come to be pressed. */
  press(ties: readonly Tie[]): void {
    for (const { isSoft, isPressed, contact } of ties) {
      if (!isSoft) continue
      const touch = this.of(contact)
      touch.overlap = Math.max(0, -contact.gap)
      if (isPressed) touch.hit ??= new SoftHit(this.world, contact)
    }
  }

  /** Adds what a step did in its first `t` seconds. */
  carry(tie: Tie, t: number, rubbing: Series | undefined): void {
    const touch = this.of(tie.contact)
    touch.overlap = Math.max(0, -valueAt(tie.gap, t))
    touch.hit?.add(tie, t, this.world.events.time - t, rubbing)
  }

  /** Ends the contacts of a ball that is leaving the run, and returns the energy that they held. */
  leave(ball: number): number {
    const touches = this.ofBalls[ball]?.slice() ?? []
    for (const touch of touches) this.remove(touch)
    return touches.reduce((sum, { overlap }) => sum + this.energyOf(overlap), 0)
  }

  /** What they all hold at a local time. */
  energy(time: number): number {
    let energy = 0
    this.ofBalls.forEach((touches, ball) => {
      if (!touches) return
      const island = this.world.balls.islandOf(ball)
      if (!island?.curved)
        for (const touch of touches) energy += touch.ball === ball ? this.energyOf(touch.overlap) : 0
    })
    for (const { curved } of this.ofBalls.length > 0 ? this.world.islands() : []) {
      for (const { isSoft, gap } of curved?.ties ?? [])
        if (isSoft) energy += this.energyOf(Math.max(0, -valueAt(gap, curved!.elapsed(time))))
    }
    return energy
  }

  private energyOf(overlap: number): number {
    return 0.5 * this.world.scene.stiffness! * overlap * overlap
  }

  /** In a periodic arena one wall or peg is several surfaces. */
  private isSame(first: number, second: number): boolean {
    if (first >= 0 || second >= 0) return first === second
    const [a, b] = [first, second].map((other) => this.world.surfaces.objects[~other].target)
    return a.kind === b.kind && a.index === b.index
  }

  private close(touch: Touch): void {
    touch.hit?.tell(this.world, touch.damping > 0)
    touch.hit = undefined
  }

  private remove(touch: Touch): void {
    this.close(touch)
    for (const end of [touch.ball, touch.other]) {
      if (end < 0) continue
      const left = this.ofBalls[end]!.filter((each) => each !== touch)
      this.ofBalls[end] = left.length > 0 ? left : undefined
    }
  }
}
