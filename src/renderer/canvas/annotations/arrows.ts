import { add, magnitude, scale, type Vector } from '../../../physics/vector'
import { headingTo, pixelsBetween, toScreen, type ScreenPoint } from '../../state/view/camera'
import { HANDLE_RADIUS } from '../../tools/handles'
import type { Picture } from '../picture'
import { drawChevron, type Context } from '../../objects/shapes'

/** In pixels. The canvas cannot dash a line of millions, and the tip is far out of view by then. */
const LONGEST = 5000

/** Where the arrow of a velocity ends. */
export function tipOf({ camera, arrowTime }: Picture, position: Vector, velocity: Vector): ScreenPoint {
  const time = Math.min(arrowTime, LONGEST / (magnitude(velocity) * camera.pixelsPerMetre))
  return toScreen(camera, add(position, scale(velocity, time)))
}

/** An arrow that is too short to show its direction gets a chevron, `reach` pixels from its tail. */
export function markIfShort(
  context: Context,
  from: ScreenPoint,
  to: ScreenPoint,
  reach: number,
  color: string
): ScreenPoint | undefined {
  if (pixelsBetween(from, to) > HANDLE_RADIUS) return
  const angle = headingTo(from, to)
  const at = { x: from.x + reach * Math.cos(angle), y: from.y + reach * Math.sin(angle) }
  drawChevron(context, at, angle, color)
  return at
}

/** Momenta and impulses share one scale. */
export const momentumTipOf = (picture: Picture, position: Vector, momentum: Vector): ScreenPoint =>
  tipOf(picture, position, scale(momentum, 1 / picture.balls.arrowMass))

/** On a track a vector has a sign, and otherwise a size. What is rounding noise beside `scale` is zero. */
export const sizeOf = ({ experiment, digits }: Picture, vector: Vector, unit: string, scale = 0): string =>
  digits.quantity(experiment.physics.track ? vector[0] : magnitude(vector), unit, scale)
