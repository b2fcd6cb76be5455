import { ORIENTATION_SIZE } from '../../../physics/scene'

/** A unit quaternion: w, x, y, z. */
export type Orientation = ArrayLike<number>

/** With z towards the viewer. */
type Direction = readonly [x: number, y: number, z: number]

const UNTURNED = [1, 0, 0, 0]

export const orientationIn = (all: Float64Array | undefined, ball: number): Orientation =>
  all?.subarray(ball * ORIENTATION_SIZE, (ball + 1) * ORIENTATION_SIZE) ?? UNTURNED

/** v + w t + q × t, where t = 2 q × v. */
export function turned(orientation: Orientation, [x, y, z]: Direction): Direction {
  const [w, a, b, c] = [orientation[0], orientation[1], orientation[2], orientation[3]]
  const [tx, ty, tz] = [2 * (b * z - c * y), 2 * (c * x - a * z), 2 * (a * y - b * x)]
  return [x + w * tx + b * tz - c * ty, y + w * ty + c * tx - a * tz, z + w * tz + a * ty - b * tx]
}

/** Three axes at right angles, which start evenly round the top and so leave it to the ball's name. */
const AXES = [90, 210, 330].map((degrees): Direction => {
  const [angle, out] = [(degrees * Math.PI) / 180, Math.sqrt(2 / 3)]
  return [out * Math.cos(angle), out * Math.sin(angle), Math.sqrt(1 / 3)]
})

/** A ball has a spot at each end of each axis. These are the three that face the viewer. */
export const spotsOf = (orientation: Orientation): Direction[] =>
  AXES.map((axis) => {
    const [x, y, z] = turned(orientation, axis)
    return z < 0 ? [-x, -y, -z] : [x, y, z]
  })
