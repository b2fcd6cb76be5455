import { withRealMinus } from '../../experiment/wording'
import { timeAxis, unitSuffix } from './axes'
import { UNITS, type Units } from '../../experiment/shownUnits'
import {
  exponentOf,
  formatNumber,
  formatShort,
  isPlain,
  timesTenToThe,
  withoutNoise,
  withUnit
} from './formatNumber'

/** 0.8125 must round the same way when another route to it gives 0.81249999999999. */
const PAST_A_TIE = 1 + 1e-13

/** Writes results, with as many digits as the user wants in them, and in the experiment's units. */
export class Digits {
  constructor(
    readonly count: number,
    readonly units: Units = UNITS.si
  ) {}

  /** A result in SI, with its unit: `2.000 m/s`, `200.0 px/s`. */
  quantity(value: number, siUnit: string, scale = 0): string {
    const { unit, show } = this.units.of(siUnit)
    return withUnit(this.result(show(value), show(scale)), unit)
  }

  /** The same of a given value: `1.5 kg`, `40 u`. */
  givenQuantity(value: number, siUnit: string): string {
    const { unit, show } = this.units.of(siUnit)
    return withUnit(this.given(show(value)), unit)
  }

  /**
   * As a textbook prints it: `400.0`, `1.990`, `0.867`, `6.210×10⁻²¹`. Rounding noise beside `scale` is shown
   * as zero. `unitSize` is the power of ten that its unit holds, which moves only the point.
   */
  result(value: number, scale = 0, unitSize = 1): string {
    if (!Number.isFinite(value)) return formatNumber(value)
    const result = withoutNoise(value, scale) * PAST_A_TIE
    const usual = this.count - 1
    if (result === 0) return isPlain(exponentOf(scale / unitSize, 1)) ? (0).toFixed(usual) : '0'
    const text = this.toPlace(result / unitSize, this.lastPlaceOf(result) - exponentOf(unitSize, 1))
    // 0.0400 loses nothing as 0.040, which lines up with its neighbours.
    return text.replace(new RegExp(`(?<=^−?0\\.\\d{${usual}})0+$`), '')
  }

  /** A mass or a restitution beside results: to their digits, but with no trailing zeros. */
  given(value: number): string {
    return formatShort(value, this.count)
  }

  degrees(angle: number): string {
    return formatNumber(angle, { scale: 180, digits: this.count })
  }

  /** An instant, in a unit that suits the scene. It ends at the last digit of one second of playback at `speed`. */
  time(time: number, suitedSpeed: number, speed = suitedSpeed): string {
    const axis = timeAxis(2 * suitedSpeed)
    const resolution = Math.min(speed, suitedSpeed) / axis.unitSize / 10 ** (this.count - 1)
    const decimals = Math.max(0, Math.ceil(-Math.log10(resolution) - 1e-9))
    const value = time / axis.unitSize
    const text = value.toFixed(Math.min(decimals, 12))
    return (value > 0 && Number(text) === 0 ? formatShort(value, 2) : text) + unitSuffix(axis)
  }

  /**
   * The power of ten of a result's last digit. It depends on the value alone, so a quantity is rounded alike
   * wherever it stands. The zero before a point counts as a digit: 2.332 and 0.721 both have four.
   */
  lastPlaceOf(value: number): number {
    const exponent = exponentOf(value, this.count)
    const place = exponent + 1 - this.count
    if (!isPlain(exponent)) return place
    return exponent < 0 ? place + 1 : Math.min(place, 0)
  }

  /** A value down to the digit for 10 to the power of `place`. A zero is written as a number of `size` is. */
  toPlace(value: number, place: number, size = value): string {
    const exponent = exponentOf(size, this.count)
    if (isPlain(exponent)) return withRealMinus(value.toFixed(Math.max(0, -place)))
    const mantissa = (value / Number(`1e${exponent}`)).toFixed(Math.max(0, exponent - place))
    return withRealMinus(timesTenToThe(`${mantissa}e${exponent}`))
  }
}
