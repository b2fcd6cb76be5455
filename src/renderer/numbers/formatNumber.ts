import { raised, withRealMinus } from '../../experiment/wording'

/** Sums of doubles are good to about 1e-15 of their terms, and a long run loses a few digits more. */
const NOISE = 1e-10

export const isPlain = (exponent: number) => exponent >= -3 && exponent < 6
export const exponentOf = (value: number, digits: number) =>
  Number(value.toExponential(digits - 1).split('e')[1])

export function timesTenToThe(exponential: string): string {
  const [mantissa, exponent] = exponential.replace('+', '').split('e')
  return `${mantissa}×10${raised(exponent)}`
}

export const withoutNoise = (value: number, scale: number): number =>
  Math.abs(value) <= NOISE * scale ? 0 : value

export interface NumberFormat {
  /** The size of the quantities that the value was worked out from, or stands in a column with. */
  readonly scale?: number
  /** Significant digits of the scale, or of the value if that is larger. */
  readonly digits?: number
}

/**
 * A number that ends where its scale does, as an angle or an error bar should: `93.2`, `0.012`. Rounding
 * noise beside the scale is shown as zero, and any other value, however small, is not.
 */
export function formatNumber(value: number, { scale = 0, digits = 4 }: NumberFormat = {}): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? '?' : withRealMinus(value < 0 ? '-∞' : '∞')
  const size = Math.max(Math.abs(scale), Math.abs(value))
  const exponent = exponentOf(size, digits)
  const decimals = Math.max(0, digits - 1 - exponent)
  if (Math.abs(value) <= NOISE * size) return isPlain(exponent) ? (0).toFixed(decimals) : '0'
  if (!isPlain(exponent)) return withRealMinus(timesTenToThe(value.toExponential(digits - 1)))
  const fixed = value.toFixed(decimals)
  return Number(fixed) === 0 ? formatNumber(value, { digits: 2 }) : withRealMinus(fixed)
}

/** A label, with no trailing zeros: `3`, `1.26`, `2×10⁻⁹`. */
export function formatShort(value: number, digits = 3): string {
  if (!Number.isFinite(value)) return formatNumber(value)
  const exponent = exponentOf(value, digits)
  const rounded = Number(value.toPrecision(isPlain(exponent) ? Math.max(digits, exponent + 1) : digits))
  return withRealMinus(isPlain(exponent) ? String(rounded) : timesTenToThe(rounded.toExponential()))
}

/** Text that `parseNumber` reads back to the same bits, padded with zeros to `decimals`. */
export function formatExact(value: number, decimals = 0): string {
  if (Number.isNaN(value)) return formatNumber(value)
  if (value !== 0 && !isPlain(exponentOf(value, 17)))
    return withRealMinus(value.toExponential().replace('+', ''))
  const [whole, fraction = ''] = String(value).split('.')
  const padded = fraction.padEnd(decimals <= 5 ? decimals : 0, '0')
  return withRealMinus(padded ? `${whole}.${padded}` : whole)
}

/** As `formatExact` for any number that was typed or dragged; one with endless digits is cut to five. */
export function formatSetting(value: number, decimals = 0): string {
  const isShort = Number(value.toPrecision(11)) === value
  return formatExact(isShort ? value : Number(value.toPrecision(5)), decimals)
}

export const withUnit = (text: string, unit: string): string =>
  unit === '°' ? text + unit : `${text} ${unit}`

/** The decimals that fields are padded to, among quantities of about this size: 2 for a few metres. */
export const decimalsFor = (size: number): number => Math.max(0, 2 - Math.floor(Math.log10(size)))
