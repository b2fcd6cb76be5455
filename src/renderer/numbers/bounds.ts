import { MAX_MAGNITUDE, MAX_MASS, MIN_MAGNITUDE, MIN_MASS } from '../../experiment/limits'
import { formatShort, withUnit } from './formatNumber'

/** What a number field takes. Its unit also sets the sizes that an experiment can hold. */
export interface Bounds {
  readonly unit?: string
  readonly min?: number
  readonly max?: number
  /** Zero and below are refused. */
  readonly positive?: boolean
}

const AS_WIDE_AS_MASS = ['kg', 'kg/m²', 'J']
const ZERO_OR_MEASURABLE = ['m/s', 'm/s²']

/** Why a field cannot take a number, if it cannot. */
export function whyOutOfBounds(value: number, { unit = '', min, max, positive }: Bounds): string | undefined {
  const [least, most] = AS_WIDE_AS_MASS.includes(unit) ? [MIN_MASS, MAX_MASS] : [MIN_MAGNITUDE, MAX_MAGNITUDE]
  const [floor, ceiling] = [min ?? (positive ? least : -most), max ?? most]
  const written = (limit: number) => (unit && limit ? withUnit(formatShort(limit), unit) : formatShort(limit))
  if (positive && value <= 0) return 'Must be more than 0.'
  if (value < floor) return `Must be at least ${written(floor)}.`
  if (value > ceiling) return `Must be at most ${written(ceiling)}.`
  if (ZERO_OR_MEASURABLE.includes(unit) && value !== 0 && Math.abs(value) < least)
    return `Must be 0, or at least ${written(least)} in size.`
}
