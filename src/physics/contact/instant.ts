import { JAM_HITS, NOISE, PILE_REST_SPEED } from '../tolerances'
import type { Body } from '../world/body'
import type { Contact } from '../world/contact'
import type { World } from '../world/world'
import { ballsOf, bodiesOf, connected, type Cluster } from './cluster'
import { stick } from './groups'
import type { ImpulseSolver } from './impulseSolver'

/** In a pile, rounds go on until (1 − e) over them adds up to this, or up to the limit if elastic. */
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
  private pileWear = 0
  private worn = false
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
    if (approaching.length === 0) return 'resolved'
    const sticking = this.world.scene.stick ? approaching.filter(({ a, b }) => b && b !== a) : []
    if (sticking.length > 0) {
      for (const group of connected(sticking)) this.stick(group)
      return 'stuck'
    }
    if (this.cluster.pile) {
      if (this.pileWear >= PILE_WEAR || this.round > PILE_ROUNDS) return 'collapsed'
    } else {
      if (this.worn) return 'collapsed'
      if (this.round >= this.nextJamTest && this.isJammed()) return 'jammed'
    }

    let lowest = 1
    for (const group of connected(approaching)) lowest = Math.min(lowest, this.bounce(group))
    this.pileWear += 1 - lowest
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
    if (!this.cluster.pile || (this.world.scene.stick && contact.b)) return contact.approaching
    const least = contact.restitution < 1 || contact.lasting ? PILE_REST_SPEED * contact.fallSpeed : 0
    return closing > Math.max(contact.gap / this.step, least, contact.restSpeed)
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

  /** Returns the restitution that it used. */
  private bounce(group: readonly Contact[]): number {
    const { wear, ledger, recorder, scene } = this.world
    let restitution = 1
    // With sticking on, two balls bounce only where a group meets its own periodic image.
    for (const contact of group)
      restitution = Math.min(restitution, scene.stick && contact.b ? 0 : contact.restitution)
    const opening = recorder.listener && recorder.open(ballsOf(bodiesOf(group)))

    this.solveStop(group)
    const loaded = group.filter((contact) => contact.impulse > 0)
    for (const contact of loaded) {
      const { ball, other, bias, nx, ny } = contact
      contact.impulse *= 1 + restitution
      contact.applyImpulse()
      wear.hit(ball, -bias, restitution)
      if (other >= 0) wear.hit(other, -bias, restitution)
      else ledger.giveToFixed(-contact.impulse * nx, -contact.impulse * ny)
      this.worn ||= wear.worn(ball) || (other >= 0 && wear.worn(other))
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
    return restitution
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
