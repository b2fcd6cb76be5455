import { bodiesOf, connected, type Cluster } from '../cluster/cluster'
import type { Contact } from '../cluster/contact'
import type { ContactSolver } from '../cluster/contactSolver'
import { RowSolver } from '../rows/rowSolver'
import { NO_FORCES } from '../state/island'
import type { World } from '../world'
import { isClosed } from './mechanism'
import { Stepper } from './stepper'
import { TautLinks } from './tautLinks'

/** However firmly links or a track hold a ball, a soft contact is damped for no more than this many times its mass. */
const MOST_HELD = 1e4

/** Carries on the bodies of a cluster that are linked or in soft contact, with all that presses on them. */
export class Linked {
  /** Truly private, so that checkpoints leave it out. It holds nothing from one step to the next. */
  readonly #stepper: Stepper

  constructor(
    private readonly world: World,
    private readonly solver: ContactSolver
  ) {
    this.#stepper = new Stepper(world, new RowSolver(world.clock))
  }

  /** Starts their steps, once the rounds of the instant have ended. Returns the rest of the cluster. */
  settle(cluster: Cluster, isCollapsing: boolean, wasHit: boolean): Cluster {
    const { world } = this
    const { stiffness } = world.scene
    for (const contact of [...cluster.links, ...cluster.contacts]) contact.refresh()
    const pressing = cluster.contacts.filter((contact) =>
      stiffness && contact.gap < -contact.rounding
        ? true
        : (isCollapsing && !stiffness) || (isClosed(contact) && contact.speed <= contact.restSpeed)
    )
    if (stiffness) {
      world.touches.part(cluster.bodies, pressing)
      for (const contact of pressing)
        if (!world.touches.find(contact)) world.touches.add(contact, this.massFelt(contact, cluster))
    }
    const all = [...cluster.links, ...pressing]
    const groups = (all.length > 0 ? connected(all) : []).filter((group) => stiffness || group[0].link >= 0)
    const assemblies = groups.map((contacts) => {
      const bodies = bodiesOf(contacts)
      return { bodies, contacts, pace: bodies.reduce((most, { pace }) => Math.max(most, pace), 0) }
    })
    for (const { bodies } of assemblies)
      for (const body of bodies) for (const ball of body.balls) world.lasting.forget(ball)
    for (const assembly of assemblies) this.#stepper.start(assembly, wasHit, isCollapsing)

    const bodies = cluster.bodies.filter(({ island }) => !island)
    const contacts = stiffness ? [] : cluster.contacts.filter(({ a, b }) => !a.island && !b?.island)
    return { ...cluster, bodies, contacts, links: [] }
  }

  /** The impulse that opens a contact at 1 m/s, with the rods and taut strings taking part. */
  private massFelt(contact: Contact, cluster: Cluster): number {
    if (contact.restitution === 1) return 0
    const solve = (group: Contact[]) => {
      for (const each of group) [each.bias, each.impulse] = [each === contact ? -1 : 0, 0]
      this.solver.solve(group, 0)
      return contact.impulse
    }
    const most = MOST_HELD * Math.min(contact.a.mass, contact.b?.mass ?? Infinity)
    const free = Math.min(solve([contact]), most)
    const [group] = new TautLinks(this.world, cluster.links).groupsOf([contact])
    return group.length > 1 ? Math.min(Math.max(solve(group), free), most) : free
  }
}

/** Gives each linked ball a step of no length, so that it is resolved as the run begins. */
export function setOffLinked(world: World): void {
  for (const { from, to } of world.links.all) {
    for (const ball of typeof to === 'number' ? [from, to] : [from]) {
      const body = world.bodyOf(ball)
      if (body.island) body.island.end = 0
      else world.startIsland('step', body.balls, [body], 0, NO_FORCES)
    }
  }
}
