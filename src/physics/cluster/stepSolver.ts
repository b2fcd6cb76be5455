import { NOISE } from '../tolerances'
import { pushOut } from '../laws/pushOut'
import type { Body } from '../state/body'
import type { Contact } from './contact'
import { Separation } from '../space/separation'
import type { World } from '../world'
import { applyImpulses, bodiesOf, connected, isInelastic, isRough, pistonsOf } from './cluster'
import type { ContactSolver } from './contactSolver'
import type { RoughRows } from './roughRows'
import { isPinched, letGrazesBy, sinkingOf } from './pinch'

const openGap = (contact: Contact): number => (contact.touching ? 0 : contact.gap)

/** The two halves of a step of lasting contact: impulses at its start, and forces through it. */
export class StepSolver {
  private readonly probe = new Separation()

  constructor(
    private readonly world: World,
    private readonly solver: ContactSolver,
    private readonly rough: RoughRows
  ) {}

  /**
   * Slows each contact to the speed from which a constant force can bring it to rest as it closes.
   * Books the energy that this takes.
   */
  stopClosing(contacts: Contact[], step: number): void {
    const { ledger } = this.world
    for (const contact of contacts) {
      contact.bias = contact.speed + (2 * openGap(contact)) / step
      // A force turns an elastic contact back, and so does no work.
      const bounces = contact.restitution === 1 && -contact.speed > contact.restSpeed
      if (bounces || (contact.touching && !contact.approaching)) contact.bias = Math.max(contact.bias, 0)
      contact.impulse = 0
    }
    if (contacts.every(({ bias }) => bias >= 0)) return
    const solve = () => this.solve(contacts)
    solve()
    letGrazesBy(contacts, solve)

    for (const group of connected(contacts.filter(({ impulse }) => impulse > 0))) {
      // Endless rounds with any loss in them do end in a stop. Elastic ones should lose nothing.
      const stops = isInelastic(group)
      const loss = applyImpulses(group, ledger)
      if (stops && loss > 0) ledger.dissipate(loss)
      else ledger.addError(-loss, 0, 0)
      this.rough.rub(bodiesOf(group), group, 0)
    }
    for (const contact of contacts) contact.refresh()
  }

  /**
   * Finds the constant forces that leave no gap below zero at the end of the step, and gives the bodies
   * their accelerations. With Λ = force × step, that gap is step / 2 × (bias + AΛ).
   */
  findForces(bodies: readonly Body[], contacts: Contact[], step: number): void {
    if (step === Infinity) {
      for (const contact of contacts) contact.force = contact.drag = 0
      return
    }
    // A piston at a side is taken to be free, until a solve shows that the side must hold it.
    const pistons = pistonsOf(contacts)
    for (const piston of pistons) piston.isPinned = false
    for (;;) {
      for (const piston of pistons) piston.acceleration = piston.fall
      this.solveForces(bodies, contacts, step)
      const pressed = pistons.filter(({ pressesOnSide }) => pressesOnSide)
      if (pressed.length === 0) return
      for (const piston of pressed) piston.isPinned = true
    }
  }

  private solveForces(bodies: readonly Body[], contacts: Contact[], step: number): void {
    const { gx, gy } = this.world.balls
    const { now } = this.world.clock
    this.aimAtMidStep(contacts, step)
    const rubs = this.world.scene.table !== undefined || isRough(contacts)
    const solve = (openingOf: (contact: Contact) => number) => {
      for (const contact of contacts) {
        const { b, wall, nx, ny } = contact
        const drive = wall ? wall.along(nx, ny) * wall.meanAcceleration(now, step) : 0
        const fall = b ? 0 : (nx * gx + ny * gy - drive) * step
        contact.bias = (2 * (openGap(contact) - openingOf(contact))) / step + 2 * contact.speed + fall
        contact.impulse = contact.force * step
      }
      if (rubs) this.rough.findForces(bodies, contacts, step)
      else this.solve(contacts)
    }
    solve(({ gap, size, fallSpeed, relativeSpeed }) => pushOut(gap, size, fallSpeed + relativeSpeed, step))
    if (isPinched(contacts)) solve((contact) => -sinkingOf(contact))
    if (!rubs) {
      for (const body of bodies) body.dragPower = [0, 0]
      for (const contact of contacts) {
        contact.force = contact.impulse / step
        contact.applyForce()
      }
    }
    for (const contact of contacts)
      if (contact.piston) contact.piston.acceleration -= contact.forceAlongWall * contact.piston.inverseMass
  }

  /**
   * Turns the contacts to the normals and arms that they will have half-way between the ends of the step.
   * A force along that normal does no work while the gap stays closed, as a chord is square to its middle
   * radius. Leaves the bodies in free fall.
   */
  private aimAtMidStep(contacts: Contact[], step: number): void {
    const { clock, finder, balls } = this.world
    const bodies = bodiesOf(contacts)
    const setAccelerations = (keep: number, x: number, y: number) => {
      for (const body of bodies) {
        body.ax = keep * body.ax + x
        body.ay = keep * body.ay + y
        body.spinRate *= keep
      }
    }
    // The finder reads paths from the bodies, so they are lent the one that leads there. Half-way between the
    // ends is vt + at² for t = step / 2, which is a flight at 2a. The last step's forces give a, except
    // where they belong to a far shorter step.
    setAccelerations(0, balls.gx, balls.gy)
    for (const contact of contacts) contact.applyForce(contact.drag)
    const gentle = ({ ax, ay, spinRate, reach, smallestRadius }: Body) =>
      (Math.abs(ax) + Math.abs(ay) + Math.abs(spinRate) * reach) * step * step < smallestRadius
    setAccelerations(bodies.every(gentle) ? 2 : 0, 0, 0)
    for (const contact of contacts) {
      finder.measure(this.probe.copy(contact), clock.now + step / 2)
      contact.nx = this.probe.nx
      contact.ny = this.probe.ny
      contact.tx = this.probe.tx
      contact.ty = this.world.scene.track ? 0 : contact.nx
      contact.setArms(balls.arms, step / 2)
      contact.refresh()
    }
    setAccelerations(0, balls.gx, balls.gy)
  }

  private solve(contacts: Contact[]): void {
    const closing = contacts.reduce((most, { bias }) => Math.max(most, -bias), 0)
    this.solver.solve(contacts, (NOISE / 10) * closing)
  }
}
