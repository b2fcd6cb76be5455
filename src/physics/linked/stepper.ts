import { startSteady } from '../cluster/steady'
import type { RowSolver } from '../rows/rowSolver'
import { ballsOf } from '../state/body'
import { NO_FORCES, type Island } from '../state/island'
import { CHATTER_BODIES, CLUSTER_BODIES, NOISE, ROUGH, ROUNDING, STEADY } from '../tolerances'
import type { World } from '../world'
import { CurvedStep } from './curvedStep'
import { expand, sizeOfTerm } from './expansion'
import { findForces } from './forces'
import { Guards } from './guards'
import { Mechanism, type Assembly } from './mechanism'
import { Mending } from './mending'
import { endIfTooSoft } from './stiffness'

/** No step is planned for more than this many times the last, if that was cut; nor for more radii than the second. */
const GROWTH = 8
const FARTHEST = 1e3

/** Stopping the rows that are held can change which are. What is left after so many tries is booked as error. */
const MENDINGS = 3

/** In a soft heap, a step is at most this many radians of a contact's swing. */
const LAX_STEP = 0.5

/** Gives an assembly its next step. */
export class Stepper {
  private readonly mending: Mending

  constructor(
    private readonly world: World,
    private readonly solver: RowSolver
  ) {
    this.mending = new Mending(world, solver)
  }

  /** `wasHit` says that a collision has just been recorded; `isCollapsing`, that its hits would never end. */
  start(assembly: Assembly, wasHit: boolean, isCollapsing: boolean): void {
    const { world, solver } = this
    const { bodies } = assembly
    const build = (isRough: boolean) => new Mechanism(world, assembly, solver.rows, isRough)
    const mayBeRough = assembly.contacts.some(({ link, friction }) => this.isOneWay(link) || friction > 0)
    const chatters = bodies.some(({ chatter }) => chatter > ROUGH.after)
    let mechanism = build((mayBeRough || world.scene.table !== undefined) && (isCollapsing || chatters))
    const grain = this.grainOf(mechanism)

    if (this.mending.places(mechanism)) {
      const { stored, isRough } = mechanism
      mechanism = build(isRough)
      world.ledger.addFalseWork(mechanism.stored - stored)
    }
    if (this.mending.closing(mechanism, mechanism.isRough ? grain : Infinity))
      mechanism = build(mechanism.isRough)
    let isFound = findForces(mechanism, solver, grain)
    for (
      let left = MENDINGS;
      left > 0 && isFound && !mechanism.isRough && this.mending.speeds(mechanism);
      left--
    )
      isFound = findForces((mechanism = build(false)), solver, grain)
    if (!isFound && !mechanism.isRough) findForces((mechanism = build(true)), solver, grain)

    world.ended ??= endIfTooSoft(world, mechanism)
    world.touches.press(mechanism.ties)
    this.countChatter(mechanism, grain, wasHit)
    const island = this.startIsland(mechanism, grain)
    for (const { contact, row, slip } of mechanism.ties) {
      // What has no force in a rough step is still answered for, since the solve has kept it from closing.
      if (contact.link < 0)
        world.lasting.add(contact.ball, contact.other, Math.max(row.force[0], 0), slip?.force[0] ?? 0)
    }
    const terms = mechanism.movers[0].x.length
    const size = mechanism.ties.length + mechanism.rubs.length + bodies.length
    world.clock.work += 300 + size * (100 + terms * terms) + terms * solver.exact.elimination.size
    if (island.kind === 'curved') world.ledger.follow(island.curved!)
  }

  private isOneWay(link: number): boolean {
    return link < 0 ? !this.world.scene.stiffness : this.world.links.all[link].kind === 'string'
  }

  /** The length of a rough step. It is short beside the time in which anything moves, falls or swings. */
  private grainOf({ assembly, rate }: Mechanism): number {
    let grain = ROUGH.step / rate
    for (const { size, relativeSpeed, fallSpeed } of assembly.contacts)
      grain = Math.min(grain, (ROUGH.step * size) / Math.max(relativeSpeed, fallSpeed))
    return grain
  }

