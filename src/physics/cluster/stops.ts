import { ballsOf } from '../state/body'
import type { World } from '../world'
import { applyImpulses, bodiesOf, connected, fastestClosing, isInelastic, isRough, loadedOf } from './cluster'
import type { Contact } from './contact'
import type { ContactSolver } from './contactSolver'
import { isWedged, letGrazesBy } from './pinch'
import type { RoughRows } from './roughRows'

/** Asks for the speed from which a constant force can bring a contact to rest as it closes. */
function askToArrive(contact: Contact, step: number, keepsGaps: boolean): void {
  contact.bias = contact.speed + (2 * contact.closable(keepsGaps)) / step
  contact.impulse = 0
}

/** The impulses at the start of a step of lasting contact. They stand for rounds of impacts that would never end. */
export class Stops {
  constructor(
    private readonly world: World,
    private readonly solver: ContactSolver,
    private readonly rough: RoughRows
  ) {}

  /** Slows what still closes, and books the energy that this takes. */
  stopClosing(contacts: Contact[], step: number): void {
    for (const contact of contacts) {
      askToArrive(contact, step, false)
      // A force turns an elastic contact back, and so does no work.
      const bounces = contact.restitution === 1 && this.isTooFastToStop(contact)
      if (bounces || (contact.touching && !contact.approaching)) contact.bias = Math.max(contact.bias, 0)
    }
    if (fastestClosing(contacts) === 0) return
    const solve = () => this.solver.solveClosely(contacts)
    solve()
    letGrazesBy(contacts, solve)

    for (const group of connected(contacts)) {
      if (isRough(loadedOf(group))) this.book(this.rough.stop(group), isInelastic(loadedOf(group)))
      else for (const part of connected(loadedOf(group))) this.apply(part, isInelastic(part))
    }
    for (const contact of contacts) contact.refresh()
  }

  /** Among light balls, a heavy one can hold much of the energy at a speed that counts as rest. */
  private isTooFastToStop({ a, b = a, speed, restSpeed }: Contact): boolean {
    const energy = 0.5 * Math.min(a.mass, b.mass) * speed * speed
    return -speed > restSpeed || (speed < 0 && energy > this.world.ledger.allowedFalseWork())
  }

  /**
   * A force that turns a contact back holds the energy of its closing for half of the step, however short. So where
   * that is much, impulses do it, along the normals of the step that was just tried. Those also show a wedge that
   * closes only as its bodies turn, such as a group astride a wall.
   */
  turnBack(contacts: Contact[], step: number, keepsGaps: boolean): void {
    for (const contact of contacts) askToArrive(contact, step, keepsGaps)
    for (const group of connected(contacts)) {
      if (fastestClosing(group) === 0) continue
      this.solver.solveClosely(group)
      const loaded = loadedOf(group)
      if (isRough(loaded)) this.book(this.rough.stop(group), true)
      else if (isInelastic(loaded)) this.apply(loaded, true)
      else this.reflect(loaded)
      for (const contact of group) {
        contact.refresh()
        contact.force = contact.drag = 0
      }
    }
  }

  /** With a bias of twice the speed, impulses do no work. A wedge would close again at once, and is a jam. */
  private reflect(elastic: readonly Contact[]): void {
    const { events } = this.world
    const jams = isWedged(this.solver, elastic, () => true)
    for (const contact of elastic) [contact.bias, contact.impulse] = [(jams ? 1 : 2) * contact.speed, 0]
    this.solver.solveClosely(elastic)
    this.apply(elastic, jams)
    if (jams) events.jam ??= { time: events.time, balls: ballsOf(bodiesOf(elastic)).sort((a, b) => a - b) }
  }

  private apply(loaded: readonly Contact[], stops: boolean): void {
    this.book(applyImpulses(loaded, this.world.ledger), stops)
  }

  /** Endless rounds with any loss in them do end in a stop. Elastic ones should lose nothing. */
  private book(loss: number, stops: boolean): void {
    if (stops && loss > 0) this.world.ledger.dissipate(loss)
    else this.world.ledger.addError(-loss, 0, 0)
  }
}
