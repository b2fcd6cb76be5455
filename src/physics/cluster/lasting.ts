import type { Contact } from './contact'
import { Separation } from '../space/separation'
import { ballsOf, type Body } from '../state/body'
import { lossesOverStep, type Forces } from '../state/island'
import type { World } from '../world'
import { bodiesOf, connected, isInelastic, isRough, pistonsOf, type Cluster } from './cluster'
import type { ContactSolver } from './contactSolver'
import { isNippedInStep } from './crush'
import type { Ending } from './instant'
import { SWING, TABLE_NOISE } from '../tolerances'
import { phaseOf, startPhase } from './onTable'
import type { RoughRows } from './roughRows'
import { startSteadyIsland } from './steady'
import { shortenIfOftenCut, stepFor, stepForClosing, stepForTurning, stepOnTable } from './stepLength'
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
    solver: ContactSolver,
    rough: RoughRows
  ) {
    this.solver = new StepSolver(world, solver, rough)
  }

  /** The contacts for this step. Those that it leaves out are watched by exact events. */
  choose({ bodies, contacts, collapsing }: Cluster, ending: Ending): Contact[] {
    for (const contact of contacts) contact.refresh()
    if (collapsing || ending !== 'resolved') return contacts
    if (this.world.scene.table)
      for (const body of bodies) [body.ax, body.ay] = phaseOf(this.world, body).acceleration
    const slow = contacts.filter(
      (contact) => (contact.touching || contact.lasting) && contact.speed <= contact.restSpeed
    )
    return slow.some((contact) => contact.lasting || this.remeasure(contact).pressing) ? slow : []
  }

  /** Gives every body of a cluster its path from now on, once the rounds of the instant have ended. */
  settle(cluster: Cluster, contacts: Contact[], longestStep: number): void {
    const { world } = this
    const { table } = world.scene
    for (const body of cluster.bodies) for (const ball of body.balls) world.lasting.forget(ball)

    if (contacts.length > 0) {
      this.solver.stopClosing(contacts, stepFor(world, contacts))
      const next = shortenIfOftenCut(
        cluster.bodies,
        Math.min(stepFor(world, contacts), stepForClosing(contacts))
      )
      const step = this.findForces(bodiesOf(contacts), contacts, Math.min(next, longestStep))
      if (isNippedInStep(contacts, step)) world.end('crushed')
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
      world.startIsland('step', ballsOf(bodies), bodies, step, this.sumForces(bodies, contacts, step))
    world.lendPistons(island, pistonsOf(contacts))
    const loaded = contacts.filter(({ force }) => force > 0)
    island.elastic = !isInelastic(loaded) && !isRough(loaded)
  }

  private sumForces(bodies: readonly Body[], contacts: readonly Contact[], step: number): Forces {
    const { gx, gy } = this.world.balls
    let [fixedX, fixedY, power, powerRate, meanDrag, firstDrag] = [0, 0, 0, 0, 0, 0]
    for (const body of bodies) {
      const [own, rate] = body.contactPower(gx, gy)
      power += own
      powerRate += rate
      meanDrag += body.dragPower[0]
      firstDrag += body.dragPower[1]
      // The forces between balls cancel, so what is left of their sum is from what is fixed.
      fixedX += body.mass * (gx - body.ax)
      fixedY += body.mass * (gy - body.ay)
    }
    // The gap of a contact that has lasted is only the error of earlier steps, and closing it undoes that.
    const arriving = contacts.filter(
      ({ touching, lasting, restitution }) => !touching && !lasting && restitution < 1
    )
    const mean = arriving.reduce((sum, { force, gap }) => sum + (force * gap) / step, 0)
    const first = arriving.reduce((sum, { force, speed }) => sum - force * speed, 0)
    const { now } = this.world.clock
    let [wallPower, wallPowerRate] = [0, 0]
    for (const { wall, forceAlongWall } of contacts) {
      if (!wall) continue
      wallPower += forceAlongWall * wall.speedAt(now)
      wallPowerRate += forceAlongWall * wall.meanAcceleration(now, step)
    }
    return {
      fixedX,
      fixedY,
      power,
      powerRate,
      wallPower,
      wallPowerRate,
      ...lossesOverStep([mean, first], [meanDrag, firstDrag], step)
    }
  }

  private remeasure(contact: Contact): Separation {
    this.world.finder.measure(this.probe.copy(contact), this.world.clock.now)
    return this.probe
  }

  /** Returns the step, which it shortens if the forces would set a group turning too fast for it, or be too false. */
  private findForces(bodies: readonly Body[], contacts: Contact[], longest: number): number {
    for (let step = longest, tries = 1; ; tries++) {
      this.solver.findForces(bodies, contacts, step)
      const allowed = Math.min(stepForTurning(bodies), this.stepForSwing(bodies, contacts, step))
      if (step <= allowed || tries === MAX_TRIES) return step
      step = 0.8 * allowed
    }
  }

  /** Forces along chords give energy in one half of a step and take it in the other, as its square. */
  private stepForSwing(bodies: readonly Body[], contacts: readonly Contact[], step: number): number {
    if (step === Infinity) return step
    const { power, lossPower, dragPower, wallPower } = this.sumForces(bodies, contacts, step)
    const swing = (Math.abs(power + lossPower + dragPower - wallPower) * step) / 4
    return swing === 0
      ? Infinity
      : step * Math.max(Math.sqrt((SWING * this.world.ledger.peakKinetic) / swing), 1 / 4)
  }

  /** Exact events take over all the contacts that they can. */
  private isStillNeeded(contact: Contact): boolean {
    if (contact.force > 0) return true
    const { pressing, touching, approaching } = this.remeasure(contact)
    return pressing || (touching && approaching)
  }
}
