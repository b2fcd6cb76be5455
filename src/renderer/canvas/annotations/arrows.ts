import { add, magnitude, scale, type Vector } from '../../../physics/vector'
import { toScreen, type ScreenPoint } from '../../state/view/camera'
import { formatNumber } from '../../ui/numbers/formatNumber'
import type { Picture } from '../picture'

/** In pixels. The canvas cannot dash a line of millions, and the tip is far out of view by then. */
const LONGEST = 5000

/** Where the arrow of a velocity ends. */
export function tipOf({ camera, arrowTime }: Picture, position: Vector, velocity: Vector): ScreenPoint {
  const time = Math.min(arrowTime, LONGEST / (magnitude(velocity) * camera.pixelsPerMetre))
  return toScreen(camera, add(position, scale(velocity, time)))
}

/** Momenta and impulses share one scale. */
export const momentumTipOf = (picture: Picture, position: Vector, momentum: Vector): ScreenPoint =>
  tipOf(picture, position, scale(momentum, 1 / picture.balls.arrowMass))

/** On a track a vector has a sign, and otherwise a size. `beside` is a size that sets the last digit. */
export const sizeOf = ({ experiment }: Picture, vector: Vector, digits: number, beside = 0): string =>
  formatNumber(experiment.physics.track ? vector[0] : magnitude(vector), { digits, scale: beside })
