import { roundNumber, rungOf } from '../../experiment/roundNumbers'
import type { Units } from '../../experiment/shownUnits'
import { raised } from '../../experiment/wording'
import { formatShort } from './formatNumber'

export interface Range {
  readonly min: number
  readonly max: number
}

/** An axis in SI units, labelled in `unit`, which is `unitSize` of them. */
export interface Axis extends Range {
  readonly ticks: readonly number[]
  readonly unit: string
  readonly unitSize: number
}

const TIME_UNITS: Record<number, string> = {
  0: 's',
  [-3]: 'ms',
  [-6]: 'µs',
  [-9]: 'ns',
  [-12]: 'ps',
  [-15]: 'fs'
}

/** The power of a thousand in which a size is easy to read. */
function powerFor(size: number): number {
  const power = Math.floor(Math.log10(size) + 1e-9)
  return power >= -2 && power < 5 ? 0 : 3 * Math.floor(power / 3)
}

/** The unit, such as `10⁻²¹ J`, in which a size is easy to read. */
export function unitFor(size: number, unit: string): Pick<Axis, 'unit' | 'unitSize'> {
  const power = powerFor(size)
  return {
    unit: power === 0 ? unit : `10${raised(String(power))} ${unit}`,
    unitSize: roundNumber(3 * power)
  }
}

/** Round ticks that take in both ends, in about `intervals` steps at most. */
function ticksOver(low: number, high: number, intervals: number): number[] {
  // The slack keeps a value that is a tick but for rounding from calling for another.
  const slack = 1e-9
  const step = roundNumber(rungOf(((high - low) / intervals) * (1 - slack)) + 1)
  const first = Math.floor(low / step + slack)
  const last = Math.ceil(high / step - slack)
  return Array.from({ length: last - first + 1 }, (_, i) => (first + i) * step)
}

const endsOf = (ticks: number[]) => ({ ticks, min: ticks[0], max: ticks.at(-1)! })

/** Always includes zero, and never magnifies what is within `noise` of it. */
export function valueAxis(lowest: number, highest: number, noise: number, unit: string): Axis {
  const low = lowest < -noise ? lowest : 0
  const high = highest > noise ? highest : 0
  const ticks = low === high ? ticksOver(0, Math.max(1, 1e9 * noise), 2) : ticksOver(low, high, 5)
  return { ...endsOf(ticks), ...unitFor(Math.max(-ticks[0], ticks.at(-1)!), unit) }
}

export function timeAxis(span: number): Axis {
  const { unit, unitSize } = unitFor(span, 's')
  return { ...endsOf(ticksOver(0, span, 5)), unit: TIME_UNITS[powerFor(span)] ?? unit, unitSize }
}

/** A part of an axis, with ticks of its own. */
export function zoomed(axis: Axis, { min, max }: Range): Axis {
  const slack = 1e-9 * (max - min)
  const ticks = ticksOver(min, max, 5).filter((tick) => tick >= min - slack && tick <= max + slack)
  return { ...axis, min, max, ticks }
}

const SPANS = [1, 1.5, 2, 3, 4, 6, 8, 10]

/** The length of time that the timeline and the plots show. It grows in steps, so that they mostly hold still. */
export function timeSpan(end: number, suitedSpeed: number): number {
  const least = Math.max(end, 2 * suitedSpeed)
  const power = Math.floor(rungOf(least) / 3)
  return SPANS.map((digits) => Number(`${digits}e${power}`)).find((span) => span >= least)!
}

export const tickLabel = (value: number, { unitSize }: Axis): string => formatShort(value / unitSize, 8)

/** What follows the last tick's number: ` s`, or `×10¹² s`. */
export const unitSuffix = ({ unit }: Axis): string => unit && (unit.startsWith('10') ? '×' : ' ') + unit

/** As `valueAxis`, for values in SI that are labelled in the experiment's units. */
export function shownAxis(
  units: Units,
  lowest: number,
  highest: number,
  noise: number,
  siUnit: string
): Axis {
  const { unit, size, show } = units.of(siUnit)
  const axis = valueAxis(show(lowest), show(highest), show(noise), unit)
  return { ...axis, ...endsOf(axis.ticks.map((tick) => tick * size)), unitSize: axis.unitSize * size }
}
