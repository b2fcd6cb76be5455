import type { Motion } from '../collision'
import { actingGravity, type Scene } from '../scene'
import type { Totals } from '../simulation'
import type { Vector } from '../vector'
import type { SteppedBalls } from './balls'

/** Moves and pushes the balls, and books what each step does to their energy and momentum. */
export class SteppedLedger {
  frames = 0
  dissipated = 0
  released = 0
  solverError = 0
  fixedX = 0
  fixedY = 0
  errorX = 0
  errorY = 0

  /** Running sums, counted afresh each frame, so that a record can state the totals in constant time. */
  private kinetic = 0
  private momentumX = 0
  private momentumY = 0
  private readonly gx: number
  private readonly gy: number

  constructor(
    private readonly balls: SteppedBalls,
    scene: Scene,
    readonly timeStep: number
  ) {
    ;[this.gx, this.gy] = actingGravity(scene)
    this.recount()
  }

  /** v += g·dt, then x += v·dt. The ball falls ½g·dt² too far, and so loses ½mg²·dt² of energy. */
  fly(): void {
    const { balls, gx, gy, timeStep } = this
    const { vx, vy, mass } = balls
    let error = 0
    for (let ball = 0; ball < mass.length; ball++) {
      const before = vx[ball] * vx[ball] + vy[ball] * vy[ball]
      const u = (vx[ball] += gx * timeStep)
      const v = (vy[ball] += gy * timeStep)
      balls.shift(ball, u * timeStep, v * timeStep)
      error += mass[ball] * (0.5 * (u * u + v * v - before) - (gx * u + gy * v) * timeStep)
    }
    this.solverError += error
    this.frames++
    this.recount()
  }

  /** A correction lifts or lowers a ball at no cost to its speed. Returns the energy that this makes. */
  correct(ball: number, dx: number, dy: number): number {
    const error = 0 - this.balls.mass[ball] * (this.gx * dx + this.gy * dy)
    this.balls.shift(ball, dx, dy)
    this.solverError += error
    return error
  }

  /** The caller books where the momentum and the energy come from. */
  push(ball: number, impulseX: number, impulseY: number): void {
    const { vx, vy, mass } = this.balls
    const [dvx, dvy] = [impulseX / mass[ball], impulseY / mass[ball]]
    this.kinetic += impulseX * (vx[ball] + dvx / 2) + impulseY * (vy[ball] + dvy / 2)
    this.momentumX += impulseX
    this.momentumY += impulseY
    vx[ball] += dvx
    vy[ball] += dvy
  }

  motion(): Motion {
    return { kinetic: Math.max(0, this.kinetic), momentum: [this.momentumX, this.momentumY] }
  }

  totals(): Totals {
    const { x, y, mass } = this.balls
    let [totalMass, potential] = [0, 0]
    for (let ball = 0; ball < mass.length; ball++) {
      totalMass += mass[ball]
      potential -= mass[ball] * (this.gx * x[ball] + this.gy * y[ball])
    }
    const weighed = totalMass * this.frames * this.timeStep
    // Adding 0 turns −0 into 0.
    const gravityImpulse: Vector = [weighed * this.gx + 0, weighed * this.gy + 0]
    const { kinetic, momentum } = this.sum()
    return {
      kinetic,
      rotational: 0,
      potential,
      elastic: 0,
      dissipated: this.dissipated,
      friction: 0,
      removed: 0,
      released: this.released,
      work: 0,
      heat: 0,
      solverError: this.solverError,
      momentum,
      fixedMomentum: [this.fixedX, this.fixedY],
      gravityImpulse,
      solverMomentumError: [this.errorX, this.errorY]
    }
  }

  private recount(): void {
    const { kinetic, momentum } = this.sum()
    this.kinetic = kinetic
    this.momentumX = momentum[0]
    this.momentumY = momentum[1]
  }

  private sum(): Motion {
    const { vx, vy, mass } = this.balls
    let [kinetic, x, y] = [0, 0, 0]
    for (let ball = 0; ball < mass.length; ball++) {
      kinetic += 0.5 * mass[ball] * (vx[ball] * vx[ball] + vy[ball] * vy[ball])
      x += mass[ball] * vx[ball]
      y += mass[ball] * vy[ball]
    }
    return { kinetic, momentum: [x, y] }
  }
}
