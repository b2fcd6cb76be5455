import type { Motion } from '../../../physics/collision'
import { AFTER, BEFORE, type FlatCollision } from '../../../physics/ledger/flatCollision'
import type { ViewedTotals } from '../../../physics/measure/viewedTotals'
import { STATE_SIZE, type Scene } from '../../../physics/scene'
import type { Simulation, Totals } from '../../../physics/simulation'
import { add, magnitude, subtract, type Vector } from '../../../physics/vector'
import { Line, type Points } from './line'
import { FEW_BALLS, hasCurves, type Observer } from '../recorder'

export function accountedEnergy(totals: ViewedTotals): number {
  const { kinetic, potential, dissipated, released, solverError, frame } = totals
  return kinetic + potential + dissipated - released - solverError - (frame?.energy ?? 0)
}

export function accountedMomentum(totals: ViewedTotals): Vector {
  const { momentum, fixedMomentum, gravityImpulse, solverMomentumError, frame } = totals
  const sum = subtract(add(momentum, fixedMomentum), add(gravityImpulse, solverMomentumError))
  return frame ? subtract(sum, frame.momentum) : sum
}

export const TOTAL_QUANTITIES = {
  kinetic: ({ kinetic }: Motion) => kinetic,
  potential: ({ potential }: Totals) => potential,
  dissipated: ({ dissipated }: Totals) => dissipated,
  accountedEnergy,
  momentumX: ({ momentum }: Motion) => momentum[0],
  momentumY: ({ momentum }: Motion) => momentum[1],
  momentumSize: ({ momentum }: Motion) => magnitude(momentum),
  accountedX: (totals: ViewedTotals) => accountedMomentum(totals)[0],
  accountedY: (totals: ViewedTotals) => accountedMomentum(totals)[1],
  accountedSize: (totals: ViewedTotals) => magnitude(accountedMomentum(totals))
}

export type TotalQuantity = keyof typeof TOTAL_QUANTITIES

const NAMES = Object.keys(TOTAL_QUANTITIES) as TotalQuantity[]

const forEachQuantity = <Value>(make: (name: TotalQuantity) => Value) =>
  Object.fromEntries(NAMES.map((name) => [name, make(name)])) as Record<TotalQuantity, Value>

/** The sizes below which a total is only the rounding of the terms that went into it. */
export interface Noise {
  readonly energy: number
  readonly momentum: number
}

const ROUNDING = 1e-11

/** The energy and momentum of all the balls together, over the whole run. */
export class TotalLines implements Observer {
  private readonly lines = forEachQuantity(() => new Line())
  private dissipated = 0
  /** The largest amount that has gone into a sum of momentum, however much of it cancelled. */
  private grossMomentum = 0
  /** A sample at each collision puts the corners of curves in their places. */
  private readonly samplesCollisions: boolean
  private readonly joinsJumps: boolean

  constructor(scene: Scene) {
    const { count, state, mass } = scene.balls
    this.samplesCollisions = hasCurves(scene) && count <= FEW_BALLS
    this.joinsJumps = !scene.stepped
    for (let i = 0; i < count; i++) {
      this.grossMomentum += mass[i] * magnitude([state[i * STATE_SIZE + 2], state[i * STATE_SIZE + 3]])
    }
  }

  /** The sums that stay constant are left to the samples, where they are measured afresh. */
  collide(collision: FlatCollision): boolean {
    const { lines } = this
    const { time, exact, dissipated } = collision
    // A heap's bounces of one step have no true order, so together they make one jump.
    const joins = !exact && this.joinsJumps
    if (collision.kinetic(BEFORE) !== collision.kinetic(AFTER)) {
      lines.kinetic.jump(time, collision.kinetic(BEFORE), collision.kinetic(AFTER), joins)
    }
    const [fromX, fromY] = [collision.momentumX(BEFORE), collision.momentumY(BEFORE)]
    const [toX, toY] = [collision.momentumX(AFTER), collision.momentumY(AFTER)]
    if (fromX !== toX || fromY !== toY) {
      lines.momentumX.jump(time, fromX, toX, joins)
      lines.momentumY.jump(time, fromY, toY, joins)
      lines.momentumSize.jump(time, magnitude([fromX, fromY]), magnitude([toX, toY]), joins)
    }
    if (dissipated > 0) lines.dissipated.jump(time, this.dissipated, (this.dissipated += dissipated), joins)
    for (let k = 0; k < collision.contactCount; k++) {
      this.grossMomentum = Math.max(this.grossMomentum, collision.impulse(k))
    }
    return this.samplesCollisions
  }

  sample(simulation: Simulation): void {
    const totals = simulation.totals()
    for (const name of NAMES) this.lines[name].add(simulation.time, TOTAL_QUANTITIES[name](totals))
    this.dissipated = totals.dissipated
    this.grossMomentum = Math.max(this.grossMomentum, magnitude(totals.gravityImpulse))
  }

  get noise(): Noise {
    const { kinetic, potential, dissipated } = this.lines
    return {
      energy: ROUNDING * Math.max(kinetic.peak, potential.peak, dissipated.peak),
      momentum: ROUNDING * this.grossMomentum
    }
  }

  /** Every line, up to the end of the run, which is at `time` with these totals. */
  pointsUpTo(time: number, totals: Totals): Record<TotalQuantity, Points> {
    return forEachQuantity((name) => this.lines[name].pointsUpTo(time, TOTAL_QUANTITIES[name](totals)))
  }
}
