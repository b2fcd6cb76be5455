import { formatShort } from '../../numbers/formatNumber'
import type { Camera } from './camera'

/** The least pixels between labelled grid lines. */
const LABEL_SPACING = 52

interface Spacing {
  /** Between labelled lines: 1, 2 or 5 times a power of ten. */
  readonly major: number
  readonly minor: number
}

/** The closest round spacing whose labels are at least `pixels` apart. */
export function gridSpacing(pixelsPerMetre: number, pixels: number): Spacing {
  const least = pixels / pixelsPerMetre
  const power = 10 ** Math.floor(Math.log10(least))
  const digit = [1, 2, 5].find((digit) => digit * power >= least) ?? 10
  return { major: digit * power, minor: (digit * power) / (digit === 2 ? 4 : 5) }
}

/** The grid that is drawn, and snapped to. Labels need more room when they have many digits, or a power of ten. */
export function gridOf({ pixelsPerMetre, centre }: Camera): Spacing {
  const { major } = gridSpacing(pixelsPerMetre, LABEL_SPACING)
  const longest = formatShort(Math.abs(centre[0]) - (Math.abs(centre[0]) % major) + major, 14)
  return gridSpacing(pixelsPerMetre, Math.max(LABEL_SPACING, 9 * longest.length + 16))
}

/** The multiples of a step from `min` to `max`, the ends included in spite of rounding. */
export function multiples(step: number, min: number, max: number): number[] {
  const first = Math.ceil(min / step - 1e-9)
  const count = Math.floor(max / step + 1e-9) - first + 1
  return Array.from({ length: Math.max(count, 0) }, (_, i) => (first + i) * step)
}
