import type { Vector } from '../../physics/vector'

/** In degrees, anticlockwise from +x, over −180 and up to 180. */
export const directionOf = ([x, y]: Vector): number => (Math.atan2(y + 0, x + 0) * 180) / Math.PI

/** The cosines that are exact, which π's rounding would spoil: a ball sent at 90° must have no x part. */
const EXACT: Record<number, number> = { 0: 1, 60: 0.5, 90: 0, 120: -0.5, 180: -1 }

function cosine(degrees: number): number {
  const turn = Math.abs(degrees) % 360
  const angle = Math.min(turn, 360 - turn)
  return EXACT[angle] ?? Math.cos((angle * Math.PI) / 180)
}

/** Adding zero turns −0 into 0. */
export const fromPolar = (size: number, degrees: number): Vector => [
  size * cosine(degrees) + 0,
  size * cosine(90 - degrees) + 0
]
