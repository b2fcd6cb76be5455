// Show › Colour by speed.
import type { Setup } from '../../experiment/experiment'
import { gasScales } from '../../experiment/gas/scales'
import { STATE_SIZE } from '../../physics/scene'
import type { Vector } from '../../physics/vector'
import type { PackedBalls } from './packedBalls'

/** From slow to fast. Each stands out from both a white floor and a dark one. */
export const SPEED_COLORS = [
  ...['#3b5bdb', '#4a5ae0', '#6356e0', '#7d52da', '#964dcf', '#ad48bf', '#c243aa', '#d44092'],
  ...['#e24279', '#ec4b60', '#f25a48', '#f46c33', '#f38020', '#ee9410', '#e6a700', '#dcb800']
]

/** The speed of the last colour. It holds through a run, so that a gas is seen to warm. */
export function fastestColored(setup: Setup): number {
  const { speed, energy } = gasScales(setup)
  const hottest = [setup.arena, ...setup.walls].reduce(
    (most, { temperature = 0 }) => Math.max(most, temperature),
    energy
  )
  return Number((2.2 * speed * Math.sqrt(hottest / energy)).toPrecision(1))
}

/** `drift` is the velocity of the frame of reference. */
export function coloredBySpeed(balls: PackedBalls, state: Float64Array, drift: Vector): PackedBalls {
  const step = fastestColored(balls.of) / SPEED_COLORS.length
  const color = new Uint32Array(balls.color.length)
  for (let i = 0; i < color.length; i++) {
    const vx = state[i * STATE_SIZE + 2] - drift[0]
    const vy = state[i * STATE_SIZE + 3] - drift[1]
    color[i] = Math.min(SPEED_COLORS.length - 1, Math.sqrt(vx * vx + vy * vy) / step)
  }
  return { ...balls, color, palette: SPEED_COLORS }
}
