import { square } from '../elementary'
import type { Body } from '../state/body'
import { lossesOverStep, type Forces } from '../state/island'
import { NOISE } from '../tolerances'
import type { World } from '../world'
import type { Contact } from './contact'

/** What the forces that have been found for a step do to the ledger. */
export function sumForces(
  world: World,
  bodies: readonly Body[],
  contacts: readonly Contact[],
  step: number
): Forces {
  const { gx, gy } = world.balls
  let [fixedX, fixedY, power, powerRate, meanDrag, firstDrag] = [0, 0, 0, 0, 0, 0]
  for (const body of bodies) {
    const [own, rate] = body.contactPower(gx, gy)
    power += own
    powerRate += rate
    meanDrag += body.dragPower[0]
    firstDrag += body.dragPower[1]
    // The forces between balls cancel, so what is left of their sum is from what is fixed.
    fixedX += body.mass * (gx - body.ax)
    fixedY += body.mass * (gy - body.ay)
  }
  const arriving = contacts.filter(({ isArriving }) => isArriving)
  const mean = arriving.reduce((sum, { force, gap }) => sum + (force * gap) / step, 0)
  const first = arriving.reduce((sum, { force, speed }) => sum - force * speed, 0)
  const { now } = world.clock
  let [wallPower, wallPowerRate] = [0, 0]
  for (const { wall, forceAlongWall } of contacts) {
    if (!wall) continue
    wallPower += forceAlongWall * wall.speedAt(now)
    wallPowerRate += forceAlongWall * wall.meanAcceleration(now, step)
  }
  return {
    fixedX,
    fixedY,
    power,
    powerRate,
    wallPower,
    wallPowerRate,
    ...lossesOverStep([mean, first], [meanDrag, firstDrag], step)
  }
}

/** The work that true contact forces would not have done, in joules. */
export interface FalseWork {
  /** By the end of the step. */
  readonly net: number
  /** What is done in one half of it and undone in the other. It stays done if an impact cuts the step. */
  readonly swing: number
  /** About the most that it is at any time. */
  readonly worst: number
}

export function falseWorkOf(forces: Forces, step: number): FalseWork {
  const power = forces.power + forces.lossPower + forces.dragPower - forces.wallPower
  const rate = forces.powerRate + forces.lossPowerRate + forces.dragPowerRate - forces.wallPowerRate
  const [net, swing] = [(power + (rate * step) / 2) * step, (-rate * step * step) / 8]
  return { net, swing, worst: Math.max(Math.abs(net), Math.abs(net / 2 + swing)) }
}

/** The most false work that a step may do. One that starts from rest is judged by the energy that it ends with. */
export function allowedFalseWork({ ledger, push }: World, bodies: readonly Body[], step: number): number {
  let [kinetic, noise] = [0, 0]
  for (const { mass, vx, vy, ax, ay, smallestRadius } of bodies) {
    kinetic += 0.5 * mass * (square(vx + ax * step) + square(vy + ay * step))
    noise += NOISE * mass * push * smallestRadius
  }
  return ledger.allowedFalseWork(kinetic) + noise
}
