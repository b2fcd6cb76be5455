// What can be read off a curve, at one place or over a range. All is in the plot's own numbers.
import type { DataPoint } from '../../../experiment/fit/fitCurve'
import type { Points } from '../../../experiment/recording/lines/line'
import type { Range } from '../../numbers/axes'
import type { Curve, Drawing } from '../drawing'

/** Its points are readings, with nothing known between them. */
export const isDotted = ({ dots, isSampled }: Curve): boolean => Boolean(dots || isSampled)

/** Those that stand for data, and have some. A spike's height is not of the axis's quantity. */
export const dataCurves = ({ curves }: Drawing): Curve[] =>
  curves.filter(({ points, spikes, at }) => points.times.length > 0 && !spikes && !at)

/** The height of a line, after any jump there. NaN beyond its ends. */
export function heightAt({ times, values }: Points, x: number): number {
  const next = times.findIndex((time) => time > x)
  if (next < 0) return times.at(-1) === x ? values.at(-1)! : NaN
  const share = (x - times[next - 1]) / (times[next] - times[next - 1])
  return values[next - 1] + share * (values[next] - values[next - 1])
}

/** A curve's points within a range. A line is cut at its ends, and so has a point at each. */
function pointsIn(curve: Curve, range: Range = { min: -Infinity, max: Infinity }): DataPoint[] {
  const { times, values } = curve.whole ?? curve.points
  const inside: DataPoint[] = []
  times.forEach((x, i) => {
    if (x >= range.min && x <= range.max)
      inside.push({ x, y: values[i], xError: curve.errors?.x?.[i], yError: curve.errors?.y?.[i] })
  })
  if (isDotted(curve)) return inside
  const cut = (x: number) =>
    x > times[0] && x < times.at(-1)! && !times.includes(x) ? [{ x, y: heightAt({ times, values }, x) }] : []
  return [...cut(range.min), ...inside, ...cut(range.max)]
}

/** A line with a longer gap than this share of it, as a level stretch has, is sampled evenly. */
const LONGEST_GAP = 1 / 8
const SAMPLES = 100

/** The points that a fit is to go by, so that every part of a line counts alike. */
export function pointsToFit(curve: Curve, range?: Range): DataPoint[] {
  const points = pointsIn(curve, range)
  if (isDotted(curve) || points.length < 2) return points
  const line = curve.whole ?? curve.points
  const [from, to] = [points[0].x, points.at(-1)!.x]
  // A cut lies on a chord, and not quite on the curve.
  const own = points.filter(({ x }, i) => (i > 0 && i < points.length - 1) || line.times.includes(x))
  if (points.every(({ x }, i) => i === 0 || x - points[i - 1].x <= LONGEST_GAP * (to - from))) return own
  const xs = Array.from({ length: SAMPLES }, (_, i) => from + ((to - from) * (i + 0.5)) / SAMPLES)
  return xs.map((x) => ({ x, y: heightAt(line, x) }))
}

/**
 * From a curve's first point in a range to its last. The slope is the change over the width. A line's mean is
 * its area over the width, and that of dots is theirs. Each of a force's `spikes` adds its impulse to the
 * area. Undefined if the range holds no stretch of it.
 */
export function readRange(curve: Curve, range: Range, spikes?: Curve) {
  const points = pointsIn(curve, range)
  const [first, last] = [points.at(0), points.at(-1)]
  if (!first || !last || first.x === last.x) return undefined
  const [width, change] = [last.x - first.x, last.y - first.y]
  const impulses = spikes ? pointsIn({ ...spikes, isSampled: true }, range) : []
  const area =
    impulses.reduce((sum, { y }) => sum + y, 0) +
    points.slice(1).reduce((sum, { x, y }, i) => sum + ((x - points[i].x) * (y + points[i].y)) / 2, 0)
  const mean = isDotted(curve) ? points.reduce((sum, { y }) => sum + y, 0) / points.length : area / width
  return { from: first.x, to: last.x, change, mean, slope: change / width, area }
}

/** Where a value lies along an axis, from 0 to 1, and back. */
export function scaleOf({ min, max }: Range, isLog = false) {
  const [forth, back] = isLog ? [Math.log, Math.exp] : [Number, Number]
  const [start, length] = [forth(min), forth(max) - forth(min)]
  return {
    shareOf: (value: number) => (forth(value) - start) / length,
    valueAt: (share: number) => back(start + share * length)
  }
}

/** A place in a plot: how far across it, and how far up. */
export type Spot = readonly [across: number, up: number]

/** The x that is pointed at, and each curve's value there. Among dots, that is the x of the nearest. */
export function readSpot(drawing: Drawing, [across, up]: Spot) {
  const [xScale, yScale] = [scaleOf(drawing.x, drawing.logX), scaleOf(drawing.y, drawing.logY)]
  const curves = drawing.curves.filter(({ points, spikes }) => points.times.length > 0 && !spikes)
  function nearestDot({ points: { times, values } }: Curve): number {
    let [nearest, least] = [0, Infinity]
    times.forEach((x, i) => {
      // Height counts for little, and tells apart the dots that share an x.
      const distance = Math.hypot(xScale.shareOf(x) - across, (yScale.shareOf(values[i]) - up || 0) / 20)
      if (distance < least) [nearest, least] = [i, distance]
    })
    return nearest
  }
  const snaps = curves.length > 0 && isDotted(curves[0])
  const x = snaps ? curves[0].points.times[nearestDot(curves[0])] : xScale.valueAt(across)
  const values = curves.flatMap((curve) => {
    const { points, errors, at } = curve
    if (!isDotted(curve))
      return {
        curve,
        value: x < points.times[0] || x > points.times.at(-1)! ? NaN : (at?.(x) ?? heightAt(points, x)),
        error: undefined
      }
    const dot = nearestDot(curve)
    const isThere = snaps
      ? points.times[dot] === x
      : Math.abs(xScale.shareOf(points.times[dot]) - across) < 0.02
    return isThere ? { curve, value: points.values[dot], error: errors?.y?.[dot] || undefined } : []
  })
  const found = values.filter(({ value }) => Number.isFinite(value))
  const away = ({ value }: { value: number }) => Math.abs(yScale.shareOf(value) - up)
  const [nearest] = found.filter(({ curve }) => !curve.at).sort((a, b) => away(a) - away(b))
  return {
    x,
    xError: snaps ? curves[0].errors?.x?.[nearestDot(curves[0])] : undefined,
    values: found,
    nearest: nearest?.curve
  }
}
