import {
  FINE_TURN,
  NOISE,
  PILE_CALM,
  PILE_ERROR,
  PILE_STRIDE,
  PILE_TURN,
  PUSH_OUT,
  SLOP,
  STEP
} from '../tolerances'
import type { Contact } from '../world/contact'
import { Separation } from '../world/separation'
import type { World } from '../world/world'
import { ballsOf, bodiesOf, connected, type Cluster } from './cluster'
import type { ImpulseSolver } from './impulseSolver'
import type { Ending } from './instant'
import { startIsland, turningTime } from './islands'
import { startSteadyIsland, timeAlongside } from './steady'

/**
 * Carries contacts on where impacts cannot: a ball on a floor, a pile, a collapsed row. Each step first
 * stops what still closes, and then finds the constant forces that leave no gap below zero at its end.
 * Bodies under such forces form islands; all others go back to exact events.
 */
export class LastingContact {
  private readonly probe = new Separation()

  constructor(
    private readonly world: World,
    private readonly solver: ImpulseSolver
  ) {}

  /** Gives every body of a cluster its path from now on, once the rounds of the instant have ended. */
  settle(cluster: Cluster, ending: Ending): void {
    const { world } = this
    const contacts = this.choose(cluster, ending)
    for (const body of cluster.bodies) for (const ball of body.balls) world.balls.lasting[ball] = undefined

    if (contacts.length > 0) {
      let step = stepFor(world, contacts, cluster.pile)
      this.stopClosing(contacts, step, cluster.pile, ending === 'jammed')
      step = stepFor(world, contacts, cluster.pile, cluster.pile ? step : Infinity)
      this.findForces(contacts, step, cluster.pile)
      for (const group of connected(this.stillNeeded(contacts, cluster.pile))) {
        const bodies = bodiesOf(group)
        if (!startSteadyIsland(world, bodies, group, step, cluster.pile))
          startIsland(world, bodies, group, step)
      }
    }
    for (const body of cluster.bodies) {
      if (body.island) continue
      if (body.inertia > 0) startIsland(world, [body], [], Infinity)
      else world.balls.release(body)
    }
  }

  /** The contacts for this step: none if no force is needed, and never those that part at speed. */
  private choose({ contacts, pile }: Cluster, ending: Ending): Contact[] {
    for (const contact of contacts) contact.refresh()
    if (pile || ending !== 'resolved') return contacts
    const slow = contacts.filter((contact) => contact.speed <= contact.restSpeed)
    return slow.some((contact) => contact.lasting || this.remeasure(contact).pressing) ? slow : []
  }

  private remeasure(contact: Contact): Separation {
    this.world.gauge.measure(this.probe.copy(contact), this.world.clock.now)
    return this.probe
  }

  /** Slows each contact to the speed from which a constant force can bring it to rest as it closes. */
  private stopClosing(contacts: Contact[], step: number, pile: boolean, jammed: boolean): void {
    const { ledger, recorder } = this.world
    for (const contact of contacts) {
      contact.bias = contact.speed + (2 * openGap(contact)) / step
      contact.impulse = 0
    }
    if (contacts.every(({ bias }) => bias >= 0)) return
    this.solve(contacts, step, pile)
    const loaded = contacts.filter(({ impulse }) => impulse > 0)
    const balls = jammed ? ballsOf(bodiesOf(contacts.filter(({ round }) => round > 0))) : []
    const opening = jammed && recorder.listener ? recorder.open(ballsOf(bodiesOf(contacts))) : undefined

    let [work, inelasticWork] = [0, 0]
    for (const contact of loaded) {
      const { impulse, nx, ny, speed } = contact
      work -= impulse * speed
      if (contact.restitution < 1) inelasticWork -= impulse * speed
      if (!contact.b) ledger.giveToFixed(-impulse * nx, -impulse * ny)
      contact.applyImpulse()
    }
    // An elastic contact should have lost nothing, so its share of the loss is the solver's error.
    const loss = Math.max(0, work - 0.5 * this.solver.stiffness)
    const dissipated = jammed ? loss : work > 0 ? loss * Math.min(Math.max(inelasticWork / work, 0), 1) : 0
    ledger.dissipate(dissipated)
    ledger.addError(dissipated - loss, 0, 0)
    for (const contact of contacts) contact.refresh()

    if (!jammed) return
    recorder.jam ??= { time: recorder.time, balls: balls.toSorted((a, b) => a - b) }
    recorder.close(opening, loaded, { kind: 'jam', exact: true, restitution: 0, dissipated, released: 0 })
  }

