import type { RowSolver } from '../rows/rowSolver'
import type { Body } from '../state/body'
import { NOISE } from '../tolerances'
import type { World } from '../world'
import { applyImpulses, bodiesOf, pistonsOf } from './cluster'
import type { Contact } from './contact'
import { SlipRows, UPRIGHT } from './slipRows'

/** A moving wall's own speed along a contact's tangent. */
const wallSlip = ({ wall, tx, ty }: Contact, time: number): number =>
  wall ? wall.speedAt(time) * wall.along(tx, ty) : 0

const kineticOf = (bodies: readonly Body[]): number => bodies.reduce((sum, body) => sum + body.kinetic, 0)

/** Finds and applies what friction does among a few bodies: in an impact, and through a step. */
export class RoughRows {
  /** Truly private, so that checkpoints leave it out. */
  readonly #solver: RowSolver
  readonly #slips: SlipRows

  constructor(
    private readonly world: World,
    solver: RowSolver
  ) {
    this.#solver = solver
    this.#slips = new SlipRows(world, solver)
  }

  /**
   * Walton's second impulse, for contacts that have just taken their `impulse`. It is 1 + β times the least
   * that would stop them all slipping, where friction allows. Links among them hold meanwhile. Books the
   * energy that it takes, and returns that.
   */
  rub(bodies: readonly Body[], contacts: readonly Contact[], grip: number): number {
    const rough = contacts.filter(({ friction, impulse }) => friction * impulse > 0)
    if (rough.length === 0) return 0
    const solver = this.#solver
    const { rows } = solver
    const links = contacts.filter(({ link }) => link >= 0).sort((a, b) => +a.isRod - +b.isRod)
    const velocities = this.load(bodies, rough, 2 * rough.length + links.length, true)
    for (const { a, b, nx, ny, leverA, leverB, isRod } of links) {
      if (isRod) solver.frictions.add(rows.count, 1, Infinity)
      rows.set(rows.append(), a.slot, b ? b.slot : -1, nx, ny, leverA, leverB)
    }
    const strings = links.length - solver.frictions.count
    const firsts = rough.map((contact) =>
      this.#slips.addContact(contact, (contact.friction * contact.impulse) / (1 + grip), -1)
    )
    let fastest = 0
    for (let row = 0; row < rows.count; row++) rows.bias[row] = rows.speed(row, velocities)
    const { clock, ledger } = this.world
    firsts.forEach((row, k) => (rows.bias[row] -= wallSlip(rough[k], clock.now)))
    for (let row = 0; row < rows.count; row++) fastest = Math.max(fastest, Math.abs(rows.bias[row]))
    if (links.length > 0) solver.solveLinked(strings, fastest)
    else solver.solveSlips((NOISE / 100) * fastest)
    links.forEach((link, row) => {
      const impulse = (1 + grip) * rows.impulse[row]
      link.impulse += impulse
      if (!link.b) ledger.giveToFixed(-impulse * link.nx, -impulse * link.ny)
    })

    const before = kineticOf(bodies)
    const loss = this.applySlips(bodies, rough, firsts, 1 + grip)
    // A perfect grip loses nothing, but for rounding either way.
    if (loss <= NOISE * before) return 0
    ledger.rub(loss)
    return loss
  }

