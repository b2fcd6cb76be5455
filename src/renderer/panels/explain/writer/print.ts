import type { Digits } from '../../../numbers/digits'
import type { Quantity } from './formula'
import { inRow, step, type Step } from './lines'
import { Rounding } from './rounding'
import { IN_UNITS } from './shown'

/** A sentence, and its lines of TeX. */
export interface PrintedStep {
  readonly text: string
  readonly formulas: readonly string[]
}

const EXTRA_DIGITS = ' A number has extra digits where a later line needs them.'

const lettersOf = ({ symbol }: Quantity) => symbol.replace(/\\math\w+|\W/g, '')

/** Prints steps that can be redone on a calculator. What they use and never state is listed before them. */
export function print(digits: Digits, steps: readonly Step[]): PrintedStep[] {
  const lines = steps.flatMap((each) => each.lines)
  const rounding = new Rounding(
    digits,
    lines.flatMap(({ claims }) => claims)
  )
  const stated = new Set(lines.flatMap(({ states }) => states))
  const given = [...new Set(lines.flatMap(({ uses }) => uses))]
    .filter((quantity) => !stated.has(quantity))
    .sort((a, b) => lettersOf(a).localeCompare(lettersOf(b), 'en'))
  const opening = `Start from these, ${IN_UNITS[digits.units.system]}.${rounding.hasExtraDigits ? EXTRA_DIGITS : ''}`
  return [...(given.length > 0 ? [step(opening, inRow(...given))] : []), ...steps].map(({ text, lines }) => ({
    text,
    formulas: lines.map((line) => line.write(rounding))
  }))
}
