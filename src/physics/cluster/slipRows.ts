import { slipOnTable } from '../laws/table'
import type { RowSolver } from '../rows/rowSolver'
import type { Body } from '../state/body'
import { magnitude } from '../vector'
import type { World } from '../world'
import type { Contact } from './contact'

/** From a body's place, that of its roll about x and y and its vertical velocity. Only on a table, with spin. */
export const UPRIGHT = 4

/** Gives a solver the rows in which friction acts. Their bodies must have their places in it. */
export class SlipRows {
  /** Whether balls roll, so that a slip has a vertical part. */
  readonly rolls: boolean

  constructor(
    private readonly world: World,
    private readonly solver: RowSolver
  ) {
    this.rolls = world.scene.table !== undefined && world.spins.isOn
  }

  /** Returns its first row. The point of contact is r from a ball's centre, against the normal. */
  addContact(contact: Contact, limit: number, pressedBy: number): number {
    const { a, b, tx, ty, nx, piston } = contact
    const { rows, frictions } = this.solver
    const { balls } = this.world
    // Two balls rub at one point, half-way across any gap, so that angular momentum is kept.
    const radiusA = balls.radius(contact.ball) + (b ? contact.gap / 2 : 0)
    const radiusB = b ? balls.radius(contact.other) + contact.gap / 2 : 0
    const row = rows.append()
    const leverA = contact.armAX * ty - contact.armAY * tx - radiusA
    const leverB = contact.armBX * ty - contact.armBY * tx + radiusB
    rows.set(row, a.slot, b ? b.slot : -1, tx, ty, leverA, leverB)
    if (piston) rows.addWall(row, piston.slot, piston.along(tx, ty))
    frictions.add(row, this.rolls ? 2 : 1, limit, pressedBy)
    if (!this.rolls) return row
    // A roll ω lifts the point at ρ from the centre by ωx ρy − ωy ρx.
    const second = (b ?? a).slot + UPRIGHT
    const other = b ? ([radiusB * tx, radiusB * nx, -1] as const) : undefined
    rows.setTerms(rows.append(), a.slot + UPRIGHT, [radiusA * tx, radiusA * nx, 1], second, other)
    return row
  }

  addTable(body: Body, step: number): void {
    const { rows, frictions } = this.solver
    const { balls, scene } = this.world
    const { gravity, friction, rollingFriction, spinDecay } = scene.table!
    const { slot, vx, vy, rollX, rollY, smallestRadius: radius } = body
    const across = scene.track ? 0 : 1
    for (const ball of body.balls) {
      const [armX, armY] = body.reach > 0 ? balls.arms.subarray(2 * ball) : [0, 0]
      frictions.add(rows.count, 2, friction * scene.balls.mass[ball] * gravity * step)
      rows.setTerms(
        rows.append(),
        slot,
        [1, 0, -armY],
        slot + UPRIGHT,
        this.rolls ? [0, -radius, 0] : undefined
      )
      rows.setTerms(
        rows.append(),
        slot,
        [0, across, across * armX],
        slot + UPRIGHT,
        this.rolls ? [radius, 0, 0] : undefined
      )
    }
    if (!this.rolls) return
    frictions.add(rows.count, 1, body.inertia * spinDecay * step)
    rows.setTerms(rows.append(), slot, [0, 0, 1])
    const slip = slipOnTable({ velocity: [vx, vy], roll: [rollX, rollY], radius })
    if (magnitude(slip) > friction * gravity * step) return
    // As a torque, so that it needs no friction at the lowest point. It slows a rolling mass m + I/r².
    const rollingMass = body.mass + body.inertia / (radius * radius)
    frictions.add(rows.count, 2, rollingFriction * rollingMass * gravity * step)
    rows.setTerms(rows.append(), slot + UPRIGHT, [0, radius, 0])
    rows.setTerms(rows.append(), slot + UPRIGHT, [-radius, 0, 0])
  }
}
