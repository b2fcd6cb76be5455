import type { Collision } from '../../../physics/collision'
import { AFTER, BEFORE, type FlatCollision } from '../../../physics/ledger/flatCollision'
import { STATE_SIZE, type Scene } from '../../../physics/scene'
import type { Simulation, Totals } from '../../../physics/simulation'
import { magnitude, type Vector } from '../../../physics/vector'
import { EXTRA_LINES, TOTAL_LINES } from '../../quantities/lines'
import { mapValues } from '../../setup/field'
import { Line, type Points } from './line'
import { FEW_BALLS, hasCurves, type Observer } from '../recorder'
import { gainInTurning } from './turning'

export type TotalQuantity = keyof typeof TOTAL_LINES

type ExtraQuantity = keyof typeof EXTRA_LINES

export type TotalPoints = Record<TotalQuantity, Points> & Partial<Record<ExtraQuantity, Points>>

const NAMES = Object.keys(TOTAL_LINES) as TotalQuantity[]

/** The sizes below which a total is only the rounding of the terms that went into it. */
export interface Noise {
  readonly energy: number
  readonly momentum: number
}

const ROUNDING = 1e-11

/** The energy and momentum of all the balls together, over the whole run. */
export class TotalLines implements Observer {
  private readonly lines = mapValues(TOTAL_LINES, () => new Line())
  private readonly extras: { readonly name: ExtraQuantity; readonly line: Line }[]
  /** Friction and spin change between collisions too. So among few balls, their jumps wait for the instant's sample. */
  private readonly defersJumps: boolean
  private jumps:
    Pick<Totals, 'kinetic' | 'rotational' | 'dissipated' | 'friction' | 'work' | 'heat'> | undefined
  private dissipated = 0
  /** The largest amount that has gone into a sum of momentum, however much of it cancelled. */
  private grossMomentum = 0
  private readonly lightest: number
  /** A sample at each collision puts the corners of curves in their places. */
  private readonly samplesCollisions: boolean
  private readonly joinsJumps: boolean

  constructor(private readonly scene: Scene) {
    const { count, state, mass } = scene.balls
    this.extras = (Object.keys(EXTRA_LINES) as ExtraQuantity[])
      .filter((name) => EXTRA_LINES[name].isIn(scene))
      .map((name) => ({ name, line: new Line() }))
    this.defersJumps = this.extras.length > 0 && count <= FEW_BALLS
    this.samplesCollisions = this.defersJumps || (hasCurves(scene) && count <= FEW_BALLS)
    this.joinsJumps = !scene.stepped
    this.lightest = mass.reduce((least, m) => Math.min(least, m), mass[0] ?? 0)
    for (let i = 0; i < count; i++) {
      this.grossMomentum += mass[i] * magnitude([state[i * STATE_SIZE + 2], state[i * STATE_SIZE + 3]])
    }
  }

  /** The sums that stay constant are left to the samples, where they are measured afresh. */
  collide(collision: FlatCollision): boolean {
    // A soft collision makes no jump.
    if (this.scene.stiffness && collision.kind === 'bounce') {
      this.grossMomentum = Math.max(this.grossMomentum, collision.impulse(0))
      return this.samplesCollisions
    }
    const { lines } = this
    const { time, exact, dissipated } = collision
    // A heap's bounces of one step have no true order, so together they make one jump.
    const joins = !exact && this.joinsJumps
    if (collision.kinetic(BEFORE) !== collision.kinetic(AFTER)) {
      lines.kinetic.jump(time, collision.kinetic(BEFORE), collision.kinetic(AFTER), joins)
    }
    if (
      collision.momentumX(BEFORE) !== collision.momentumX(AFTER) ||
      collision.momentumY(BEFORE) !== collision.momentumY(AFTER)
    ) {
      this.jumpMomentum(collision, joins)
    }
    if (this.defersJumps) this.deferJumps(collision.describe())
    else if (dissipated > 0)
      lines.dissipated.jump(time, this.dissipated, (this.dissipated += dissipated), joins)
    for (let k = 0; k < collision.contactCount; k++) {
      this.grossMomentum = Math.max(this.grossMomentum, collision.impulse(k))
    }
    return this.samplesCollisions
  }

  /** It changes no total. */
  bounce(): void {}

  private deferJumps({
    before,
    after,
    balls,
    dissipated,
    friction = 0,
    work = 0,
    heat = 0
  }: Collision): void {
    const { jumps } = this
    this.jumps = {
      kinetic: (jumps?.kinetic ?? 0) + after.kinetic - before.kinetic,
      rotational: (jumps?.rotational ?? 0) + gainInTurning(this.scene.balls, balls),
      dissipated: (jumps?.dissipated ?? 0) + dissipated,
      friction: (jumps?.friction ?? 0) + friction,
      work: (jumps?.work ?? 0) + work,
      heat: (jumps?.heat ?? 0) + heat
    }
  }

  private jumpMomentum(collision: FlatCollision, joins: boolean): void {
    const { lines } = this
    const before: Vector = [collision.momentumX(BEFORE), collision.momentumY(BEFORE)]
    const after: Vector = [collision.momentumX(AFTER), collision.momentumY(AFTER)]
    lines.momentumX.jump(collision.time, before[0], after[0], joins)
    lines.momentumY.jump(collision.time, before[1], after[1], joins)
    lines.momentumSize.jump(collision.time, magnitude(before), magnitude(after), joins)
  }

  sample(simulation: Simulation): void {
    const totals = simulation.totals()
    if (this.jumps) {
      const before = { ...totals, ...mapValues(this.jumps, (jump, key) => totals[key] - jump) }
      this.lines.dissipated.add(simulation.time, before.dissipated)
      this.sampleExtras(simulation.time, before)
      this.jumps = undefined
    }
    this.sampleExtras(simulation.time, totals)
    for (const name of NAMES) this.lines[name].add(simulation.time, TOTAL_LINES[name].of(totals))
    this.dissipated = totals.dissipated
    this.grossMomentum = Math.max(this.grossMomentum, magnitude(totals.gravityImpulse))
  }

  private sampleExtras(time: number, totals: Totals): void {
    for (const { name, line } of this.extras) line.add(time, EXTRA_LINES[name].of(totals))
  }

  get noise(): Noise {
    const { kinetic, potential, dissipated } = this.lines
    // Balls that a spring sets off have momenta that cancel, and no impact to show their size.
    const carried = Math.sqrt(2 * this.lightest * kinetic.peak)
    return {
      energy: ROUNDING * Math.max(kinetic.peak, potential.peak, dissipated.peak),
      momentum: ROUNDING * Math.max(this.grossMomentum, carried)
    }
  }

  /** Every line, up to the end of the run, which is at `time` with these totals. */
  pointsUpTo(time: number, totals: Totals): TotalPoints {
    const points: TotalPoints = mapValues(TOTAL_LINES, ({ of }, name) =>
      this.lines[name].pointsUpTo(time, of(totals))
    )
    for (const { name, line } of this.extras)
      points[name] = line.pointsUpTo(time, EXTRA_LINES[name].of(totals))
    return points
  }
}
