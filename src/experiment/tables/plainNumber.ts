import type { Vector } from '../../physics/vector'

/** Below this share of the quantities that were summed, a result is rounding noise. */
const NOISE = 1e-12

/** Six significant digits in plain ASCII, with noise beside `scale` shown as 0. */
export function plainNumber(value: number, scale = 0): string {
  if (Math.abs(value) <= NOISE * scale) return '0'
  const rounded = Number(value.toPrecision(6))
  const size = Math.abs(rounded)
  return size >= 1e-3 && size < 1e7 ? String(rounded) : rounded.toExponential()
}

export const plainVector = ([x, y]: Vector, scale = 0): string =>
  `(${plainNumber(x, scale)}, ${plainNumber(y, scale)})`
