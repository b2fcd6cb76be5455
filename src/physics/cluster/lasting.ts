import { PILE_REST_SPEED, SLOP } from '../tolerances'
import type { Contact } from './contact'
import { Separation } from '../space/separation'
import type { World } from '../world'
import { bodiesOf, connected, type Cluster } from './cluster'
import type { ImpulseSolver } from './impulseSolver'
import type { Ending } from './instant'
import { startIsland } from './islands'
import { startSteadyIsland } from './steady'
import { shortenIfOftenCut, stepFor, stepForClosing, stepForTurning } from './stepLength'
import { StepSolver } from './stepSolver'

const MAX_TRIES = 3

/**
 * Carries contacts on where impacts cannot: a ball on a floor, a pile, a collapsed row. Each step first
 * stops what still closes, and then finds the constant forces that leave no gap below zero at its end.
 * Bodies under such forces form islands; all others go back to exact events.
 */
export class LastingContact {
  private readonly probe = new Separation()

  private readonly solver: StepSolver

  constructor(
    private readonly world: World,
    solver: ImpulseSolver
  ) {
    this.solver = new StepSolver(world, solver)
  }

  /** Gives every body of a cluster its path from now on, once the rounds of the instant have ended. */
  settle(cluster: Cluster, ending: Ending, longestStep: number): void {
    const { world } = this
    const { pile } = cluster
    const contacts = this.choose(cluster, ending)
    for (const body of cluster.bodies) for (const ball of body.balls) world.balls.lasting[ball] = undefined

    if (contacts.length > 0) {
      let step = stepFor(world, contacts, pile)
      this.solver.stopClosing(contacts, step, pile)
      const next = Math.min(stepFor(world, contacts, pile), stepForClosing(contacts))
      step = pile ? Math.min(step, next) : shortenIfOftenCut(cluster.bodies, next)
      step = this.findForces(cluster, contacts, Math.min(step, longestStep))
      for (const group of connected(this.stillNeeded(contacts, pile))) {
        const bodies = bodiesOf(group)
        if (startSteadyIsland(world, bodies, group, step, pile)) continue
        startIsland(world, bodies, group, step, pile ? 'pile' : 'step')
      }
    }
    for (const body of cluster.bodies) {
      if (body.island) continue
      if (body.inertia > 0) startIsland(world, [body], [], Infinity, 'step')
      else world.balls.release(body)
    }
  }

  /** The contacts for this step. Those that it leaves out are watched by exact events. */
  private choose({ contacts, pile }: Cluster, ending: Ending): Contact[] {
    for (const contact of contacts) contact.refresh()
    // A force would stop an elastic contact that is about to close at speed, where it must bounce.
    const bounces = ({ restitution, touching, speed, fallSpeed }: Contact) =>
      restitution === 1 && !touching && -speed > PILE_REST_SPEED * fallSpeed
    if (pile) return contacts.filter((contact) => !bounces(contact))
    if (ending !== 'resolved') return contacts
    const slow = contacts.filter((contact) => contact.speed <= contact.restSpeed)
    return slow.some((contact) => contact.lasting || this.remeasure(contact).pressing) ? slow : []
  }

  private remeasure(contact: Contact): Separation {
    this.world.finder.measure(this.probe.copy(contact), this.world.clock.now)
    return this.probe
  }

  /** Returns the step, which it shortens if the forces would set a group turning too fast for it. */
  private findForces({ bodies, pile }: Cluster, contacts: Contact[], longest: number): number {
    for (let step = longest, tries = 1; ; tries++) {
      this.solver.findForces(contacts, step, pile)
      const allowed = stepForTurning(bodies)
      if (step <= allowed || tries === MAX_TRIES) return step
      step = 0.8 * allowed
    }
  }

  /**
   * The contacts that the islands keep. Among a few bodies, exact events take over all that they can. A
   * pile keeps every contact between its bodies, and lets go of those that nothing holds or touches.
   */
  private stillNeeded(contacts: Contact[], pile: boolean): Contact[] {
    if (!pile) {
      return contacts.filter((contact) => {
        if (contact.force > 0) return true
        const { pressing, touching, approaching } = this.remeasure(contact)
        return pressing || (touching && approaching)
      })
    }
    const held = new Set(bodiesOf(contacts.filter(({ force, gap, size }) => force > 0 || gap < SLOP * size)))
    return contacts.filter(({ a, b }) => held.has(a) && (!b || held.has(b)))
  }
}
