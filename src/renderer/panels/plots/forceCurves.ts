import type { Points } from '../../../experiment/recording/lines/line'
import type { Curve } from '../../charts/drawing'
import type { Range } from '../../numbers/axes'
import type { Digits } from '../../numbers/digits'

/** By the trapezium rule, which is exact for the lines that are drawn. */
export const areaUnder = ({ times, values }: Points): number =>
  values.reduce(
    (sum, value, i) => (i > 0 ? sum + ((value + values[i - 1]) / 2) * (times[i] - times[i - 1]) : 0),
    0
  )

export interface Spike {
  readonly time: number
  /** In N·s, and the force that it is drawn up to. */
  readonly impulse: number
  readonly height: number
  readonly color: string
}

/** An impulse below this share of the largest in view is only rounding. */
const ROUNDING = 1e-9

/**
 * An impact's force has no height, so its spike is drawn in proportion to its impulse, and the largest stands
 * well over every lasting force. Takes curves whose `spikes` are still in N·s.
 */
export function withSpikesScaled(curves: readonly Curve[], { min, max }: Range) {
  const topOf = (areSpikes: boolean) =>
    curves
      .filter(({ spikes = false }) => spikes === areSpikes)
      .reduce(
        (top, { points: { times, values } }) =>
          values.reduce(
            (top, value, i) =>
              areSpikes && (times[i] < min || times[i] > max) ? top : Math.max(top, Math.abs(value)),
            top
          ),
        0
      )
  const [impulse, force] = [topOf(true), topOf(false)]
  const spikes: Spike[] = []
  const scaled = curves.flatMap((curve) => {
    if (!curve.spikes) return curve
    const { times, values } = curve.points
    const own = [...times.keys()]
      .filter((i) => Math.abs(values[i]) > ROUNDING * impulse && times[i] >= min && times[i] <= max)
      .map((i) => ({
        time: times[i],
        impulse: values[i],
        height: (values[i] / impulse) * (2 * force || 1),
        color: curve.color
      }))
    spikes.push(...own)
    const points = {
      times: Float64Array.from(own, ({ time }) => time),
      values: Float64Array.from(own, ({ height }) => height)
    }
    return own.length > 0 ? { ...curve, points } : []
  })
  return { curves: scaled, spikes, hasLasting: force > 0 }
}

/** For a picture of a plot, on which the spikes are not marked. */
export function describeSpikes(digits: Digits, spikes: readonly Spike[]): string | undefined {
  if (spikes.length === 0) return
  const most = spikes.reduce((most, { impulse }) => Math.max(most, Math.abs(impulse)), 0)
  return `Each spike is an impact, as tall as its impulse. The tallest is ${digits.quantity(most, 'N·s')}.`
}
