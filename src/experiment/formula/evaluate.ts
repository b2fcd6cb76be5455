import { AN_ANGLE, combined, isSame, measureOf, PURE, suits } from './measure'
import { readFormula } from './readFormula'
import { FormulaError, inWords, valueOf } from './terms'

/**
 * The value in `unit` of a formula with no names, such as `0.4*sin(30°)` or `1 m + 20 cm`. One that gives a plain
 * number is in that unit already, except that an angle with π in it is in radians. Throws a `FormulaError`.
 */
export function evaluate(text: string, unit: string): number {
  const term = readFormula(text, () => undefined)
  const wanted = measureOf(unit) ?? { dimension: PURE, size: 1 }
  const isInRadians = isSame(wanted.dimension, AN_ANGLE) && /π|pi/.test(text)
  const isBare = isSame(term.dimension, PURE) && !isInRadians && !(unit === '%' && text.includes('%'))
  if (!isBare && !suits(term.dimension, combined(PURE, wanted.dimension))) {
    const found = `That comes out in ${inWords(term.dimension)}`
    throw new FormulaError(
      unit ? `${found}, which cannot be turned into ${unit}.` : `${found}, and this number has no unit.`
    )
  }
  const value = valueOf(term) / (isBare ? 1 : wanted.size)
  if (Number.isNaN(value)) throw new FormulaError('That has no value.')
  if (!Number.isFinite(value)) throw new FormulaError('That is too large, or is divided by zero.')
  // 0.1 + 0.2 is 0.3. Adding zero turns −0 into 0.
  const short = Number(value.toPrecision(12))
  return (Math.abs(short - value) <= 1e-15 * Math.abs(value) ? short : value) + 0
}
