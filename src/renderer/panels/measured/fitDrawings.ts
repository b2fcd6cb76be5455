// The measurements in their own time, with the paths that were fitted to them.
import type { Ball } from '../../../experiment/experiment'
import { dotsOf } from '../../../experiment/measured/compare'
import type { Passage } from '../../../experiment/measured/fit/impact'
import { SIDES, type Motion, type Stretches } from '../../../experiment/measured/motion'
import { extentOf, type Curve, type Drawing } from '../../charts/drawing'
import { THIN } from '../../charts/strokes'
import { timeAxis, valueAxis, zoomed, type Range } from '../../numbers/axes'
import { ballColor } from '../../state/colors'

interface FitView {
  readonly motion: Motion
  readonly colliding: readonly number[]
  readonly stretches?: Stretches
  readonly passages: readonly Passage[]
  /** The part of the record that is on show. */
  readonly range: Range
  readonly unit: string
}

const LINE_POINTS = 40

const between = (from: number, to: number) =>
  Array.from({ length: LINE_POINTS + 1 }, (_, i) => from + ((to - from) * i) / LINE_POINTS)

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
  // Each has the colour that its ball will have.
  const balls = colliding.map((index) => ({ name: motion.bodies[index].name }) as Ball)
  const keys = balls.map(({ name }, at) => ({ name, color: ballColor({ balls }, at) }))
  colliding.forEach((index, at) => {
    const body = motion.bodies[index]
    dotsOf(motion.times, body, [range.min, range.max]).forEach((points, axis) => {
      const label = body.axes.length > 1 ? `${body.name} ${'xy'[axis]}` : body.name
      const look = {
        label,
        color: keys[at].color,
        stroke: { width: 0, dash: [] },
        dots: axis ? 'hollow' : 'small'
      } as const
      dots.push({ ...look, points })
      if (!stretches || !passages[at]) return
      const { before, after } = passages[at]
      /** Each path is carried on to the collision. */
      function place(time: number): number {
        const { path, origin } = time <= before.origin ? before : after
        return path.placeAt(time - origin, axis)
      }
      const drawn = new Float64Array([
        ...between(stretches.before[0], before.origin),
        ...between(before.origin, stretches.after[1])
      ])
      const line = { times: drawn, values: drawn.map(place) }
      lines.push({ label: `${label}, fit`, color: look.color, stroke: THIN, points: line })
      const fitted = [...points.times.keys()].filter((i) =>
        SIDES.some((side) => points.times[i] >= stretches[side][0] && points.times[i] <= stretches[side][1])
      )
      const times = Float64Array.from(fitted, (i) => points.times[i])
      const values = times.map((time, i) => points.values[fitted[i]] - place(time))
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
    keys,
    positions: drawing([...dots, ...lines], dots),
    residuals: drawing(residuals, residuals)
  }
}