  /** Counts the steps that gain next to no time. Those that a plain collision cut, among a few balls, do no harm. */
  private countChatter({ assembly, ties, isRough, rubs }: Mechanism, grain: number, wasHit: boolean): void {
    const { bodies } = assembly
    const last = bodies.reduce((least, { lastStep }) => Math.min(least, lastStep), Infinity)
    const before = bodies.reduce((most, { chatter }) => Math.max(most, chatter), 0)
    const wasCut = bodies.some(({ lastStep, plannedStep }) => lastStep < plannedStep * (1 - ROUGH.step))
    const isCrowded =
      ties.filter(({ law, contact }) => law === 'rigid' && contact.link < 0).length > CHATTER_BODIES
    const short = wasCut ? +(!wasHit || isCrowded) : rubs.some(({ turns }) => turns) ? ROUGH.creeping : 0
    const after = last < ROUGH.short * grain ? before + short : isRough ? before - 1 : before / 2
    for (const body of bodies) body.chatter = Math.min(Math.max(after, 0), ROUGH.most)
  }

  private startIsland(mechanism: Mechanism, grain: number): Island {
    const { world, solver } = this
    const { assembly, ties, movers, isRough, rate } = mechanism
    const { bodies, pace } = assembly
    const size = bodies.reduce((least, body) => Math.min(least, body.smallestRadius), Infinity)
    const last = bodies.reduce((least, { lastStep }) => Math.min(least, lastStep), Infinity)
    const isLax = ties.filter(({ isPressed }) => isPressed).length > CLUSTER_BODIES
    const longest = Math.min((FARTHEST * size) / pace, isLax ? LAX_STEP / rate : Infinity)
    const planned = expand(
      mechanism,
      solver,
      Math.min(longest, isRough ? grain : Math.max(GROWTH * last, grain))
    )
    // Series that have overflowed say nothing of where the balls go.
    if (!(planned > 0) && !this.isAtRest(mechanism)) {
      world.end('stalled')
      return world.startIsland('step', ballsOf(bodies), bodies, 0, NO_FORCES)
    }
    if (this.isAtRest(mechanism)) {
      this.mending.stop(mechanism)
      for (const body of bodies) body.ax = body.ay = 0
      const island = startSteady(world, [...bodies], Infinity, false)
      island.curved = new CurvedStep(mechanism, Infinity)
      return island
    }

    mechanism.dependent = solver.exact.elimination.dependent.map((index) => {
      const row = mechanism.solved[index]
      return { row, gain: movers[0].vx.speed.map((_, k) => (k === 0 ? 0 : row.speed(k))) }
    })
    const guards = new Guards(world, mechanism, planned, isLax)
    const length = Math.max(guards.end, ROUNDING * Math.abs(world.clock.now))
    const island = world.startIsland('curved', ballsOf(bodies), bodies, length, NO_FORCES)
    island.curved = new CurvedStep(mechanism, length)
    for (const mover of movers) mover.setOff(world.balls, length)
    for (const body of bodies) body.plannedStep = planned
    return island
  }

  /** What is left of its motion is too little to show, or only the swing that rounding gives to a spring. */
  private isAtRest(mechanism: Mechanism): boolean {
    const { assembly, rate, freedoms, ties } = mechanism
    const rounding = assembly.contacts.reduce((most, contact) => Math.max(most, contact.rounding), 0)
    const speed = STEADY * assembly.pace + 8 * rate * rounding
    if (sizeOfTerm(mechanism, 0) > speed) return false
    const force = ties.reduce((most, { row }) => Math.max(most, Math.abs(row.force[0])), 0)
    const least = STEADY * this.world.push + rate * speed
    return freedoms.every(
      (f) =>
        Math.abs(f.speed[1]) * f.lever <= least + NOISE * force * (f.scale * f.lever) * (f.scale * f.lever)
    )
  }
}
