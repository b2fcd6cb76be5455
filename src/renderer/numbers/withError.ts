import { plusOrMinus, raised } from '../../experiment/wording'
import type { Estimate } from '../../physics/measure/average'
import type { Digits } from './digits'
import { exponentOf, isPlain } from './formatNumber'
import { parseInAny, type Typeable } from './parseShown'

/** An error below this share of a value, or of its scale, is only rounding. */
const ROUNDING = 1e-9

/** `1.234 ± 0.056`, `(6.21 ± 0.13)×10⁻²¹`: the error has two digits, and the value ends where that does. */
export function withError(digits: Digits, { value, error }: Estimate, scale = 0): string {
  if (error === undefined) return digits.result(value, scale)
  const size = Math.max(Math.abs(value), error)
  if (error <= ROUNDING * Math.max(size, scale)) return `${digits.result(value, 10 * scale)} ± 0`
  const exponent = exponentOf(size, 2)
  const power = isPlain(exponent) ? 0 : exponent
  const decimals = Math.max(0, power + 1 - exponentOf(error, 2))
  const text = plusOrMinus(value / 10 ** power, error / 10 ** power, decimals)
  return power === 0 ? text : `(${text})×10${raised(String(power))}`
}

const PLUS_OR_MINUS = /±|\+\s*\/?\s*[-−]/
/** A number, and any unit after it. */
const UNIT_AFTER = /^\s*[-−+]?[\d.,]+(?:e[-−+]?\d+)?\s*([\p{L}°].*)?$/iu

/** Reads `0.25 ± 0.01`, `0.25 +- 0.01`, `250 ± 10 g` or `0.25 ± 4%`, and gives it in the field's own unit. */
export function parseWithError(text: string, digits: Digits, field: Typeable): Estimate | string {
  const [, inner, outerUnit] = /^\s*\((.*(?:±|\+\/?-).*)\)(.*)$/.exec(text) ?? []
  const [first, second, third] = (inner ?? text).split(PLUS_OR_MINUS)
  if (third !== undefined) return 'Type one uncertainty, as in 0.25 ± 0.01.'
  // One unit serves for both numbers.
  const units = [first, second].map((part) => UNIT_AFTER.exec(part ?? '')?.[1])
  const read = (part: string, other: string | undefined) =>
    parseInAny(
      /^[-−+\d.,e\s]+$/i.test(part) ? `${part.trim()}${outerUnit ?? ` ${other ?? ''}`}` : part,
      digits.units,
      field
    )
  const value = read(first, units[1])
  if ('error' in value) return value.error
  if (second === undefined) return value
  const isShare = field.unit !== '%' && second.trim().endsWith('%')
  const error = isShare ? parseInAny(second, digits.units, {}) : read(second, units[0])
  if ('error' in error) return error.error
  return { value: value.value, error: Math.abs(error.value * (isShare ? value.value : 1)) }
}
