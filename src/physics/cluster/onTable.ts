import { phaseOnTable, type Phase } from '../laws/table'
import type { Body } from '../state/body'
import { ROUNDING, TABLE_NOISE } from '../tolerances'
import type { World } from '../world'
import { startSteady } from './steady'

/** The phase that an up-to-date body would begin if nothing touched it. A group's is right only if it does not turn. */
export function phaseOf({ scene, clock }: World, body: Body): Phase {
  const table = scene.table!
  const { vx, vy, rollX, rollY, spin, smallestRadius: radius, mass } = body
  const shape = body.reach > 0 ? 0 : body.inertia / (mass * radius * radius)
  // What is left of a speed at the end of a phase is the rounding of its time, times the rate at which it fell.
  const fastestFall =
    table.friction * table.gravity * (shape > 0 ? 1 + 1 / shape : 1) + table.spinDecay * radius
  const noise =
    TABLE_NOISE * Math.sqrt(table.gravity * radius) + 4 * ROUNDING * Math.abs(clock.now) * fastestFall
  return phaseOnTable(table, { velocity: [vx, vy], roll: [rollX, rollY], spin, radius, shape }, noise)
}

/** Sets a body that touches nothing, and is not a turning group, on its way. One at rest needs no island. */
export function startPhase(world: World, body: Body): void {
  const { velocity, roll, spin, acceleration, rollRate, spinRate, duration } = phaseOf(world, body)
  ;[body.vx, body.vy, body.rollX, body.rollY, body.spin] = [...velocity, ...roll, spin]
  ;[body.ax, body.ay, body.rollRateX, body.rollRateY, body.spinRate] = [
    ...acceleration,
    ...rollRate,
    spinRate
  ]
  if (duration === Infinity) world.letGo(body)
  else startSteady(world, [body], duration, true)
}

/** Gives each ball that moves its first phase. A group has a step of no length, so that it is resolved at once. */
export function setOffOnTable(world: World): void {
  for (let ball = 0; ball < world.balls.count; ball++) {
    const body = world.bodyOf(ball)
    if (body.island) body.island.end = 0
    else startPhase(world, body)
  }
}
