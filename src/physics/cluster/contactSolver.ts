import { square } from '../elementary'
import type { RowSolver } from '../rows/rowSolver'
import { NOISE } from '../tolerances'
import { bodiesOf, fastestClosing, pistonsOf } from './cluster'
import type { Contact } from './contact'

/** What a solve came to. */
export interface Solution {
  /** The kinetic energy of the change that the impulses make. */
  readonly energy: number
  /** The lowest of the contacts' biases, once that change is added. */
  readonly worst: number
}

/** Finds the least impulses whose effect, added to each contact's `bias`, leaves none below 0. */
export class ContactSolver {
  /** Truly private, so that checkpoints leave it out. */
  readonly #solver: RowSolver

  constructor(solver: RowSolver) {
    this.#solver = solver
  }

  /** Starts from each contact's `impulse` and leaves the solution there, without applying it. */
  solve(contacts: readonly Contact[], tolerance: number): Solution {
    const isLinked = contacts.some(({ link }) => link >= 0)
    if (isLinked) contacts = contacts.toSorted((a, b) => +a.isRod - +b.isRod)
    else if (contacts.length === 1 && contacts[0].a !== contacts[0].b) return solveOne(contacts[0])
    const solver = this.#solver
    const { rows } = solver
    const bodies = bodiesOf(contacts)
    const pistons = pistonsOf(contacts)
    rows.reset(bodies.length + pistons.length, contacts.length)
    for (const piston of pistons) piston.slot = rows.addPlace(Math.sqrt(piston.inverseMass), 0, 0)
    for (const body of bodies) body.slot = rows.addBody(body.mass, body.reach > 0 ? body.inverseInertia : 0)
    contacts.forEach(({ a, b, nx, ny, leverA, leverB, bias, impulse, piston }, row) => {
      rows.set(row, a.slot, b ? b.slot : -1, nx, ny, leverA, leverB)
      if (piston) rows.addWall(row, piston.slot, piston.along(nx, ny))
      rows.bias[row] = bias
      rows.impulse[row] = impulse
    })
    if (isLinked) this.solveLinked(contacts)
    else solver.solve(tolerance)
    let worst = Infinity
    contacts.forEach((contact, row) => {
      contact.impulse = rows.impulse[row]
      worst = Math.min(worst, contact.bias + rows.speed(row, solver.change))
    })
    return { energy: solver.energy, worst }
  }

  /** The same, down to the noise of the fastest closing. */
  solveClosely(contacts: readonly Contact[]): void {
    this.solve(contacts, (NOISE / 10) * fastestClosing(contacts))
  }

  /** The rods come last. */
  private solveLinked(contacts: readonly Contact[]): void {
    const { frictions } = this.#solver
    frictions.clear()
    contacts.forEach(({ isRod }, row) => isRod && frictions.add(row, 1, Infinity))
    const speed = contacts.reduce((most, { bias }) => Math.max(most, Math.abs(bias)), 0)
    this.#solver.solveLinked(contacts.length - frictions.count, speed)
  }
}

function solveOne(contact: Contact): Solution {
  const { a, b, nx, ny, leverA, leverB, bias, piston } = contact
  const yielding = piston ? square(piston.along(nx, ny)) * piston.inverseMass : 0
  const travel = (nx * nx + ny * ny) * (a.inverseMass + (b ? b.inverseMass : 0))
  const turning = leverA * leverA * a.inverseInertia + (b ? leverB * leverB * b.inverseInertia : 0)
  contact.impulse = bias < 0 ? -bias / (travel + turning + yielding) : 0
  return { energy: (-bias * contact.impulse) / 2, worst: Math.max(bias, 0) }
}