  /**
   * Finds the `impulse` of each contact again, together with its friction, which would otherwise set a wedge
   * closing again. Applies both, books what friction takes, and returns the rest of the energy lost.
   */
  stop(contacts: readonly Contact[]): number {
    const solver = this.#solver
    const { rows } = solver
    const { clock, ledger } = this.world
    const bodies = bodiesOf(contacts)
    const rough = contacts.filter(({ friction }) => friction > 0)
    const velocities = this.load(bodies, contacts, 3 * contacts.length, true)
    const firsts = this.addContacts(contacts).filter((row) => row >= 0)
    for (let row = contacts.length; row < rows.count; row++) rows.bias[row] = rows.speed(row, velocities)
    firsts.forEach((row, k) => (rows.bias[row] -= wallSlip(rough[k], clock.now)))
    const smooth = contacts.map(({ impulse }) => impulse)
    this.solve(contacts)

    let [taken, rubbed] = [0, 0]
    for (let row = 0; row < rows.count; row++) {
      const change = rows.speed(row, solver.change)
      if (row < contacts.length) taken -= rows.impulse[row] * (contacts[row].speed + change / 2)
      else rubbed -= rows.impulse[row] * (rows.bias[row] + change / 2)
    }
    if (taken + rubbed < 0) {
      // Only a solve that failed adds energy, as where a driven wall nips a ball. So friction must come second.
      contacts.forEach((contact, k) => (contact.impulse = smooth[k]))
      const loss = applyImpulses(contacts, ledger)
      this.rub(bodies, contacts, 0)
      return loss
    }
    // What is left of the change is friction's.
    solver.change.fill(0)
    for (let row = contacts.length; row < rows.count; row++) rows.push(row, rows.impulse[row], solver.change)
    const loss = this.applySlips(bodies, rough, firsts, 1) + applyImpulses(contacts, ledger)
    const friction = Math.max(0, Math.min(rubbed, loss))
    ledger.rub(friction)
    return loss - friction
  }

  /** Applies a multiple of the solver's change, books what walls do by it, and returns the energy that it takes. */
  private applySlips(
    bodies: readonly Body[],
    rough: readonly Contact[],
    firsts: readonly number[],
    factor: number
  ): number {
    const { rows, change } = this.#solver
    const { clock, ledger } = this.world
    const firstSpeeds = rough.map((contact) => wallSlip(contact, clock.now))
    const before = kineticOf(bodies)
    for (const body of bodies) {
      const [vx, vy, spin, rollX, rollY] = this.changeOf(body, factor)
      body.vx += vx
      body.vy += vy
      body.spin += spin
      body.rollX += rollX
      body.rollY += rollY
    }
    for (const piston of pistonsOf(rough))
      piston.speed += factor * change[piston.slot] * rows.scales[piston.slot]
    let work = 0
    rough.forEach((contact, k) => {
      contact.rub = factor * rows.impulse[firsts[k]]
      contact.lift = this.#slips.rolls ? factor * rows.impulse[firsts[k] + 1] : 0
      if (!contact.b) ledger.giveToFixed(-contact.rub * contact.tx, -contact.rub * contact.ty)
      work += (contact.rub * (firstSpeeds[k] + wallSlip(contact, clock.now))) / 2
      contact.refresh()
    })
    ledger.addWork(work)
    // A vertical velocity is dropped, so its energy is lost too.
    return before + work - kineticOf(bodies)
  }

