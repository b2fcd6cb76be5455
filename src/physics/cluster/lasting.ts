import type { Contact } from './contact'
import { Separation } from '../space/separation'
import { ballsOf, type Body } from '../state/body'
import { lossOverStep, type Forces } from '../state/island'
import type { World } from '../world'
import { bodiesOf, connected, isInelastic, type Cluster } from './cluster'
import type { ContactSolver } from './contactSolver'
import type { Ending } from './instant'
import { startSteadyIsland } from './steady'
import { shortenIfOftenCut, stepFor, stepForClosing, stepForTurning } from './stepLength'
import { StepSolver } from './stepSolver'

const MAX_TRIES = 3

/**
 * Carries contacts on where impacts cannot: a ball on a floor, a few in a corner, a collapsed row. Each step first
 * stops what still closes, and then finds the constant forces that leave no gap below zero at its end.
 * Bodies under such forces form islands; all others go back to exact events.
 */
export class LastingContact {
  private readonly probe = new Separation()

  private readonly solver: StepSolver

  constructor(
    private readonly world: World,
    solver: ContactSolver
  ) {
    this.solver = new StepSolver(world, solver)
  }

  /** The contacts for this step. Those that it leaves out are watched by exact events. */
  choose({ contacts, collapsing }: Cluster, ending: Ending): Contact[] {
    for (const contact of contacts) contact.refresh()
    if (collapsing || ending !== 'resolved') return contacts
    const slow = contacts.filter(
      (contact) => (contact.touching || contact.lasting) && contact.speed <= contact.restSpeed
    )
    return slow.some((contact) => contact.lasting || this.remeasure(contact).pressing) ? slow : []
  }

  /** Gives every body of a cluster its path from now on, once the rounds of the instant have ended. */
  settle(cluster: Cluster, contacts: Contact[], longestStep: number): void {
    const { world } = this
    for (const body of cluster.bodies) for (const ball of body.balls) world.lasting.forget(ball)

    if (contacts.length > 0) {
      this.solver.stopClosing(contacts, stepFor(world, contacts))
      const next = shortenIfOftenCut(
        cluster.bodies,
        Math.min(stepFor(world, contacts), stepForClosing(contacts))
      )
      const step = this.findForces(cluster, contacts, Math.min(next, longestStep))
      const kept = cluster.collapsing ? contacts : contacts.filter((contact) => this.isStillNeeded(contact))
      for (const group of connected(kept)) this.startIsland(group, step)
    }
    for (const body of cluster.bodies) if (!body.island) world.letGo(body)
  }

  private startIsland(contacts: Contact[], step: number): void {
    const { world } = this
    const bodies = bodiesOf(contacts)
    for (const { ball, other, force } of contacts) world.lasting.add(ball, other, force)
    const island =
      startSteadyIsland(world, bodies, contacts, step) ??
      world.startIsland('step', ballsOf(bodies), bodies, step, this.sumForces(bodies, contacts, step))
    island.elastic = !isInelastic(contacts.filter(({ force }) => force > 0))
  }

  private sumForces(bodies: readonly Body[], contacts: readonly Contact[], step: number): Forces {
    const { gx, gy } = this.world.balls
    let [fixedX, fixedY, power, powerRate] = [0, 0, 0, 0]
    for (const { b, force, nx, ny } of contacts) {
      if (b) continue
      fixedX -= force * nx
      fixedY -= force * ny
    }
    for (const { mass, inertia, vx, vy, spin, ax, ay, spinRate } of bodies) {
      const [x, y, torque] = [mass * (ax - gx), mass * (ay - gy), inertia * spinRate]
      power += x * vx + y * vy + torque * spin
      powerRate += x * ax + y * ay + torque * spinRate
    }
    // The gap of a contact that has lasted is only the error of earlier steps, and closing it undoes that.
    const arriving = contacts.filter(
      ({ touching, lasting, restitution }) => !touching && !lasting && restitution < 1
    )
    const mean = arriving.reduce((sum, { force, gap }) => sum + (force * gap) / step, 0)
    const first = arriving.reduce((sum, { force, speed }) => sum - force * speed, 0)
    return { fixedX, fixedY, power, powerRate, ...lossOverStep(mean, first, step) }
  }

  private remeasure(contact: Contact): Separation {
    this.world.finder.measure(this.probe.copy(contact), this.world.clock.now)
    return this.probe
  }

  /** Returns the step, which it shortens if the forces would set a group turning too fast for it. */
  private findForces({ bodies }: Cluster, contacts: Contact[], longest: number): number {
    for (let step = longest, tries = 1; ; tries++) {
      this.solver.findForces(contacts, step)
      const allowed = stepForTurning(bodies)
      if (step <= allowed || tries === MAX_TRIES) return step
      step = 0.8 * allowed
    }
  }

  /** Exact events take over all the contacts that they can. */
  private isStillNeeded(contact: Contact): boolean {
    if (contact.force > 0) return true
    const { pressing, touching, approaching } = this.remeasure(contact)
    return pressing || (touching && approaching)
  }
}
