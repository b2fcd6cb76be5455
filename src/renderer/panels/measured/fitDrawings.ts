// The measurements in their own time, with the paths that were fitted to them.
import { dotsOf } from '../../../experiment/measured/compare'
import type { Passage } from '../../../experiment/measured/fit/impact'
import { SIDES, type Motion, type Stretches } from '../../../experiment/measured/motion'
import { extentOf, type Curve, type Drawing } from '../../charts/drawing'
import { THIN } from '../../charts/strokes'
import { timeAxis, valueAxis, zoomed, type Range } from '../../numbers/axes'

export interface FitView {
  readonly motion: Motion
  readonly colliding: readonly number[]
  readonly stretches?: Stretches
  readonly passages: readonly Passage[]
  /** The part of the record that is on show. */
  readonly range: Range
  readonly unit: string
}

/** An x has the colour that its ball will have. */
const COLORS = [
  ['ball-0', 'ball-2'],
  ['ball-1', 'ball-3']
]
const LINE_POINTS = 40

export const wholeRange = ({ times }: Motion): Range => ({
  min: times[0],
  max: Math.max(times.at(-1)!, times[0] + 1e-9)
})

/** The whole record, unless the collision would be lost in it. */
export function rangeRound(motion: Motion, stretches?: Stretches): Range {
  const { min, max } = wholeRange(motion)
  const [from, to] = stretches ? [stretches.before[0], stretches.after[1]] : [min, max]
  const length = to - from
  return length > (max - min) / 5
    ? { min, max }
    : { min: Math.max(from - length, min), max: Math.min(to + length, max) }
}

export function fitDrawings({ motion, colliding, stretches, passages, range, unit }: FitView) {
  const [dots, lines, residuals]: Curve[][] = [[], [], []]
  colliding.forEach((index, at) => {
    const body = motion.bodies[index]
    dotsOf(motion.times, body, [range.min, range.max]).forEach((points, axis) => {
      const label = body.axes.length > 1 ? `${body.name} ${'xy'[axis]}` : body.name
      const look = { label, color: COLORS[at][axis], stroke: { width: 0, dash: [] }, dots: 'small' } as const
      dots.push({ ...look, points })
      if (!stretches || !passages[at]) return
      const left: [time: number, residual: number][] = []
      for (const side of SIDES) {
        const { path, origin } = passages[at][side]
        const place = (time: number) => path.placeAt(time - origin, axis)
        const [from, to] = stretches[side]
        points.times.forEach(
          (time, i) => time >= from && time <= to && left.push([time, points.values[i] - place(time)])
        )
        // It is carried on to the collision.
        const [first, last] = side === 'before' ? [from, origin] : [origin, to]
        const times = Float64Array.from(
          { length: LINE_POINTS + 1 },
          (_, i) => first + ((last - first) * i) / LINE_POINTS
        )
        lines.push({
          ...look,
          label: `${label}, fit ${side}`,
          stroke: THIN,
          dots: false,
          points: { times, values: times.map(place) }
        })
      }
      const [times, values] = [0, 1].map((part) => Float64Array.from(left, (pair) => pair[part]))
      residuals.push({ ...look, points: { times, values } })
    })
  })
  const whole = wholeRange(motion)
  const x = zoomed(timeAxis(whole.max - whole.min), range)
  const xLimits = { ...whole, minRange: (10 * (whole.max - whole.min)) / motion.times.length }
  const drawing = (curves: Curve[], sizing: Curve[]): Drawing => ({
    ...{ curves, x, xLimits },
    y: valueAxis(...extentOf(sizing, 'values'), 0, unit)
  })
  return {
    keys: dots,
    positions: drawing([...lines, ...dots], dots),
    residuals: drawing(residuals, residuals)
  }
}
