import { CHATTER_SPEED, COLLAPSE, JAM_ROUNDS, NOISE, THROWS } from '../tolerances'
import { leaveThermalWall, THERMAL } from '../laws/thermalWall'
import { TautLinks } from '../linked/tautLinks'
import { ballsOf, type Body } from '../state/body'
import type { Contact } from './contact'
import type { World } from '../world'
import { applyImpulses, bodiesOf, connected, type Cluster } from './cluster'
import { drivenWork, isNippedInRounds } from './crush'
import { stick } from './groups'
import type { ContactSolver } from './contactSolver'
import type { RoughRows } from './roughRows'
import { isWedged, letGrazesBy } from './pinch'

/**
 * Why the rounds of an instant ended. After `stuck` the bodies have changed, so the cluster must be
 * gathered again. After `collapsed` contacts still approach, and lasting contact stops them.
 */
export type Ending = 'resolved' | 'stuck' | 'collapsed'

/**
 * The contacts of one instant. In each round, those that approach are grouped by shared bodies; each
 * group takes 1 + e times the least impulses that would stop it closing. A round is one piece of work,
 * so that a long cascade can be resumed.
 */
export class Instant {
  private round = 0
  private nextJamTest = JAM_ROUNDS
  private collapsed = false
  /** What driven walls have done in it. */
  private work = 0
  /** The bodies whose contacts may have begun to approach. */
  private moved: readonly Body[]
  /** Those that a jam could not stop closing, for the rounding of its vast impulses. */
  private readonly unstopped: Contact[] = []
  private readonly links: TautLinks

  constructor(
    private readonly world: World,
    private readonly solver: ContactSolver,
    private readonly rough: RoughRows,
    readonly cluster: Cluster
  ) {
    this.moved = cluster.bodies
    this.links = new TautLinks(world, cluster.links)
  }

  /** Does one round. Returns nothing while more are needed. */
  proceed(): Ending | undefined {
    const { links } = this
    if (this.round === 0)
      for (const group of links.groupsOf(links.strained())) this.exchange(group, 'bounce', 0)
    if (this.round >= this.nextJamTest) {
      if (isNippedInRounds(this.cluster, this.work)) this.world.end('crushed')
      else this.stopJams()
    }
    const approaching = this.findApproaching()
    if (approaching.length === 0) return this.collapsed ? 'collapsed' : 'resolved'
    const sticking = approaching.filter((contact) => this.sticks(contact))
    if (sticking.length > 0) {
      for (const group of links.groupsOf(sticking)) this.stick(group)
      return 'stuck'
    }
    // Thermal walls have a round to themselves, since their law leaves nothing to solve.
    const thermal = approaching.filter((contact) => contact.temperature > 0 && !this.rattles(contact))
    for (const contact of thermal) if (this.isDue(contact.refresh())) this.throwOff(contact)
    const groups = thermal.length > 0 ? [] : links.groupsOf(approaching)
    for (const group of groups) {
      if (group.some((contact) => this.rattles(contact))) this.jam(this.withFarSides(group))
      else this.bounce(group)
    }
    this.moved = this.movedBy(links.all.length > 0 ? [...approaching, ...groups.flat()] : approaching)
    return undefined
  }

  private movedBy(contacts: readonly Contact[]): Body[] {
    if (!contacts.some(({ piston }) => piston)) return bodiesOf(contacts)
    return bodiesOf([...contacts, ...this.cluster.contacts.filter(({ piston }) => piston)])
  }

  private sticks({ a, b, link }: Contact): boolean {
    return this.world.scene.stick && link < 0 && b !== undefined && b !== a
  }

  private rattles({ ball, b, link }: Contact): boolean {
    return !b && link < 0 && this.world.quickHits.isJammed(ball)
  }

  private findApproaching(): Contact[] {
    const round = ++this.round
    const approaching: Contact[] = []
    this.world.clock.work += 40
    for (const body of this.moved) {
      for (const contact of body.contacts)
        if (contact.round !== round && this.isDue(contact.refresh())) this.admit(contact, approaching)
      this.world.clock.work += 4 * body.contacts.length
    }
    for (const string of this.links.snapping()) this.admit(string, approaching)
    return approaching
  }

  private admit(contact: Contact, approaching: Contact[]): void {
    if (this.isSpent(contact)) this.collapsed = true
    else {
      contact.round = this.round
      approaching.push(contact)
    }
  }

  /** It approaches, or its ball lies on a thermal wall that will not let it. */
  private isDue(contact: Contact): boolean {
    if (this.approaches(contact)) return true
    if (!contact.isWarm || contact.bounces >= THROWS) return false
    return contact.pressing || (contact.lasting && contact.speed <= contact.restSpeed)
  }

  private approaches(contact: Contact): boolean {
    if (contact.lasting) return -contact.speed > contact.restSpeed && contact.approaching
    return contact.touching && contact.approaching
  }

  /** It has bounced all that is worth following, and is left for lasting contact to stop. */
  private isSpent(contact: Contact): boolean {
    const { ball, other, restitution, speed, fallSpeed, bounces } = contact
    if (this.sticks(contact) || this.rattles(contact)) return false
    if (bounces * (1 - restitution) >= COLLAPSE || this.unstopped.includes(contact)) return true
    const { quickHits } = this.world
    const collapsing = quickHits.collapsing(ball) || (other >= 0 && quickHits.collapsing(other))
    return collapsing && (restitution < 1 || -speed < CHATTER_SPEED * fallSpeed)
  }

