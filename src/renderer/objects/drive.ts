// The one handle of a wall that moves: for its travel, its velocity, its amplitude or its load.
import { tidySum, toDigits, unit } from '../../experiment/edits/geometry'
import { middleOfWall, normalOf } from '../../experiment/edits/wallBehaviour'
import type { Wall } from '../../experiment/experiment'
import { gasScales, toTwoDigits } from '../../experiment/gas/scales'
import { add, dot, magnitude, scale, subtract, type Vector } from '../../physics/vector'
import type { Digits } from '../numbers/digits'
import type { Sight } from '../run/sight'

/** In pixels. A load's arrow grows with its logarithm once it passes the gas's own push, so any load stays in view. */
const LOAD_LENGTH = 60

const loadLength = ({ camera }: Sight) => LOAD_LENGTH / camera.pixelsPerMetre

/** How long a steady wall moves for, if it stops. */
export const travelTime = ({ motion }: Wall): number => (motion?.stop ?? 0) - (motion?.start ?? 0)

/** From the wall's middle to its handle. A load's is at the tail of an arrow that pushes on the piston. */
export function reachOf(sight: Sight, wall: Wall): Vector {
  const { motion, force = 0 } = wall
  if (!motion)
    return scale(normalOf(wall), -loadLength(sight) * Math.asinh(force / gasScales(sight.experiment).force))
  return (
    motion.amplitude ?? scale(motion.velocity!, travelTime(wall) > 0 ? travelTime(wall) : sight.arrowTime)
  )
}

export const driveHandle = (sight: Sight, wall: Wall): Vector => add(middleOfWall(wall), reachOf(sight, wall))

/** What comes of taking the handle to `reach` from the middle. A wall with a travel keeps its speed. */
export function drivenTo(sight: Sight, wall: Wall, reach: Vector): Partial<Wall> {
  const { motion } = wall
  if (!motion) {
    const share = Math.sinh(Math.min(20, Math.max(-20, -dot(reach, normalOf(wall)) / loadLength(sight))))
    return { force: toTwoDigits(share * gasScales(sight.experiment).force) }
  }
  if (motion.amplitude) return { motion: { ...motion, amplitude: toDigits(reach, 12) } }
  const [speed, travel, time] = [magnitude(motion.velocity!), magnitude(reach), travelTime(wall)]
  if (time <= 0 || speed === 0)
    return {
      motion: { ...motion, velocity: toDigits(scale(reach, 1 / (time > 0 ? time : sight.arrowTime)), 3) }
    }
  if (travel === 0) return {}
  const stop = tidySum(motion.start ?? 0, travel / speed)
  return { motion: { ...motion, velocity: toDigits(scale(unit(reach), speed), 12), stop } }
}

export const reachTo = (wall: Wall, point: Vector): Vector => subtract(point, middleOfWall(wall))

export function describeDrive(digits: Digits, wall: Wall): string {
  const { motion, force = 0 } = wall
  if (!motion) return `load ${digits.givenQuantity(Math.abs(force), 'N')}`
  const { amplitude, frequency, velocity } = motion
  if (amplitude)
    return `±${digits.givenQuantity(magnitude(amplitude), 'm')} at ${digits.givenQuantity(frequency!, 'Hz')}`
  const speed = magnitude(velocity!)
  const travel = travelTime(wall) > 0 ? `${digits.givenQuantity(speed * travelTime(wall), 'm')} at ` : ''
  return travel + digits.givenQuantity(speed, 'm/s')
}
