import { arctangent, cosine } from '../../physics/elementary'
import { cross, dot, magnitude, type Vector } from '../../physics/vector'

/** In degrees, anticlockwise from +x, over −180 and up to 180. */
export function directionOf([x, y]: Vector): number {
  if (y < 0) return -directionOf([x, -y])
  if (x < 0) return 180 - directionOf([-x, y])
  if (y > x) return 90 - directionOf([y, x])
  return y === 0 ? 0 : arctangent(y / x)
}

/** The shorter turn from one vector to another: in degrees, anticlockwise. */
export const angleBetween = (from: Vector, to: Vector): number =>
  directionOf([dot(from, to), cross(from, to)])

/** Adding zero turns −0 into 0. */
export const fromPolar = (size: number, degrees: number): Vector => [
  size * cosine(degrees) + 0,
  size * cosine(90 - degrees) + 0
]

/** Speed and direction are worked out from the components, and their last digits are rounding. */
const withoutNoise = (value: number) => Number(value.toPrecision(13))
export const speedOf = ({ velocity }: { velocity: Vector }): number => withoutNoise(magnitude(velocity))
export const headingOf = ({ velocity }: { velocity: Vector }): number => withoutNoise(directionOf(velocity))
