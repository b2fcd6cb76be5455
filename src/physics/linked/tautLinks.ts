import { applyImpulses, connected } from '../cluster/cluster'
import type { Contact } from '../cluster/contact'
import type { World } from '../world'
import { isClosed } from './mechanism'

/** The rods of a cluster, and its strings that are at full length. They take part in the impacts of an instant. */
export class TautLinks {
  readonly all: Contact[]

  constructor(
    private readonly world: World,
    links: readonly Contact[]
  ) {
    this.all = links.filter(
      (link) => link.isRod || (world.links.all[link.link].kind === 'string' && isClosed(link))
    )
  }

  /** The rods whose ends are moving apart or together, as they may at the start or after a burst. */
  strained(): Contact[] {
    return this.all.filter((link) => link.isRod && Math.abs(link.refresh().speed) > link.restSpeed)
  }

  /** The strings that are snapping taut. */
  snapping(): Contact[] {
    return this.all.filter((link) => !link.isRod && -link.refresh().speed > link.restSpeed)
  }

  /** Groups some contacts by the bodies that they share, and adds to each group the links that hold those. */
  groupsOf(contacts: readonly Contact[]): Contact[][] {
    if (contacts.length === 0) return []
    if (this.all.length === 0) return connected(contacts)
    const own = new Set(contacts)
    const holding = this.all.filter(
      (link) => !own.has(link) && (link.refresh().speed <= link.restSpeed || link.isRod)
    )
    return connected([...contacts, ...holding]).filter(([first]) => own.has(first))
  }

  /**
   * Lets the links of bodies that have just stuck take what they forbid, as part of that collision.
   * Returns the links with their impulses, and the energy lost.
   */
  holdStuck(group: readonly Contact[], stop: (links: Contact[]) => void): { links: Contact[]; loss: number } {
    const { links, balls, ledger } = this.world
    const renewed = group.flatMap(({ link, ball, other }) => {
      if (link < 0) return []
      const [a, b] = [balls.bodies[ball]!, other < 0 ? undefined : balls.bodies[other]]
      return a === b ? [] : links.contactOf(link, a, b)
    })
    if (renewed.length === 0) return { links: [], loss: 0 }
    stop(renewed)
    return { links: renewed, loss: applyImpulses(renewed, ledger) }
  }
}
