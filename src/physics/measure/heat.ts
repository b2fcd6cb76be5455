import { STATE_SIZE, type Scene } from '../scene'
import type { Vector } from '../vector'
import { LAB, originOf } from './reference'

/** Some of a scene's balls, by index: all of them, or those of one kind. */
export type Group = Int32Array

/** The velocity of the gas's own frame: that of its walls, or without any that of its centre of mass. */
export function driftOf({ arena, balls, walls, pegs }: Scene, state: Float64Array): Vector {
  const held = arena.boundary === 'walls' || walls.length + pegs.length > 0
  return (held ? LAB : originOf('centre', state, balls.mass)).velocity
}

/** Each ball's speed in that frame. */
export function thermalSpeeds(scene: Scene, state: Float64Array): Float64Array {
  const { balls } = scene
  const [driftX, driftY] = driftOf(scene, state)
  const speeds = new Float64Array(balls.count)
  for (let ball = 0; ball < balls.count; ball++) {
    const vx = state[ball * STATE_SIZE + 2] - driftX
    const vy = state[ball * STATE_SIZE + 3] - driftY
    speeds[ball] = Math.sqrt(vx * vx + vy * vy)
  }
  return speeds
}

/** In two dimensions this is N kT. */
export function thermalEnergy(group: Group, speeds: Float64Array, mass: Float64Array): number {
  let twice = 0
  for (const ball of group) twice += mass[ball] * speeds[ball] * speeds[ball]
  return twice / 2
}

export function sumOver(group: Group, values: Float64Array): number {
  let sum = 0
  for (const ball of group) sum += values[ball]
  return sum
}
