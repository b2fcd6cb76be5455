import type { Collision } from '../../physics/collision'
import { STATE_SIZE, type Scene } from '../../physics/scene'
import type { Simulation, Totals } from '../../physics/simulation'
import { add, magnitude, subtract, type Vector } from '../../physics/vector'
import { Line, type Points } from './line'
import type { Observer } from './recorder'

export const accountedEnergy = (totals: Totals): number =>
  totals.kinetic + totals.potential + totals.dissipated - totals.released - totals.solverError

export const accountedMomentum = (totals: Totals): Vector =>
  subtract(add(totals.momentum, totals.fixedMomentum), add(totals.gravityImpulse, totals.solverMomentumError))

const QUANTITIES = {
  kinetic: (totals) => totals.kinetic,
  potential: (totals) => totals.potential,
  dissipated: (totals) => totals.dissipated,
  accountedEnergy,
  momentumX: (totals) => totals.momentum[0],
  momentumY: (totals) => totals.momentum[1],
  momentumSize: (totals) => magnitude(totals.momentum),
  accountedX: (totals) => accountedMomentum(totals)[0],
  accountedY: (totals) => accountedMomentum(totals)[1],
  accountedSize: (totals) => magnitude(accountedMomentum(totals))
} satisfies Record<string, (totals: Totals) => number>

export type TotalQuantity = keyof typeof QUANTITIES

const NAMES = Object.keys(QUANTITIES) as TotalQuantity[]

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

  constructor({ balls: { count, state, mass } }: Scene) {
    for (let i = 0; i < count; i++) {
      this.grossMomentum += mass[i] * magnitude([state[i * STATE_SIZE + 2], state[i * STATE_SIZE + 3]])
    }
  }

  /** The sums that stay constant are left to the samples, where they are measured afresh. */
  collide({ time, before, after, dissipated, contacts }: Collision): void {
    const { lines } = this
    lines.kinetic.jump(time, before.kinetic, after.kinetic)
    lines.momentumX.jump(time, before.momentum[0], after.momentum[0])
    lines.momentumY.jump(time, before.momentum[1], after.momentum[1])
    lines.momentumSize.jump(time, magnitude(before.momentum), magnitude(after.momentum))
    if (dissipated > 0) lines.dissipated.jump(time, this.dissipated, (this.dissipated += dissipated))
    for (const { impulse } of contacts) this.grossMomentum = Math.max(this.grossMomentum, impulse)
  }

  sample(simulation: Simulation): void {
    const totals = simulation.totals()
    for (const name of NAMES) this.lines[name].add(simulation.time, QUANTITIES[name](totals))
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
    return forEachQuantity((name) => this.lines[name].pointsUpTo(time, QUANTITIES[name](totals)))
  }
}
