import { preferenceStore } from '../../state/preferences'

/** Sums of doubles are good to about 1e-15 of their terms, and a long run loses a few digits more. */
const NOISE = 1e-10

/** 0.8125 must round the same way when another route to it gives 0.81249999999999. */
const PAST_A_TIE = 1 + 1e-13

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹'

const withRealMinus = (text: string) => text.replaceAll('-', '−')
const isPlain = (exponent: number) => exponent >= -3 && exponent < 6
const exponentOf = (value: number, digits: number) => Number(value.toExponential(digits - 1).split('e')[1])

export const raised = (exponent: string): string =>
  exponent.replace('-', '⁻').replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)])

function powerOfTen(exponential: string): string {
  const [mantissa, exponent] = exponential.replace('+', '').split('e')
  return `${mantissa}×10${raised(exponent)}`
}

/** How many digits the user wants in a result. */
export const shownDigits = (): number => preferenceStore.getState().digits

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
export function formatNumber(
  value: number,
  { scale = 0, digits = shownDigits() }: NumberFormat = {}
): string {
  if (!Number.isFinite(value)) return Number.isNaN(value) ? '?' : withRealMinus(value < 0 ? '-∞' : '∞')
  const size = Math.max(Math.abs(scale), Math.abs(value))
  const exponent = exponentOf(size, digits)
  const decimals = Math.max(0, digits - 1 - exponent)
  if (Math.abs(value) <= NOISE * size) return isPlain(exponent) ? (0).toFixed(decimals) : '0'
  if (!isPlain(exponent)) return withRealMinus(powerOfTen(value.toExponential(digits - 1)))
  const fixed = value.toFixed(decimals)
  return Number(fixed) === 0 ? formatNumber(value, { digits: 2 }) : withRealMinus(fixed)
}

/** A label, with no trailing zeros: `3`, `1.26`, `2×10⁻⁹`. */
export function formatShort(value: number, digits = 3): string {
  if (!Number.isFinite(value)) return formatNumber(value)
  const exponent = exponentOf(value, digits)
  const rounded = Number(value.toPrecision(isPlain(exponent) ? Math.max(digits, exponent + 1) : digits))
  return withRealMinus(isPlain(exponent) ? String(rounded) : powerOfTen(rounded.toExponential()))
}

/** A mass or a restitution beside results: to their digits, but with no trailing zeros. */
export const formatGiven = (value: number): string => formatShort(value, shownDigits())

/** Text that `parseNumber` reads back to the same bits, padded with zeros to `decimals`. */
export function formatExact(value: number, decimals = 0): string {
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

/**
 * The power of ten of a result's last digit. It depends on the value alone, so a quantity is rounded alike
 * wherever it stands. The zero before a point counts as a digit: 2.332 and 0.721 both have four.
 */
export function lastPlaceOf(value: number): number {
  const digits = shownDigits()
  const exponent = exponentOf(value, digits)
  const place = exponent + 1 - digits
  if (!isPlain(exponent)) return place
  return exponent < 0 ? place + 1 : Math.min(place, 0)
}

/** A value down to the digit for 10 to the power of `place`. A zero is written as a number of `size` is. */
export function formatToPlace(value: number, place: number, size = value): string {
  const exponent = exponentOf(size, shownDigits())
  if (isPlain(exponent)) return withRealMinus(value.toFixed(Math.max(0, -place)))
  const mantissa = (value / Number(`1e${exponent}`)).toFixed(Math.max(0, exponent - place))
  return withRealMinus(powerOfTen(`${mantissa}e${exponent}`))
}

/**
 * A result as a textbook prints it: `400.0`, `1.990`, `0.867`, `6.210×10⁻²¹`. Rounding noise beside `scale`
 * is shown as zero. `unitSize` is the power of ten that its unit holds, which moves only the point.
 */
export function formatResult(value: number, scale = 0, unitSize = 1): string {
  if (!Number.isFinite(value)) return formatNumber(value)
  const result = withoutNoise(value, scale) * PAST_A_TIE
  const usual = shownDigits() - 1
  if (result === 0) return isPlain(exponentOf(scale / unitSize, 1)) ? (0).toFixed(usual) : '0'
  const text = formatToPlace(result / unitSize, lastPlaceOf(result) - exponentOf(unitSize, 1))
  // 0.0400 loses nothing as 0.040, which lines up with its neighbours.
  return text.replace(new RegExp(`(?<=^−?0\\.\\d{${usual}})0+$`), '')
}
