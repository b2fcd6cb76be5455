import { slipOnTable } from '../laws/table'
import type { RowSolver } from '../rows/rowSolver'
import type { Body } from '../state/body'
import { NOISE } from '../tolerances'
import { magnitude } from '../vector'
import type { World } from '../world'
import { pistonsOf } from './cluster'
import type { Contact } from './contact'

/** From a body's place, that of its roll about x and y and its vertical velocity. Only on a table, with spin. */
const UPRIGHT = 4

/** A moving wall's own speed along a contact's tangent. */
const wallSlip = ({ wall, tx, ty }: Contact, time: number): number =>
  wall ? wall.speedAt(time) * wall.along(tx, ty) : 0

/** Finds and applies what friction does among a few bodies: in an impact, and through a step. */
export class RoughRows {
  /** Truly private, so that checkpoints leave it out. */
  readonly #solver: RowSolver
  /** Whether balls roll, so that a slip has a vertical part. */
  private readonly rolls: boolean

  constructor(
    private readonly world: World,
    solver: RowSolver
  ) {
    this.#solver = solver
    this.rolls = world.scene.table !== undefined && world.spins.isOn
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
      this.addSlip(contact, (contact.friction * contact.impulse) / (1 + grip), -1)
    )
    let fastest = 0
    for (let row = 0; row < rows.count; row++) rows.bias[row] = rows.speed(row, velocities)
    const { clock, ledger } = this.world
    const firstSpeeds = rough.map((contact) => wallSlip(contact, clock.now))
    firsts.forEach((row, k) => (rows.bias[row] -= firstSpeeds[k]))
    for (let row = 0; row < rows.count; row++) fastest = Math.max(fastest, Math.abs(rows.bias[row]))
    if (links.length > 0) solver.solveLinked(strings, fastest)
    else solver.solveSlips((NOISE / 100) * fastest)
    links.forEach((link, row) => {
      const impulse = (1 + grip) * rows.impulse[row]
      link.impulse += impulse
      if (!link.b) ledger.giveToFixed(-impulse * link.nx, -impulse * link.ny)
    })

    const before = bodies.reduce((sum, body) => sum + body.kinetic, 0)
    for (const body of bodies) {
      const [vx, vy, spin, rollX, rollY] = this.changeOf(body, 1 + grip)
      body.vx += vx
      body.vy += vy
      body.spin += spin
      body.rollX += rollX
      body.rollY += rollY
    }
    for (const piston of pistonsOf(rough))
      piston.speed += (1 + grip) * solver.change[piston.slot] * rows.scales[piston.slot]
    let work = 0
    rough.forEach((contact, k) => {
      contact.rub = (1 + grip) * rows.impulse[firsts[k]]
      contact.lift = this.rolls ? (1 + grip) * rows.impulse[firsts[k] + 1] : 0
      if (!contact.b) ledger.giveToFixed(-contact.rub * contact.tx, -contact.rub * contact.ty)
      work += (contact.rub * (firstSpeeds[k] + wallSlip(contact, clock.now))) / 2
      contact.refresh()
    })
    ledger.addWork(work)
    // A vertical velocity is dropped, so its energy is lost too.
    const loss = before + work - bodies.reduce((sum, body) => sum + body.kinetic, 0)
    // A perfect grip loses nothing, but for rounding either way.
    if (loss <= NOISE * before) return 0
    ledger.rub(loss)
    return loss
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
    let fastest = 0
    for (const { a, b, nx, ny, leverA, leverB, bias, force, piston } of contacts) {
      const row = rows.count++
      rows.set(row, a.slot, b ? b.slot : -1, nx, ny, leverA, leverB)
      if (piston) rows.addWall(row, piston.slot, piston.along(nx, ny))
      rows.bias[row] = bias
      rows.impulse[row] = force * step
      fastest = Math.max(fastest, -bias)
    }
    const firsts = contacts.map((contact, row) =>
      contact.friction > 0 ? this.addSlip(contact, contact.friction, row) : -1
    )
    contacts.forEach(({ drag }, k) => firsts[k] >= 0 && (rows.impulse[firsts[k]] = drag * step))
    if (this.world.scene.table) for (const body of bodies) this.addTable(body, step)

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
    for (let row = contacts.length; row < rows.count; row++)
      fastest = Math.max(fastest, Math.abs(rows.bias[row]))
    solver.solveWithFriction(contacts.length, NOISE * fastest)

    contacts.forEach((contact, row) => {
      contact.force = (contact.impulse = rows.impulse[row]) / step
      contact.drag = firsts[row] < 0 ? 0 : rows.impulse[firsts[row]] / step
    })
    const byPlace = new Map<number, Body>()
    for (const body of bodies) {
      const [ax, ay, ...rates] = this.changeOf(body, 1 / step)
      ;[body.ax, body.ay] = [gx + ax, gy + ay]
      ;[body.spinRate, body.rollRateX, body.rollRateY] = rates
      body.dragPower = [0, 0]
      byPlace.set(body.slot, body).set(body.slot + UPRIGHT * +this.rolls, body)
    }
    for (let row = contacts.length; row < rows.count; row++) {
      const [force, first] = [rows.impulse[row] / step, firstSlips[row]]
      const mean = (first + rows.bias[row] + rows.speed(row, solver.change)) / 2
      const { dragPower } = byPlace.get(rows.ends[2 * row])!
      dragPower[0] -= force * mean
      dragPower[1] -= force * first
    }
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
    rows.reset((this.rolls ? 2 : 1) * bodies.length + pistons.length, most)
    rows.count = 0
    frictions.clear()
    const velocities: number[] = []
    for (const body of bodies) {
      const [travel, turn] = [Math.sqrt(body.mass), Math.sqrt(body.inertia)]
      body.slot = rows.addBody(body.mass, body.inverseInertia)
      velocities.push(travel * body.vx, travel * body.vy, turn * body.spin, 0)
      if (!this.rolls) continue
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
    return [of(0), of(1), of(2), this.rolls ? of(UPRIGHT) : 0, this.rolls ? of(UPRIGHT + 1) : 0]
  }

  /** Returns its first row. The point of contact is r from a ball's centre, against the normal. */
  private addSlip(contact: Contact, limit: number, pressedBy: number): number {
    const { a, b, tx, ty, nx, piston } = contact
    const { rows, frictions } = this.#solver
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

  private addTable(body: Body, step: number): void {
    const { rows, frictions } = this.#solver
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
