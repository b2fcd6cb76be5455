import type { Contact } from './contact'
import { Separation } from '../space/separation'
import { ballsOf, type Body } from '../state/body'
import type { World } from '../world'
import { bodiesOf, connected, isInelastic, isRough, pistonsOf, type Cluster } from './cluster'
import type { ContactSolver } from './contactSolver'
import { isNippedInStep } from './crush'
import type { Ending } from './instant'
import { TABLE_NOISE } from '../tolerances'
import { phaseOf, startPhase } from './onTable'
import type { RoughRows } from './roughRows'
import { startSteadyIsland } from './steady'
import { shortenIfOftenCut, stepFor, stepForClosing, stepForTurning, stepOnTable } from './stepLength'
import { StepSolver } from './stepSolver'
import { allowedFalseWork, falseWorkOf, sumForces } from './stepWork'
import { Stops } from './stops'

const MAX_TRIES = 8

/**
 * Carries contacts on where impacts cannot: a ball on a floor, a few in a corner, a collapsed row. Each step first
 * stops what still closes, and then finds the constant forces that leave no gap below zero at its end.
 * Bodies under such forces form islands; all others go back to exact events.
 */
export class LastingContact {
  private readonly probe = new Separation()

  private readonly stops: Stops
  private readonly solver: StepSolver

  constructor(
    private readonly world: World,
    solver: ContactSolver,
    rough: RoughRows
  ) {
    this.stops = new Stops(world, solver, rough)
    this.solver = new StepSolver(world, solver, rough)
  }

  /** The contacts for this step. Those that it leaves out are watched by exact events. */
  choose({ bodies, contacts, collapsing }: Cluster, ending: Ending): Contact[] {
    for (const contact of contacts) contact.refresh()
    if (collapsing || ending !== 'resolved') return contacts
    if (this.world.scene.table)
      for (const body of bodies) [body.ax, body.ay] = phaseOf(this.world, body).acceleration
    // The forces of a lasting contact would soon press back any that parts more slowly than it may.
    const least = contacts.reduce((most, each) => (each.lasting ? Math.max(most, each.restSpeed) : most), 0)
    const slow = contacts.filter(({ touching, lasting, speed, restSpeed }) =>
      lasting ? speed <= restSpeed : touching && speed <= Math.max(restSpeed, least)
    )
    return slow.some((contact) => contact.lasting || this.remeasure(contact).pressing) ? slow : []
  }

  /** Gives every body of a cluster its path from now on, once the rounds of the instant have ended. */
  settle(cluster: Cluster, contacts: Contact[], longestStep: number): void {
    const { world } = this
    const { table } = world.scene
    for (const body of cluster.bodies) for (const ball of body.balls) world.lasting.forget(ball)

    if (contacts.length > 0) {
      this.stops.stopClosing(contacts, stepFor(world, contacts))
      const next = shortenIfOftenCut(
        cluster.bodies,
        Math.min(stepFor(world, contacts), stepForClosing(contacts))
      )
      const step = this.findForces(bodiesOf(contacts), contacts, Math.min(next, longestStep))
      if (isNippedInStep(world, contacts, step)) world.end('crushed')
      // On a table, a contact that a step finds slack might press again under the exact law.
      const kept =
        cluster.collapsing || table ? contacts : contacts.filter((contact) => this.isStillNeeded(contact))
      for (const group of connected(kept)) this.startIsland(bodiesOf(group), group, step)
    }
    for (const piston of cluster.pistons) if (!piston.island) piston.letGo()
    for (const body of cluster.bodies) {
      if (body.island) continue
      if (!table) world.letGo(body)
      else if (body.reach === 0 || Math.abs(body.spin) <= this.noiseOfSpin(body)) startPhase(world, body)
      else this.startIsland([body], [], this.findForces([body], [], stepOnTable(world, body)))
    }
  }

  private noiseOfSpin({ reach }: Body): number {
    return TABLE_NOISE * Math.sqrt(this.world.scene.table!.gravity / reach)
  }

  private startIsland(bodies: Body[], contacts: Contact[], step: number): void {
    const { world } = this
    for (const { ball, other, force, drag } of contacts) world.lasting.add(ball, other, force, drag)
    const island =
      startSteadyIsland(world, bodies, contacts, step) ??
      world.startIsland('step', ballsOf(bodies), bodies, step, sumForces(world, bodies, contacts, step))
    world.lendPistons(island, pistonsOf(contacts))
    const loaded = contacts.filter(({ force }) => force > 0)
    island.elastic = !isInelastic(loaded) && !isRough(loaded)
  }

  private remeasure(contact: Contact): Separation {
    this.world.finder.measure(this.probe.copy(contact), this.world.clock.now)
    return this.probe
  }

  /** Returns the step, which it shortens if the forces would set a group turning too fast for it, or be too false. */
  private findForces(bodies: readonly Body[], contacts: Contact[], longest: number): number {
    const { world } = this
    let [keepsGaps, lastSwing, lastStep] = [false, -Infinity, longest]
    for (let step = longest, tries = 1; ; tries++) {
      this.solver.findForces(bodies, contacts, step, keepsGaps)
      if (step === Infinity || tries === MAX_TRIES) return step
      const { net, swing, worst } = falseWorkOf(sumForces(world, bodies, contacts, step), step)
      const most = allowedFalseWork(world, bodies, step)
      // Forces along chords do false work as the square of the step, and those on a hop in proportion to it.
      let share = worst > most ? Math.max(tries === 1 ? Math.sqrt(most / worst) : most / worst, 1 / 4) : 1
      const turning = stepForTurning(bodies)
      if (share === 1 && step <= turning) return step

      // No shorter step mends what comes of closing a gap, or of turning a contact back.
      keepsGaps ||= Math.abs(net) > most / 2
      if (-swing > Math.max(most / 2, -lastSwing * Math.sqrt(step / lastStep))) {
        this.stops.turnBack(contacts, step, keepsGaps)
        share = 1 / 4
      }
      ;[lastSwing, lastStep] = [swing, step]
      step = 0.8 * Math.min(share * step, turning)
    }
  }

  /** Exact events take over all the contacts that they can. */
  private isStillNeeded(contact: Contact): boolean {
    if (contact.force > 0) return true
    const { pressing, touching, approaching } = this.remeasure(contact)
    return pressing || (touching && approaching)
  }
}
