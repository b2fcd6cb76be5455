import { CHATTER_SPEED, JAM_HITS, NOISE, PILE_REST_SPEED } from '../tolerances'
import type { Body } from '../world/body'
import type { Contact } from '../world/contact'
import type { World } from '../world/world'
import { ballsOf, bodiesOf, connected, type Cluster } from './cluster'
import { stick } from './groups'
import type { ImpulseSolver } from './impulseSolver'

/** In a pile, a contact bounces until (1 − e) adds up to this, and for so many rounds at most. */
const PILE_WEAR = 2
const PILE_ROUNDS = 64

/**
 * Why the rounds of an instant ended. After `stuck` the bodies have changed, so the cluster must be
 * gathered again. After `collapsed` and `jammed` contacts still approach, and lasting contact stops them.
 */
export type Ending = 'resolved' | 'stuck' | 'collapsed' | 'jammed'

/**
 * The contacts of one instant. In each round, those that approach are grouped by shared bodies; each
 * group takes 1 + e times the least impulses that would stop it closing. A round is one piece of work,
 * so that a long cascade can be resumed.
 */
export class Instant {
  private round = 0
  private nextJamTest = JAM_HITS
  private collapsed = false
  /** The bodies whose contacts may have begun to approach. */
  private moved: readonly Body[]

  constructor(
    private readonly world: World,
    private readonly solver: ImpulseSolver,
    readonly cluster: Cluster,
    /** In a pile, the coming step: a contact that would close within it bounces now. */
    private readonly step: number
  ) {
    this.moved = cluster.bodies
  }

  /** Does one round. Returns nothing while more are needed. */
  proceed(): Ending | undefined {
    const approaching = this.findApproaching()
    if (approaching.length === 0) return this.collapsed ? 'collapsed' : 'resolved'
    const sticking = this.world.scene.stick ? approaching.filter(({ a, b }) => b && b !== a) : []
    if (sticking.length > 0) {
      for (const group of connected(sticking)) this.stick(group)
      return 'stuck'
    }
    if (this.cluster.pile && this.round > PILE_ROUNDS) return 'collapsed'
    if (!this.cluster.pile && this.round >= this.nextJamTest && this.isJammed()) return 'jammed'

    for (const group of connected(approaching)) this.bounce(group)
    this.moved = bodiesOf(approaching)
    return undefined
  }

  private findApproaching(): Contact[] {
    const round = ++this.round
    const approaching: Contact[] = []
    for (const body of this.moved) {
      for (const contact of body.contacts) {
        if (contact.round === round || !this.approaches(contact.refresh())) continue
        contact.round = round
        approaching.push(contact)
      }
      this.world.clock.work += 4 * body.contacts.length
    }
    return approaching
  }

  private approaches(contact: Contact): boolean {
    const closing = -contact.speed
    if (contact.lasting && closing <= contact.restSpeed) return false
    if (this.world.scene.stick && contact.b && contact.b !== contact.a) return contact.approaching
    if (!this.cluster.pile) return contact.approaching && !this.collapses(contact)
    if (contact.restitution < 1 && contact.wear >= PILE_WEAR) return false
    const least = contact.restitution < 1 || contact.lasting ? PILE_REST_SPEED * contact.fallSpeed : 0
    return closing > Math.max(contact.gap / this.step, least, contact.restSpeed)
  }

  /** A worn ball's contacts are left for lasting contact to stop, unless they are brisk and elastic. */
  private collapses({ ball, other, restitution, speed, fallSpeed }: Contact): boolean {
    const { wear } = this.world
    const worn = wear.worn(ball) || (other >= 0 && wear.worn(other))
    if (!worn || (restitution === 1 && -speed >= CHATTER_SPEED * fallSpeed)) return false
    return (this.collapsed = true)
  }

  /** Finds the impulses that stop a group closing. They change its kinetic energy by −stiffness / 2. */
  private solveStop(group: readonly Contact[]): void {
    let fastest = 0
    for (const contact of group) {
      contact.bias = contact.speed
      contact.impulse = 0
      fastest = Math.max(fastest, -contact.bias)
    }
    if (this.cluster.pile) this.solver.solve(group, 1e-2 * fastest, true)
    else this.solver.solve(group, (NOISE / 100) * fastest)
  }

  private bounce(group: readonly Contact[]): void {
    const { wear, ledger, recorder } = this.world
    let restitution = 1
    for (const contact of group) restitution = Math.min(restitution, contact.restitution)
    const opening = recorder.listener && recorder.open(ballsOf(bodiesOf(group)))

    this.solveStop(group)
    const loaded = group.filter((contact) => contact.impulse > 0)
    for (const contact of loaded) {
      const { ball, other, bias, nx, ny } = contact
      contact.impulse *= 1 + restitution
      contact.applyImpulse()
      contact.wear += 1 - restitution
      wear.hit(ball, -bias, restitution)
      if (other >= 0) wear.hit(other, -bias, restitution)
      else ledger.giveToFixed(-contact.impulse * nx, -contact.impulse * ny)
    }
    const dissipated = 0.5 * (1 - restitution * restitution) * this.solver.stiffness
    ledger.dissipate(dissipated)
    recorder.close(opening, loaded, {
      kind: 'bounce',
      exact: !this.cluster.pile,
      restitution,
      dissipated,
      released: 0
    })
  }

  private stick(group: readonly Contact[]): void {
    const { ledger, recorder } = this.world
    const opening = recorder.listener && recorder.open(ballsOf(bodiesOf(group)))
    this.solveStop(group)
    const dissipated = stick(this.world, group)
    ledger.dissipate(dissipated)
    recorder.close(opening, group, { kind: 'stick', exact: true, restitution: 0, dissipated, released: 0 })
  }

  /**
   * Elastic rounds end if some motion opens all the contacts that take part, however many rounds that
   * takes. If none does, the balls are wedged and would rattle for ever.
   */
  private isJammed(): boolean {
    const recent = this.cluster.contacts.filter(({ round }) => round > this.round / 2)
    this.nextJamTest *= 2
    return connected(recent).some((group) => {
      for (const contact of group) [contact.bias, contact.impulse] = [-1, 0]
      this.solver.solve(group, 0.25)
      // Opening each at 1 m/s was asked for. In a wedge, one of them at least does not open at all.
      return !(this.solver.worst > -1 + 1e-3)
    })
  }
}
