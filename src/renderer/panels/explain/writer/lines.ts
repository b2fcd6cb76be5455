import { minus, tex, type Formula, type Quantity, type Show } from './formula'
import type { Claim, Rounding } from './rounding'

/** A printed line, before its numbers have their digits. */
export interface Line {
  /** The quantities that it gives the value of, and those that it uses. */
  readonly states: readonly Quantity[]
  readonly uses: readonly Quantity[]
  readonly claims: readonly Claim[]
  write(rounding: Rounding): string
}

/** A quantity stands for the line that arrives at it, and a string for a law that has no numbers. */
type Entry = Line | Quantity | string

/** A sentence, and the lines that go with it. */
export interface Step {
  readonly text: string
  readonly lines: readonly Line[]
}

export const step = (text: string, ...entries: (Entry | false)[]): Step => ({
  text,
  lines: entries.filter((entry) => entry !== false).map(lineOf)
})

function lineOf(entry: Entry): Line {
  if (typeof entry === 'string') return { states: [], uses: [], claims: [], write: () => entry }
  return 'symbol' in entry ? arrivalAt(entry) : entry
}

const unitInTex = (unit?: string): string =>
  unit === '°'
    ? tex`^\circ`
    : unit
      ? tex`\,\mathrm{${unit.replace('·', tex`{\cdot}`).replaceAll('²', '^2')}}`
      : ''

/** The claim that a formula gives this quantity, to its last digit. */
const gives = (formula: Formula, result: Quantity): Claim[] =>
  result.value.map((_, part) => ({
    formula,
    part,
    holds: (redone, rounding) =>
      Math.abs(redone - rounding.read(result)[part]) < 0.999 * rounding.lastDigit(result, part)
  }))

function arrivalAt(quantity: Quantity): Line {
  const { symbol, formulas, role } = quantity
  return {
    states: [quantity],
    uses: formulas.flatMap(({ inputs }) => inputs),
    claims: formulas.flatMap((formula) => gives(formula, quantity)),
    write({ show, showPlainly, shown }) {
      const [full, plain] = [show, showPlainly].map((each) => quantity.write(each, true).text)
      const members = [symbol, ...formulas.map((formula) => formula.write(show).text), full]
      const shortened = role === 'answer' && plain !== full ? tex` \approx ${plain}` : ''
      return members.filter(Boolean).join(' = ') + shortened + unitInTex(shown(quantity).unit)
    }
  }
}

/** TeX with formulas set into it in numbers. It is for what is not arithmetic, such as an equation yet to be solved. */
export function equation(pieces: TemplateStringsArray, ...inserts: (Formula | string)[]): Line {
  const written = (show: Show) =>
    inserts.map((insert) => (typeof insert === 'string' ? insert : insert.write(show, true).text))
  return {
    states: [],
    uses: inserts.flatMap((insert) => (typeof insert === 'string' ? [] : insert.inputs)),
    claims: [],
    write: ({ show }) => tex(pieces, ...written(show))
  }
}

const RELATIONS = {
  '>': (difference: number) => difference > 0,
  '=': (difference: number) => difference === 0,
  '<': (difference: number) => difference < 0,
  '\\le': (difference: number) => difference <= 0
}

/** Two numbers, with as many digits as it takes to see how they stand. */
export function comparison(a: Formula, relation: keyof typeof RELATIONS, b: Formula): Line {
  const claims = [{ formula: minus(a, b), part: 0, holds: RELATIONS[relation] }]
  return { ...equation`${a} ${relation} ${b}`, claims }
}

/** Short lines, side by side as far as they fit. */
export function inRow(...entries: (Entry | false)[]): Line {
  const { lines } = step('', ...entries)
  return {
    states: lines.flatMap(({ states }) => states),
    uses: lines.flatMap(({ uses }) => uses),
    claims: lines.flatMap(({ claims }) => claims),
    write: (rounding) => lines.map((line) => `{${line.write(rounding)}}`).join(tex` \quad\allowbreak `)
  }
}
