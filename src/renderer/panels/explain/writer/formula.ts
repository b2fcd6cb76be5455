/*
 * A formula is said once, and gives both its value and its TeX, in symbols or in numbers. So what is printed
 * is what is computed, and it can be worked again from the rounded numbers that the reader sees.
 */

export const tex = String.raw

/** One number; x and y; or a 2 × 2 matrix, row by row. On a track a vector has only its x. */
export type Value = readonly number[]

export interface Formula {
  readonly inputs: readonly Quantity[]
  evaluate(read: (quantity: Quantity) => Value): Value
  write(show: Show, inNumbers?: boolean): Written
}

export interface Show {
  /** The TeX of each of a quantity's numbers, with y up. */
  numbers(quantity: Quantity): readonly string[]
  readonly isYDown: boolean
}

interface Written {
  readonly text: string
  /** How tightly it holds together, which tells where it needs brackets. */
  readonly binding: number
}

const [SUM, PRODUCT, WHOLE] = [0, 1, 2]

export interface Kind {
  /** The size beside which it can be rounding noise. */
  readonly scale?: number
  /** In SI, and written after it. */
  readonly unit?: string
  /** Its SI unit, if none is written. Only a pure number has neither. */
  readonly dimension?: string
  /** Which of its numbers change their sign with y. By default, the second of two. */
  readonly alongY?: readonly number[]
  /** A chosen number, such as a mass, has no trailing zeros. An answer ends as the table has it. */
  readonly role?: 'chosen' | 'answer'
}

export interface Quantity extends Formula, Kind {
  readonly symbol: string
  readonly value: Value
  /** The ways to it that its line shows. None if it is simply known. */
  readonly formulas: readonly Formula[]
}

export function known(symbol: string, value: number | Value, kind: Kind = {}): Quantity {
  return quantityOf(symbol, [value].flat(), [], kind)
}

/** With no symbol, it can be used only in numbers. */
export function derived(symbol: string, how: Formula | readonly Formula[], kind: Kind = {}): Quantity {
  const formulas = [how].flat()
  return quantityOf(
    symbol,
    formulas[0].evaluate(({ value }) => value),
    formulas,
    kind
  )
}

function quantityOf(symbol: string, value: Value, formulas: readonly Formula[], kind: Kind): Quantity {
  const inputs: Quantity[] = []
  const quantity: Quantity = {
    ...kind,
    symbol,
    value,
    formulas,
    inputs,
    evaluate: (read) => read(quantity),
    write: (show, inNumbers) =>
      inNumbers ? numerals(show, show.numbers(quantity), kind.alongY) : { text: symbol, binding: WHOLE }
  }
  inputs.push(quantity)
  return quantity
}