  /** With Λ = force × step, a gap at the end of the step is step / 2 × (bias + AΛ). */
  private findForces(contacts: Contact[], step: number, pile: boolean): void {
    if (step === Infinity) {
      for (const contact of contacts) contact.force = 0
      return
    }
    const { gx, gy } = this.world.balls
    for (const contact of contacts) {
      this.aimAtMidStep(contact, step)
      const overlap = Math.max(0, -contact.gap - SLOP * contact.size)
      const room = openGap(contact) - PUSH_OUT * overlap
      const fall = contact.b ? 0 : (contact.nx * gx + contact.ny * gy) * step
      contact.bias = (2 * room) / step + 2 * contact.speed + fall
      contact.impulse = contact.force * step
    }
    this.solve(contacts, step, pile)
    for (const contact of contacts) {
      contact.force = contact.impulse / step
      contact.applyForce()
    }
  }

  /**
   * Turns a contact to the normal and arms that it will have half-way through the step. A force along
   * that normal does no work while the gap stays closed, as a chord is square to its middle radius.
   */
  private aimAtMidStep(contact: Contact, step: number): void {
    const { a, b, armAX, armAY, armBX, armBY } = contact
    const { clock, gauge, balls } = this.world
    const half = step / 2
    // Free fall would take a supported ball into its support, so the look ahead leaves gravity out.
    a.ax = a.ay = 0
    if (b) b.ax = b.ay = 0
    gauge.measure(this.probe.copy(contact), clock.now + half)
    ;[a.ax, a.ay] = [balls.gx, balls.gy]
    if (b) [b.ax, b.ay] = [balls.gx, balls.gy]
    contact.nx = this.probe.nx
    contact.ny = this.probe.ny
    contact.armAX -= a.spin * half * armAY
    contact.armAY += a.spin * half * armAX
    contact.armBX -= b ? b.spin * half * armBY : 0
    contact.armBY += b ? b.spin * half * armBX : 0
    contact.refresh()
  }

  private solve(contacts: Contact[], step: number, pile: boolean): void {
    let [scale, size] = [0, Infinity]
    for (const contact of contacts) {
      scale = Math.max(scale, -contact.bias)
      size = Math.min(size, contact.size)
    }
    // A pile's error must neither move a ball by more than the slop in a step, nor keep it from calming.
    const allowed = Math.min(
      Math.max(PILE_ERROR * scale, ((PILE_CALM / 4) * STEP * size) / step),
      (SLOP * size) / step
    )
    this.solver.solve(contacts, pile ? allowed : (NOISE / 10) * scale)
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

const openGap = (contact: Contact): number => (contact.touching ? 0 : contact.gap)

/** The longest step over which these contacts keep nearly the same normals. */
export function stepFor(
  world: World,
  contacts: readonly Contact[],
  pile: boolean,
  longest = Infinity
): number {
  const turn = pile ? PILE_TURN : FINE_TURN
  let step = longest
  for (const contact of contacts) {
    const { a, b, size, curvature, relativeSpeed, fallSpeed } = contact
    if (fallSpeed > 0) step = Math.min(step, (STEP * size) / fallSpeed)
    if (pile) step = Math.min(step, (PILE_STRIDE * size) / Math.abs(contact.speed))
    if (curvature > 0) step = Math.min(step, (turn * Math.sqrt((2 * size) / curvature)) / relativeSpeed)
    else if (step * relativeSpeed > turn * size) {
      step = Math.min(step, Math.max(timeAlongside(world, contact), (turn * size) / relativeSpeed))
    }
    step = Math.min(step, turningTime(a), b ? turningTime(b) : Infinity)
    if (!pile && a.inertia > 0) step = Math.min(step, turn / Math.abs(a.spin))
    if (!pile && b && b.inertia > 0) step = Math.min(step, turn / Math.abs(b.spin))
  }
  return step
}
