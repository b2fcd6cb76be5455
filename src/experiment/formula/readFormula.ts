// Formulas as people write them: −ΔvB / ΔvA, ½ m v², 0.4*sin(30°), 2π × 5 cm.
import { isUnitName } from '../units'
import { combined, measureOf, PURE, type Dimension } from './measure'
import { constant, FormulaError, FUNCTIONS, over, plus, times, toThe, type Term } from './terms'

/** In characters. It also bounds how deeply brackets nest. */
export const LONGEST_FORMULA = 200

/** The dimension of a name that a formula may use. */
type Scope = (name: string) => Dimension | undefined

export const NAME = /\p{L}[\p{L}\d_′]*/u
const NUMBER = /(\d+([.,]\d*)?|[.,]\d+)(e[+-]?\d+)?/i
/** A run of words that might be a unit, and each place at which it could end. */
const UNIT_PART = /[\s*/]*[\p{L}°%]+(\^\(-?\d\)|\^-?\d)?(?![\p{L}\d_′])/uy
const FRACTIONS: Record<string, number> = { '½': 1 / 2, '⅓': 1 / 3, '⅔': 2 / 3, '¼': 1 / 4, '¾': 3 / 4 }
const PI = ['π', 'pi']

export const isReserved = (name: string): boolean => PI.includes(name) || FUNCTIONS.has(name.toLowerCase())

export const tidyName = (text: string): string =>
  text.replace(/['’]/g, '′').replace(/∆/g, 'Δ').replace(/µ/g, 'μ')

/** A mistyped name must not pass for a unit, as mG could for milligrams; and M may mean a million. */
const mayBeUnit = (word: string) =>
  !isReserved(word) && word !== 'M' && (isUnitName(word) || !/\p{Ll}\p{Lu}/u.test(word))

const tidy = (text: string) =>
  tidyName(text)
    .replace(/[⁻⁰¹²³⁴-⁹]+/g, (raised) => `^(${raised.normalize('NFKC')})`)
    .replace(/[−–]/g, '-')
    .replace(/\*\*/g, '^')
    .replace(/[×·⋅]|(?<=\d)\s*x\s*(?=10\^)/g, '*')
    .replace(/[÷∕⁄]/g, '/')
    .replace(/[º˚]/g, '°')
    .replace(/π/g, ' π ')
    .replace(/^\s*=/, '')

/** Throws a `FormulaError`. */
export function readFormula(text: string, scope: Scope): Term {
  if (text.length > LONGEST_FORMULA) throw new FormulaError(`At most ${LONGEST_FORMULA} characters.`)
  return new Reader(tidy(text), scope).whole()
}

/** A name that the formula's scope lacks. */
export class UnknownName extends FormulaError {
  constructor(readonly word: string) {
    super(`Nothing is called “${word}”.`)
  }
}

/** A formula that cannot be read at all. */
export class Malformed extends FormulaError {}

class Reader {
  constructor(
    private rest: string,
    private readonly scope: Scope
  ) {}

  whole(): Term {
    const term = this.sum()
    return this.rest.trim() ? this.fail() : term
  }

  private fail(): never {
    const rest = this.rest.trim()
    throw new Malformed(rest ? `The formula cannot be read from “${rest}”.` : 'The formula is not finished.')
  }

  private peek(pattern: RegExp): string | undefined {
    return new RegExp(`^(?:${pattern.source})`, pattern.flags).exec(this.rest.trimStart())?.[0]
  }

  private take(pattern: RegExp): string | undefined {
    const found = this.peek(pattern)
    if (found) this.rest = this.rest.trimStart().slice(found.length)
    return found
  }

  private sum(): Term {
    let term = this.product()
    for (let sign; (sign = this.take(/[+-]/));) term = plus(term, this.product(), sign === '+' ? 1 : -1)
    return term
  }

  private product(): Term {
    let term = this.withUnit(this.signed())
    for (let isUnder = false; ;) {
      const sign = this.take(/[*/]/)
      if (!sign && !this.peek(/[\p{L}(√]/u)) return term
      if (!sign && isUnder)
        throw new FormulaError('Use brackets or * to show what is divided by: 1/(2 x), or 1/2 * x.')
      isUnder = sign === '/'
      const factor = this.signed()
      // 1/60 s is a time, but 6 m / 2 s is a speed.
      if (isUnder && term.names.length === 0 && !term.dimension.some(Boolean)) {
        const quotient = over(term, factor)
        term = factor.names.length === 0 ? this.withUnit(quotient) : quotient
      } else term = (isUnder ? over : times)(term, this.withUnit(factor))
    }
  }

  private signed(): Term {
    const sign = this.take(/[+-]/)
    if (sign) return times(constant(sign === '+' ? 1 : -1), this.signed())
    const base = this.atom()
    return this.take(/\^/) ? toThe(base, this.signed()) : base
  }

  /** A plain number takes the longest unit that follows it, unless all its words are names: 2 m may be 2 × m. */
  private withUnit(term: Term): Term {
    if (term.names.length > 0 || term.dimension.some(Boolean) || /^\s*[*/]/.test(this.rest)) return term
    const ends: number[] = []
    const part = new RegExp(UNIT_PART)
    while (part.test(this.rest)) ends.unshift(part.lastIndex)
    for (const end of ends) {
      const unit = this.rest.slice(0, end)
      const words = unit.match(/[\p{L}°%]+/gu)!
      const measure = measureOf(unit.trim())
      if (!measure || !words.every(mayBeUnit)) continue
      if (words.every(this.scope)) break
      this.rest = this.rest.slice(end)
      return times(term, constant(measure.size, combined(PURE, measure.dimension)))
    }
    return term
  }

  private atom(): Term {
    const number = this.take(NUMBER)
    if (number && /^[1-9]\d{0,2},\d{3}$/.test(number))
      throw new FormulaError(`Type ${number.replace(',', '')} or ${number.replace(',', '.')}.`)
    if (number) return constant(Number(number.replace(',', '.')))
    const fraction = this.take(/[½⅓⅔¼¾]/)
    if (fraction) return constant(FRACTIONS[fraction])
    if (this.take(/√/)) return toThe(this.atom(), constant(0.5))
    if (this.peek(/\(/)) return this.bracketed()

    const name = this.take(NAME) ?? this.fail()
    if (PI.includes(name)) return constant(Math.PI)
    const apply = FUNCTIONS.get(name.toLowerCase())
    if (apply) {
      // To a calculator this is in degrees, and to a spreadsheet in radians.
      const bare =
        /^(sin|cos|tan)$/i.test(name) && this.peek(/\([\d\s.,+*/-]*[1-9][\d\s.,+*/-]*\)/)?.slice(1, -1)
      if (bare) throw new FormulaError(`Type ${name}(${bare}°) or ${name}(${bare} rad).`)
      if (!this.peek(/\(/)) throw new FormulaError(`${name} needs brackets: ${name}(…).`)
      return apply(this.bracketed(), name)
    }
    const dimension = this.scope(name)
    if (!dimension) throw new UnknownName(name)
    return { dimension, names: [name], at: (read) => read(name) }
  }

  private bracketed(): Term {
    this.take(/\(/)
    const term = this.sum()
    return this.take(/\)/) ? term : this.fail()
  }
}
