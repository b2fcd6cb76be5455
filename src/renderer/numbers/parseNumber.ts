import { evaluate } from '../../experiment/formula/evaluate'
import { Malformed, UnknownName } from '../../experiment/formula/readFormula'
import { FormulaError } from '../../experiment/formula/terms'
import { readNumber } from '../../experiment/import/numbers'
import { conversion, isUnit } from '../../experiment/units'

export type Parsed = { readonly value: number } | { readonly error: string }

const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i

/** `1,000` is one to some people and a thousand to others. */
const AMBIGUOUS_COMMA = /^[+-]?[1-9]\d{0,2},\d{3}$/

/** A unit follows a digit, and begins with a letter that no digit follows, unlike the e of `1e3`. */
const WITH_UNIT = /^(.*?[\d.⁰¹²³⁴-⁹])\s*(?![ex×]\s*[-−–+\d])([\p{L}°˚%×][^×]*)$/iu

/** No number needs more characters, and the patterns above take the square of the length to fail. */
const LONGEST = 200

/** Reads a number as people type it: `0,5`, `1e-3`, `−2`, `1/60`, `3×10⁸`, `250 g`, `2*sin(30°)`. It is given in `unit`. */
export function parseNumber(text: string, unit = ''): Parsed {
  const typed = text.trim()
  if (typed.length > LONGEST) return { error: 'That is too long to be a number.' }
  const [, bare = typed, typedUnit = ''] = WITH_UNIT.exec(typed) ?? []
  const terms = bare
    .replace(/10([⁻⁰¹²³⁴-⁹]+)/g, (_, raised: string) => `10^${raised.normalize('NFKC')}`)
    .replace(/[−–]/g, '-')
    .replace(/\s*[×x*·]\s*10\^/g, 'e')
    .split('/')
    .map((term) => term.trim())

  const ambiguous = terms.find((term) => AMBIGUOUS_COMMA.test(term))
  if (ambiguous) return { error: `Type ${ambiguous.replace(',', '')} or ${ambiguous.replace(',', '.')}.` }
  const decimals = terms.map((term) => term.replace(',', '.'))
  if (decimals.length > 2 || !decimals.every((term) => DECIMAL.test(term))) return workOut(typed, unit)
  // “5 M” may be five million.
  const scale = typedUnit === 'M' ? undefined : conversion(typedUnit, unit)
  if (!scale && !isUnit(typedUnit) && /[\d(π]|^pi/.test(typedUnit)) return workOut(typed, unit)
  if (!scale)
    return { error: unit ? `“${typedUnit}” cannot be turned into ${unit}.` : 'This number has no unit.' }
  const numerator = readNumber(decimals[0], '.', scale.power) ?? Infinity
  const denominator = Number(decimals[1] ?? 1)
  if (denominator === 0) return { error: 'A number cannot be divided by zero.' }
  const value = ((numerator / denominator) * scale.times) / scale.over
  if (!Number.isFinite(value)) return { error: 'That number is too large.' }
  if (value === 0 && /^[^e]*[1-9]/i.test(decimals[0])) return { error: 'That number is too small.' }
  // Adding zero turns −0 into 0.
  return { value: value + 0 }
}

function workOut(formula: string, unit: string): Parsed {
  try {
    return { value: evaluate(formula, unit) }
  } catch (error) {
    if (error instanceof Malformed || error instanceof UnknownName)
      return { error: 'Type a number, such as 0.5, 1e-3, 1/60 or 2*sin(30°).' }
    if (error instanceof FormulaError) return { error: error.message }
    throw error
  }
}
