import { decadeOf, powerOfTen, roundNumber, rungOf } from '../../../experiment/roundNumbers'
import type { Axis } from '../../numbers/axes'
import { withUnit } from '../../numbers/formatNumber'

const THOUSANDTHS = ['s', 'ms', 'µs', 'ns']

/** An axis's unit without its power of ten, and one of that in the plot's own numbers. Slopes and fits have these. */
export function plainUnit({ unit, unitSize }: Axis): { unit: string; size: number } {
  const [, raised, rest] = /^10([⁻⁰¹²³⁴-⁹]+) ?(.*)$/.exec(unit) ?? []
  if (raised)
    return { unit: rest, size: unitSize / powerOfTen(Number(raised.normalize('NFKC').replace('−', '-'))) }
  const thousandths = THOUSANDTHS.indexOf(unit)
  return thousandths > 0
    ? { unit: 's', size: unitSize / powerOfTen(-3 * thousandths) }
    : { unit, size: unitSize }
}

export const inUnit = (text: string, unit: string): string =>
  unit.startsWith('1/') ? `${text} per ${unit.slice(2)}` : withUnit(text, unit).trim()

/** Values this far below the greatest are only rounding, and would squeeze the rest to the top. */
const DEEPEST = 1e-12

/** The same axis for a logarithmic scale, round those of the values that it can show. */
export function logAxis(axis: Axis, values: readonly number[]): Axis {
  const most = values.reduce((most, value) => Math.max(most, value), 0) || axis.unitSize
  const least = values.reduce(
    (least, value) => (value > DEEPEST * most ? Math.min(least, value) : least),
    most
  )
  const [low, high] = [least * (1 + 1e-9), most * (1 - 1e-9)]
  const counting = (first: number, last: number, step: number) =>
    Array.from({ length: Math.max(Math.ceil((last - first) / step), 1) + 1 }, (_, i) => first + i * step)
  const [first, last] = [decadeOf(low), decadeOf(high) + 1]
  const ticks =
    rungOf(high) - rungOf(low) < 6
      ? counting(rungOf(low), rungOf(high) + 1, 1).map(roundNumber)
      : counting(first, last, Math.ceil((last - first) / 5)).map(powerOfTen)
  return { ...axis, ticks, min: ticks[0], max: ticks.at(-1)! }
}
