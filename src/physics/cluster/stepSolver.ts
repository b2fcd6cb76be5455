import { pushOut } from '../laws/pushOut'
import type { Body } from '../state/body'
import type { Contact } from './contact'
import { Separation } from '../space/separation'
import type { World } from '../world'
import { bodiesOf, isRough, pistonsOf } from './cluster'
import type { ContactSolver } from './contactSolver'
import type { RoughRows } from './roughRows'
import { isPinched, sinkingOf } from './pinch'

function pushPistons(contacts: readonly Contact[]): void {
  for (const { piston, forceAlongWall } of contacts)
    if (piston) piston.acceleration -= forceAlongWall * piston.inverseMass
}

/** Finds the forces that act through a step of lasting contact. */
export class StepSolver {
  private readonly probe = new Separation()

  constructor(
    private readonly world: World,
    private readonly solver: ContactSolver,
    private readonly rough: RoughRows
  ) {}

  /**
   * Finds the constant forces that leave no gap below zero at the end of the step, and gives the bodies
   * their accelerations. With Λ = force × step, that gap is step / 2 × (bias + AΛ). Closing a gap or opening an
   * overlap is false work, so where that would be too much the forces must keep them as they are.
   */
  findForces(bodies: readonly Body[], contacts: Contact[], step: number, keepsGaps: boolean): void {
    if (step === Infinity) {
      for (const contact of contacts) contact.force = contact.drag = 0
      return
    }
    // A piston at a side is taken to be free, until a solve shows that the side must hold it.
    const pistons = pistonsOf(contacts)
    const pinned = pistons.filter(({ isPinned }) => isPinned)
    for (const piston of pinned) piston.isPinned = false
    for (;;) {
      this.solveForces(bodies, contacts, step, keepsGaps)
      const pressed = pistons.filter(({ pressesOnSide }) => pressesOnSide)
      if (pressed.length === 0) break
      for (const piston of pressed) piston.isPinned = true
    }
    // Or further impulses of this instant could drive one into its side again, without end.
    for (const piston of pinned) piston.isPinned = true
  }

  private solveForces(bodies: readonly Body[], contacts: Contact[], step: number, keepsGaps: boolean): void {
    const { gx, gy } = this.world.balls
    const { now } = this.world.clock
    this.aimAtMidStep(contacts, step)
    const rubs = this.world.scene.table !== undefined || isRough(contacts)
    const solve = (openingOf: (contact: Contact) => number) => {
      for (const contact of contacts) {
        const { b, wall, nx, ny } = contact
        const drive = wall ? wall.along(nx, ny) * wall.meanAcceleration(now, step) : 0
        const fall = b ? 0 : (nx * gx + ny * gy - drive) * step
        contact.bias =
          (2 * (contact.closable(keepsGaps) - openingOf(contact))) / step + 2 * contact.speed + fall
        contact.impulse = contact.force * step
      }
      if (rubs) this.rough.findForces(bodies, contacts, step)
      else this.solver.solveClosely(contacts)
    }
    solve(({ gap, size, fallSpeed, relativeSpeed }) =>
      keepsGaps ? 0 : pushOut(gap, size, fallSpeed + relativeSpeed, step)
    )
    if (isPinched(contacts)) solve((contact) => -sinkingOf(contact))
    if (!rubs) {
      for (const body of bodies) body.dragPower = [0, 0]
      for (const contact of contacts) {
        contact.force = contact.impulse / step
        contact.applyForce()
      }
    }
    pushPistons(contacts)
  }

  /**
   * Turns the contacts to the normals and arms that they will have half-way between the ends of the step.
   * A force along that normal does no work while the gap stays closed, as a chord is square to its middle
   * radius. Leaves the bodies and pistons in free fall.
   */
  private aimAtMidStep(contacts: Contact[], step: number): void {
    const { clock, finder, balls } = this.world
    const bodies = bodiesOf(contacts)
    const pistons = pistonsOf(contacts)
    const letFall = () => {
      for (const body of bodies) [body.ax, body.ay, body.spinRate] = [balls.gx, balls.gy, 0]
      for (const piston of pistons) piston.acceleration = piston.fall
    }
    // The finder reads paths from the bodies, so they are lent the one that leads there. Half-way between the
    // ends is vt + at² for t = step / 2, which is a flight at 2a. The last step's forces give a, except
    // where they belong to a far shorter step.
    letFall()
    for (const contact of contacts) contact.applyForce(contact.drag)
    pushPistons(contacts)
    const gentle = ({ ax, ay, spinRate, reach, smallestRadius }: Body) =>
      (Math.abs(ax) + Math.abs(ay) + Math.abs(spinRate) * reach) * step * step < smallestRadius
    const keepsUp = ({ piston, size }: Contact) =>
      !piston || Math.abs(piston.acceleration) * step * step < size
    const factor = bodies.every(gentle) && contacts.every(keepsUp) ? 2 : 0
    for (const body of bodies) {
      body.ax *= factor
      body.ay *= factor
      body.spinRate *= factor
    }
    for (const piston of pistons) piston.acceleration *= factor
    for (const contact of contacts) {
      finder.measure(this.probe.copy(contact), clock.now + step / 2)
      contact.nx = this.probe.nx
      contact.ny = this.probe.ny
      contact.tx = this.probe.tx
      contact.ty = this.world.scene.track ? 0 : contact.nx
      contact.setArms(balls.arms, step / 2)
      contact.refresh()
    }
    letFall()
  }
}
