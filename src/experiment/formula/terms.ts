// What formulas are made of. A term is built from a fixed list of operations, and is never run as code.
import { cosine, exponential, logarithm, smallSine } from '../../physics/elementary'
import { directionOf } from '../edits/polar'
import { AN_ANGLE, combined, isSame, PURE, RADIANS_A_DEGREE, suits, unitOf, type Dimension } from './measure'

/** What is wrong with a formula, as a sentence for its author. */
export class FormulaError extends Error {}

export interface Term {
  readonly dimension: Dimension
  /** The names that it depends on. */
  readonly names: readonly string[]
  /** In SI and radians, as are the values that `read` gives. */
  at(read: (name: string) => number): number
}

export const constant = (value: number, dimension = PURE): Term => ({ dimension, names: [], at: () => value })

export const valueOf = (term: Term): number => term.at(() => NaN)

export const inWords = (dimension: Dimension): string => unitOf(dimension) || 'a plain number'

const joining = (a: Term, b: Term, dimension: Dimension, join: (a: number, b: number) => number): Term => ({
  dimension,
  names: [...new Set([...a.names, ...b.names])],
  at: (read) => join(a.at(read), b.at(read))
})

const mapping = (term: Term, dimension: Dimension, map: (value: number) => number): Term => ({
  dimension,
  names: term.names,
  at: (read) => map(term.at(read))
})

/** A sum with less than this share of its terms left is only their rounding. */
const CANCELLED = 1e-14

export function plus(a: Term, b: Term, sign: 1 | -1): Term {
  if (!isSame(a.dimension, b.dimension)) {
    const [first, second] = [a, b].map(({ dimension }) => inWords(dimension))
    throw new FormulaError(`The terms of a sum need like units, not ${first} and ${second}.`)
  }
  return joining(a, b, a.dimension, (a, b) =>
    Math.abs(a + sign * b) < CANCELLED * Math.abs(a) ? 0 : a + sign * b
  )
}

export const times = (a: Term, b: Term): Term =>
  joining(a, b, combined(a.dimension, b.dimension), (a, b) => a * b)

export const over = (a: Term, b: Term): Term =>
  joining(a, b, combined(a.dimension, b.dimension, -1), (a, b) => a / b)

const naturalLog = (x: number) => (x > 0 && x < Infinity ? logarithm(x) : NaN)

function power(base: number, exponent: number): number {
  if (exponent < 0) return 1 / power(base, -exponent)
  if (exponent === 0.5) return Math.sqrt(base)
  if (!Number.isInteger(exponent)) return base === 0 ? 0 * exponent : exponential(exponent * naturalLog(base))
  if (exponent < 2) return exponent ? base : 1
  return power(base * base, Math.floor(exponent / 2)) * (exponent % 2 ? base : 1)
}

export function toThe(base: Term, exponent: Term): Term {
  const isPure = isSame(base.dimension, PURE)
  if (!isSame(exponent.dimension, PURE) || (!isPure && exponent.names.length > 0))
    throw new FormulaError(
      isPure ? 'A power cannot have a unit.' : 'A unit can only be raised to a fixed number.'
    )
  if (!isPure && !(Math.abs(valueOf(exponent)) < 100))
    throw new FormulaError('That power is too large for a unit.')
  return joining(base, exponent, isPure ? PURE : combined(PURE, base.dimension, valueOf(exponent)), power)
}

/** Rounded, so that an angle which was typed in degrees is just that again, and cos 90° is 0. */
const inDegrees = (radians: number) => Number((radians / RADIANS_A_DEGREE).toPrecision(15))
const cos = (x: number) => cosine(inDegrees(x))
const sin = (x: number) => (Math.abs(x) < 0.5 ? smallSine(x) : cosine(90 - inDegrees(x)))
const angleOf = (x: number, y: number) => (Number.isNaN(x + y) ? NaN : RADIANS_A_DEGREE * directionOf([x, y]))
const otherSide = (x: number) => Math.sqrt((1 - x) * (1 + x))

const taking =
  (wanted: Dimension, gives: Dimension, map: (value: number) => number) => (term: Term, name: string) => {
    if (suits(term.dimension, wanted)) return mapping(term, gives, map)
    const kind = wanted === PURE ? 'a plain number' : 'an angle'
    throw new FormulaError(`${name} needs ${kind}, not ${inWords(term.dimension)}.`)
  }

/** A logarithm is of the number of SI units, as graphs of ln v have it. */
export const FUNCTIONS: ReadonlyMap<string, (term: Term, name: string) => Term> = new Map(
  Object.entries({
    sin: taking(AN_ANGLE, PURE, sin),
    cos: taking(AN_ANGLE, PURE, cos),
    tan: taking(AN_ANGLE, PURE, (x) => sin(x) / cos(x)),
    asin: taking(PURE, AN_ANGLE, (x) => angleOf(otherSide(x), x)),
    acos: taking(PURE, AN_ANGLE, (x) => angleOf(x, otherSide(x))),
    atan: taking(PURE, AN_ANGLE, (x) => angleOf(1, x)),
    exp: taking(PURE, PURE, exponential),
    ln: (term: Term) => mapping(term, PURE, naturalLog),
    log: (term: Term) => mapping(term, PURE, (x) => naturalLog(x) / Math.LN10),
    sqrt: (term: Term) => toThe(term, constant(0.5)),
    abs: (term: Term) => mapping(term, term.dimension, Math.abs)
  })
)
