import { largestSize } from '../collections'
import type { Setup } from '../experiment'
import { SERIES } from '../quantities/lines'
import { REGION_KEYS, REGION_MEASURES, regionPath } from '../quantities/region'
import type { Points } from '../recording/lines/line'
import type { Series } from '../recording/lines/series'
import type { KeptSeries } from './records'

/** Along a track, a ball rolls about y. */
const OFF_TRACK = /^rollX$|(?<!roll)Y$|Size$/

/** A run's lines as a file holds them. Those that say nothing on a track are left out. */
export function keptSeries({ balls, physics }: Setup, series: Series): KeptSeries[] {
  const keep = (lines: Record<string, Points | undefined>, ball?: string) =>
    Object.entries(lines).flatMap(([quantity, points]) => {
      if (!points || !SERIES.has(quantity) || (physics.track && OFF_TRACK.test(quantity))) return []
      const { unit } = SERIES.get(quantity)!
      return { quantity, ...(ball && { ball }), unit, thinned: points.thinned ?? false, ...cornersOf(points) }
    })
  return [
    ...keep({ ...series.totals, angularMomentum: series.angularMomentum }),
    ...(series.regions ?? []).flatMap((lines, index) =>
      REGION_KEYS.map((key) => ({
        quantity: regionPath({ quantity: key, region: index + 1 }),
        unit: REGION_MEASURES[key].unit,
        thinned: lines[key].thinned ?? false,
        ...cornersOf(lines[key])
      }))
    ),
    ...[...series.balls].flatMap(([index, lines]) => keep(lines, balls[index].name)),
    ...[...series.links].flatMap(([index, lines]) =>
      keep(lines).map((line) => ({ ...line, quantity: `links.${index + 1}.${line.quantity}` }))
    )
  ]
}

/** A point this share of a line's peak from it is on it. */
const ON_THE_LINE = 1e-12

/** Drops the points that lie on a straight stretch between two others. The line drawn is the same. */
export function cornersOf({ times, values }: Points): { times: number[]; values: number[] } {
  const slack = ON_THE_LINE * largestSize(values)
  const kept: number[] = []
  // The slopes from the last corner at which a line passes through all the points since.
  let [least, most] = [-Infinity, Infinity]
  for (let i = 0; i < times.length; i++) {
    const corner = kept.at(-1)
    if (corner !== undefined) {
      const slopeTo = (point: number, lift = 0) =>
        (values[point] + lift - values[corner]) / (times[point] - times[corner])
      if (times[i] === times[corner]) {
        if (Math.abs(values[i] - values[corner]) <= slack) continue
      } else if (i + 1 < times.length) {
        least = Math.max(least, slopeTo(i, -slack))
        most = Math.min(most, slopeTo(i, slack))
        if (slopeTo(i + 1) >= least && slopeTo(i + 1) <= most) continue
      }
    }
    kept.push(i)
    least = -Infinity
    most = Infinity
  }
  return { times: kept.map((i) => times[i]), values: kept.map((i) => values[i]) }
}
