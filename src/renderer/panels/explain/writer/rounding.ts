import { onceEach } from '../../../../experiment/onceEach'
import type { Digits } from '../../../numbers/digits'
import { withoutNoise } from '../../../numbers/formatNumber'
import { tex, type Formula, type Quantity, type Show, type Value } from './formula'
import { shownIn } from './shown'

/** What a reader must find, on working out one part of a formula from the printed numbers. */
export interface Claim {
  readonly formula: Formula
  readonly part: number
  holds(redone: number, rounding: Rounding): boolean
}

/** A double has no more. */
const MOST_DIGITS = 17

/** As a program would write it, such as `-6.210e-21`. */
const inAscii = (text: string) => text.normalize('NFKC').replaceAll('−', '-').replace('×10', 'e')
const toTex = (text: string) => inAscii(text).replace(/e(.+)/, tex`{\times}10^{$1}`)

/**
 * The digits of a solution's numbers. Each is its exact value rounded, and begins as the tables have it. While
 * a claim fails, the input whose rounding upsets it most gains a digit, in every line where it stands.
 */
export class Rounding {
  private readonly extras = new Map<Quantity, number[]>()

  constructor(
    private readonly digits: Digits,
    claims: readonly Claim[]
  ) {
    // From the last line up, since a number that gains a digit asks more of the line that gave it.
    const lastFirst = claims.toReversed()
    while (lastFirst.some((claim) => this.mend(claim)));
  }

  get hasExtraDigits(): boolean {
    return this.extras.size > 0
  }

  readonly show = this.showWith()
  readonly showPlainly = this.showWith(0)

  readonly shown = onceEach((quantity: Quantity) => shownIn(this.digits.units, quantity))

  /** The value as it is printed. */
  readonly read = (quantity: Quantity): Value =>
    quantity.value.map((_, part) => Number(inAscii(this.text(quantity, part))))

  lastDigit(quantity: Quantity, part: number): number {
    const { value, scale } = this.shown(quantity)
    if (this.read(quantity)[part] !== 0)
      return 10 ** (this.digits.lastPlaceOf(value[part]) - this.extra(quantity, part))
    // A zero is good to the last digit of its scale, and of 0.000 if it is written so.
    const place = this.digits.lastPlaceOf(scale)
    return 10 ** (place > 0 ? place : Math.min(place, this.digits.lastPlaceOf(1)))
  }

  private showWith(extra?: number): Show {
    return {
      numbers: (quantity) =>
        quantity.value.map((_, part) =>
          toTex(this.cancelled(quantity, part) ?? this.text(quantity, part, extra))
        ),
      isYDown: this.digits.units.ySign < 0
    }
  }

  private extra(quantity: Quantity, part: number): number {
    return this.extras.get(quantity)?.[part] ?? 0
  }

  private text(quantity: Quantity, part: number, extra = this.extra(quantity, part)): string {
    const {
      value: { [part]: value },
      scale
    } = this.shown(quantity)
    if (extra > 0) return this.digits.toPlace(value, this.digits.lastPlaceOf(value) - extra)
    return quantity.role === 'chosen' ? this.digits.given(value) : this.digits.result(value, scale)
  }

  /** Where vast terms cancel, a bare 0 would claim too much. It is then written as 0.000×10²⁸. */
  private cancelled(quantity: Quantity, part: number): string | undefined {
    const { value, scale } = this.shown(quantity)
    const place = this.digits.lastPlaceOf(scale)
    if (place <= 0 || withoutNoise(value[part], scale) !== 0 || this.extra(quantity, part) > 0) return
    if (quantity.formulas.some((formula) => formula.evaluate(this.read)[part] !== 0))
      return this.digits.toPlace(0, place, scale)
  }

  /** Returns whether it added a digit. */
  private mend(claim: Claim): boolean {
    const { formula, part } = claim
    if (claim.holds(formula.evaluate(this.read)[part], this)) return false
    const exactly = (each: Quantity) => this.shown(each).value
    const exact = formula.evaluate(exactly)[part]
    let worst: { input: Quantity; axis: number; upset: number } | undefined
    for (const input of new Set(formula.inputs)) {
      for (const [axis, printed] of this.read(input).entries()) {
        if (this.digits.count + this.extra(input, axis) > MOST_DIGITS) continue
        const roundedAlone = (each: Quantity) =>
          each === input ? exactly(input).with(axis, printed) : exactly(each)
        const upset = Math.abs(formula.evaluate(roundedAlone)[part] - exact)
        if (upset > (worst?.upset ?? 0)) worst = { input, axis, upset }
      }
    }
    if (!worst) return false
    const { input, axis } = worst
    this.extras.set(
      input,
      input.value.map((_, each) => this.extra(input, each) + Number(each === axis))
    )
    return true
  }
}