  /** Finds the impulses that stop a group closing, and returns the kinetic energy that they would take. */
  private solveStop(group: readonly Contact[], jammed = false): number {
    let fastest = 0
    for (const contact of group) {
      contact.bias = contact.speed
      contact.impulse = 0
      fastest = Math.max(fastest, -contact.bias)
    }
    const solve = () => this.solver.solve(group, (NOISE / 100) * fastest)
    solve()
    if (jammed) letGrazesBy(group, solve)
    // Each loaded contact goes from its speed to speed − bias, and takes its impulse × the mean of the two.
    return group.reduce((sum, { impulse, speed, bias }) => sum + impulse * (bias / 2 - speed), 0)
  }

  private bounce(group: readonly Contact[]): void {
    const { quickHits } = this.world
    let restitution = 1
    // A link that was only holding has no say.
    const own = group.filter(({ round }) => round === this.round)
    for (const contact of own) restitution = Math.min(restitution, contact.restitution)
    const hits = this.exchange(group, 'bounce', restitution)
    for (const contact of own) contact.bounces++
    for (const { ball, other, bias, relativeSpeed, piston, link } of hits) {
      if (link >= 0) continue
      if (other >= 0) quickHits.hitPair(ball, other, -bias, restitution)
      else if (piston) quickHits.hitPiston(ball, -bias, restitution)
      else quickHits.hitFixed(ball, -bias, relativeSpeed, restitution)
    }
  }

  private throwOff(contact: Contact): void {
    const { world } = this
    const { a: body, ball, other, nx, ny, speed, relativeSpeed } = contact
    const opening = world.events.listener && world.events.open([ball])
    contact.bounces++
    if (speed < 0) world.quickHits.hitFixed(ball, -speed, relativeSpeed, 1)
    const { velocity, push } = leaveThermalWall(world, { ball, other, nx, ny }, [body.vx, body.vy])
    ;[body.vx, body.vy] = velocity
    world.events.close(opening, [push], THERMAL)
  }

  /** Applies, books and records 1 + e times the impulses that stop a group. Returns its links and loaded contacts. */
  private exchange(group: readonly Contact[], kind: 'bounce' | 'jam', restitution: number): Contact[] {
    const { ledger, events } = this.world
    const opening = events.listener && events.open(ballsOf(bodiesOf(group)))
    const due = (1 - restitution * restitution) * this.solveStop(group, kind === 'jam')
    const loaded = group.filter(({ impulse, link }) => impulse > 0 || link >= 0)
    for (const contact of loaded) contact.impulse *= 1 + restitution
    const wallsBefore = opening && loaded.map(({ wallVx, wallVy }) => [wallVx, wallVy] as const)
    const taken = applyImpulses(loaded, ledger)
    this.work += drivenWork(loaded)
    // A jam's impulses can be so vast that their rounding shows in the velocities.
    const dissipated = kind === 'jam' ? Math.max(taken, 0) : due
    if (kind === 'jam' && taken < 0) ledger.addError(-taken, 0, 0)
    ledger.dissipate(dissipated)
    const grip = kind === 'jam' ? 0 : (this.world.scene.grip ?? 0)
    for (const contact of loaded) contact.rub = contact.lift = 0
    const friction = this.rough.rub(bodiesOf(loaded), loaded, grip)
    wallsBefore?.forEach((before, k) => {
      const { wall, wallVx, wallVy } = loaded[k]
      if (wall) loaded[k].wallVelocity = { before, after: [wallVx, wallVy] }
    })
    events.close(opening, loaded, {
      kind: kind === 'bounce' && loaded.every(({ link }) => link >= 0) ? 'jerk' : kind,
      exact: true,
      restitution,
      dissipated: dissipated + friction,
      friction,
      released: 0
    })
    return loaded
  }

  private stick(group: readonly Contact[]): void {
    const { ledger, events } = this.world
    const opening = events.listener && events.open(ballsOf(bodiesOf(group)))
    this.solveStop(group)
    const contacts = group.filter(({ link }) => link < 0)
    const joining = connected(contacts).reduce((sum, part) => sum + stick(this.world, part), 0)
    const { links, loss } = this.links.holdStuck(group, (renewed) => this.solveStop(renewed))
    const dissipated = joining + Math.max(loss, 0)
    ledger.dissipate(dissipated)
    events.close(opening, [...contacts, ...links], {
      kind: 'stick',
      exact: true,
      restitution: 0,
      dissipated,
      released: 0
    })
  }

  /** Stops the closing in each group of contacts that has kept rattling and is wedged. */
  private stopJams(): void {
    const rattling = [...this.cluster.contacts, ...this.links.all].filter((contact) => this.isRecent(contact))
    this.nextJamTest = this.round + Math.max(JAM_ROUNDS, this.round / 4)
    for (const group of this.links.groupsOf(rattling)) {
      if (!isWedged(this.solver, group, (contact) => this.isRecent(contact))) continue
      this.jam(group)
      this.moved = [...new Set([...this.moved, ...this.movedBy(group)])]
    }
  }

  private isRecent({ round }: Contact): boolean {
    return round > this.round - JAM_ROUNDS / 2
  }

  /** Adds the surfaces that a group has rattled against. Stopped at one side alone, it would rattle on into a wedge. */
  private withFarSides(group: readonly Contact[]): Contact[] {
    const sides = bodiesOf(group)
      .flatMap(({ contacts }) => contacts)
      .filter((contact) => !contact.b && contact.bounces > 1 && this.isRecent(contact))
    return [...new Set([...group, ...sides])]
  }

  private jam(group: readonly Contact[]): void {
    const { events, quickHits } = this.world
    const balls = ballsOf(bodiesOf(group)).sort((a, b) => a - b)
    for (const contact of group) contact.refresh()
    this.exchange(group, 'jam', 0)
    this.unstopped.push(...group.filter((contact) => this.approaches(contact)))
    for (const ball of balls) quickHits.unjam(ball)
    events.jam ??= { time: events.time, balls }
  }
}