const opposite = (text: string) =>
  text.startsWith('-') ? text.slice(1) : /^[0.]+(\{|$)/.test(text) ? text : `-${text}`

/** The braces keep a number on one line. */
function numerals({ isYDown }: Show, parts: readonly string[], alongY: readonly number[] = [1]): Written {
  const [a, b, c, d] = parts.map((part, k) => `{${isYDown && alongY.includes(k) ? opposite(part) : part}}`)
  if (c) return { text: tex`\left(\begin{array}{rr}${a}&${b}\\${c}&${d}\end{array}\right)`, binding: WHOLE }
  if (b) return { text: tex`(${a},\,${b})`, binding: WHOLE }
  return { text: a, binding: a.includes('times') ? PRODUCT : WHOLE }
}

/** Another name for some of a quantity's numbers, which therefore have its digits. */
export function partsOf(
  symbol: string,
  whole: Quantity,
  picks: readonly (readonly [part: number, sign?: -1])[],
  alongY?: Kind['alongY']
) {
  const picked = (texts: readonly string[]) =>
    picks.map(([part, sign]) => (sign ? opposite(texts[part]) : texts[part]))
  const formula: Formula = {
    inputs: [whole],
    evaluate: (read) => picks.map(([part, sign = 1]) => sign * read(whole)[part]),
    write: (show, inNumbers) =>
      inNumbers ? numerals(show, picked(show.numbers(whole)), alongY) : { text: symbol, binding: WHOLE }
  }
  return { ...formula, symbol }
}

export const numbers = (formula: Formula): Formula => ({
  ...formula,
  write: (show) => formula.write(show, true)
})

/** In symbols, and then with the numbers put in. */
export const spelt = (formula: Formula): Formula[] => [formula, numbers(formula)]

const constant = (value: number, text: string): Formula => ({
  inputs: [],
  evaluate: () => [value],
  write: () => ({ text, binding: WHOLE })
})

export const [ZERO, ONE, TWO] = [0, 1, 2].map((value) => constant(value, String(value)))
export const PI = constant(Math.PI, tex`\pi`)
export const HALF = constant(0.5, tex`\tfrac12`)

/** What an equation is yet to be solved for. */
export const unknown = (symbol: string): Formula => constant(NaN, symbol)

const operation =
  (binding: number, compute: (...values: Value[]) => Value, write: (...operands: Written[]) => string) =>
  (...operands: Formula[]): Formula => ({
    inputs: operands.flatMap(({ inputs }) => inputs),
    evaluate: (read) => compute(...operands.map((operand) => operand.evaluate(read))),
    write: (show, inNumbers) => ({
      text: write(...operands.map((operand) => operand.write(show, inNumbers))),
      binding
    })
  })

const first = ({ text, binding }: Written, least: number) => (binding < least ? `(${text})` : text)
/** After a sign, a negative term needs brackets too. */
const later = (term: Written, least: number) =>
  /^\{?-/.test(term.text) ? `(${term.text})` : first(term, least)

const scaled = (a: Value, b: Value) => (a.length === 1 ? b.map((x) => a[0] * x) : a.map((x) => x * b[0]))
const dotted = (a: Value, b: Value) => [a.reduce((sum, x, i) => sum + x * b[i], 0)]
const divided = (a: Value, [b]: Value) => a.map((x) => x / b)

export const plus = operation(
  SUM,
  (...terms) => terms.reduce((sum, term) => sum.map((x, i) => x + term[i])),
  (a, ...rest) => [a.text, ...rest.map((term) => later(term, SUM))].join(' + ')
)

export const minus = operation(
  SUM,
  (a, b) => a.map((x, i) => x - b[i]),
  (a, b) => `${a.text} - ${later(b, PRODUCT)}`
)

export const negative = operation(
  PRODUCT,
  (a) => a.map((x) => -x),
  (a) => `-${later(a, PRODUCT)}`
)

/** One factor at most is a vector. A number is parted from the factor before it by a dot. */
export const times = operation(
  PRODUCT,
  (...factors) => factors.reduce(scaled),
  (a, ...rest) =>
    first(a, PRODUCT) +
    rest
      .map((factor) => (/^[({]*\{-?\d/.test(factor.text) ? tex` \cdot ` : tex`\,`) + later(factor, PRODUCT))
      .join('')
)

export const over = operation(WHOLE, divided, (a, b) => tex`\dfrac{${a.text}}{${b.text}}`)
export const per = operation(PRODUCT, divided, (a, b) => `${first(a, PRODUCT)}/${later(b, WHOLE)}`)

export const square = operation(
  WHOLE,
  ([a]) => [a * a],
  (a) => `{${later(a, WHOLE)}}^2`
)

/** Rounding can leave a zero just below itself. */
export const root = operation(
  WHOLE,
  ([a]) => [Math.sqrt(Math.max(a, 0))],
  (a) => tex`\sqrt{${a.text}}`
)

const ofDegrees = (name: 'sin' | 'cos') =>
  operation(
    PRODUCT,
    ([degrees]) => [Math[name]((degrees * Math.PI) / 180)],
    (angle) => `\\${name}${angle.text}`
  )

export const [sine, cosine] = [ofDegrees('sin'), ofDegrees('cos')]

export const size = operation(
  WHOLE,
  (a) => dotted(a, a).map(Math.sqrt),
  (a) => `|${a.text}|`
)

export const dot = operation(PRODUCT, dotted, (a, b) => tex`${first(a, WHOLE)} \cdot ${later(b, WHOLE)}`)

const crossed = operation(
  PRODUCT,
  (a, [x, y]) => (a.length === 1 ? [-a[0] * y, a[0] * x] : [a[0] * y - a[1] * x]),
  (a, b) => tex`${first(a, WHOLE)} \times ${later(b, WHOLE)}`
)

/**
 * A lone number stands for a vector out of the plane, as a spin does. Anticlockwise stays positive where y points
 * down, so there the factors change places.
 */
export const cross = (a: Formula, b: Formula): Formula => ({
  ...crossed(a, b),
  write: (show, inNumbers) => (show.isYDown ? crossed(b, a) : crossed(a, b)).write(show, inNumbers)
})

export const vectorOf = operation(
  WHOLE,
  (x, y) => [...x, ...y],
  (x, y) => tex`(${x.text},\,${y.text})`
)

export const transformed = operation(
  PRODUCT,
  ([a, b, c, d], [x, y]) => [a * x + b * y, c * x + d * y],
  (matrix, vector) => tex`${matrix.text}\,${vector.text}`
)