  /**
   * The forces of a step, for contacts that have their `bias`: each keeps its gap, and ends the step without
   * slipping unless that would take more than friction has. So does each ball on a table. Gives the bodies
   * their accelerations, and each its `drag`.
   */
  findForces(bodies: readonly Body[], contacts: readonly Contact[], step: number): void {
    const solver = this.#solver
    const { rows } = solver
    const { gx, gy } = this.world.balls
    const onTable = bodies.reduce((sum, body) => sum + 5 * body.balls.length, 0)
    const velocities = this.load(bodies, contacts, 3 * contacts.length + onTable, false)
    const firsts = this.addContacts(contacts)
    contacts.forEach(({ drag }, k) => firsts[k] >= 0 && (rows.impulse[firsts[k]] = drag * step))
    if (this.world.scene.table) for (const body of bodies) this.#slips.addTable(body, step)

    const falling = velocities.slice()
    for (const { slot } of bodies) {
      falling[slot] += (gx * step) / rows.scales[slot]
      falling[slot + 1] += (gy * step) / rows.scales[slot]
    }
    const { now } = this.world.clock
    const firstSlips: number[] = []
    for (let row = contacts.length; row < rows.count; row++) {
      firstSlips[row] = rows.speed(row, velocities)
      rows.bias[row] = rows.speed(row, falling)
    }
    firsts.forEach((row, k) => {
      if (row < 0) return
      firstSlips[row] -= wallSlip(contacts[k], now)
      rows.bias[row] -= wallSlip(contacts[k], now + step)
    })
    this.solve(contacts)

    contacts.forEach((contact, row) => {
      contact.force = contact.impulse / step
      contact.drag = firsts[row] < 0 ? 0 : rows.impulse[firsts[row]] / step
    })
    const byPlace = new Map<number, Body>()
    for (const body of bodies) {
      const [ax, ay, ...rates] = this.changeOf(body, 1 / step)
      ;[body.ax, body.ay] = [gx + ax, gy + ay]
      ;[body.spinRate, body.rollRateX, body.rollRateY] = rates
      body.dragPower = [0, 0]
      byPlace.set(body.slot, body).set(body.slot + UPRIGHT * +this.#slips.rolls, body)
    }
    for (let row = contacts.length; row < rows.count; row++) {
      const [force, first] = [rows.impulse[row] / step, firstSlips[row]]
      const mean = (first + rows.bias[row] + rows.speed(row, solver.change)) / 2
      const { dragPower } = byPlace.get(rows.ends[2 * row])!
      dragPower[0] -= force * mean
      dragPower[1] -= force * first
    }
  }

  /** Adds a row that pushes for each, and then their slips. Returns the first row of each one's slip, or −1. */
  private addContacts(contacts: readonly Contact[]): number[] {
    const { rows } = this.#solver
    for (const { a, b, nx, ny, leverA, leverB, bias, impulse, piston } of contacts) {
      const row = rows.count++
      rows.set(row, a.slot, b ? b.slot : -1, nx, ny, leverA, leverB)
      if (piston) rows.addWall(row, piston.slot, piston.along(nx, ny))
      rows.bias[row] = bias
      rows.impulse[row] = impulse
    }
    return contacts.map((contact, row) =>
      contact.friction > 0 ? this.#slips.addContact(contact, contact.friction, row) : -1
    )
  }

  /** Leaves each contact's `impulse` in it. */
  private solve(contacts: readonly Contact[]): void {
    const { rows } = this.#solver
    let fastest = 0
    for (let row = 0; row < rows.count; row++)
      fastest = Math.max(fastest, row < contacts.length ? -rows.bias[row] : Math.abs(rows.bias[row]))
    this.#solver.solveWithFriction(contacts.length, NOISE * fastest)
    contacts.forEach((contact, row) => (contact.impulse = rows.impulse[row]))
  }

  /** Returns their velocities as a vector. `hops` lets them leave the table, as for an instant they do. */
  private load(
    bodies: readonly Body[],
    contacts: readonly Contact[],
    most: number,
    hops: boolean
  ): Float64Array {
    const { rows, frictions } = this.#solver
    const pistons = pistonsOf(contacts)
    rows.reset((this.#slips.rolls ? 2 : 1) * bodies.length + pistons.length, most)
    rows.count = 0
    frictions.clear()
    const velocities: number[] = []
    for (const body of bodies) {
      const [travel, turn] = [Math.sqrt(body.mass), Math.sqrt(body.inertia)]
      body.slot = rows.addBody(body.mass, body.inverseInertia)
      velocities.push(travel * body.vx, travel * body.vy, turn * body.spin, 0)
      if (!this.#slips.rolls) continue
      rows.addPlace(this.world.scene.track ? 0 : 1 / turn, 1 / turn, hops ? 1 / travel : 0)
      velocities.push(turn * body.rollX, turn * body.rollY, 0, 0)
    }
    // A wall's own speed is in its rows' biases, so a piston's place is only for the change.
    for (const piston of pistons) {
      piston.slot = rows.addPlace(Math.sqrt(piston.inverseMass), 0, 0)
      velocities.push(0, 0, 0, 0)
    }
    return Float64Array.from(velocities)
  }

  /** What the solve changed, times a factor: vx, vy, spin, and the roll about x and y. */
  private changeOf({ slot }: Body, factor: number): number[] {
    const { change, rows } = this.#solver
    const of = (place: number) => factor * change[slot + place] * rows.scales[slot + place]
    return [of(0), of(1), of(2), this.#slips.rolls ? of(UPRIGHT) : 0, this.#slips.rolls ? of(UPRIGHT + 1) : 0]
  }
}
