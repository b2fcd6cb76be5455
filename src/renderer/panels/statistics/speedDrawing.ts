import type { Points } from '../../../experiment/recording/lines/line'
import { maxwellCurve } from '../../../experiment/recording/lines/maxwell'
import type { SpeedDistribution } from '../../../physics/measure/speedDistribution'
import { valueAxis } from '../../numbers/axes'
import { extentOf, type Drawing, type Look } from '../../charts/drawing'
import { DASHED } from '../../charts/strokes'

export const SPEEDS_LABEL = 'Share of balls against speed'

/** Among several groups, each has the curve in its own colour, and the legend has it once in grey. */
export const maxwellLook = (groupCount: number): Look => ({
  label: 'Maxwell–Boltzmann',
  color: groupCount > 1 ? 'text-muted' : 'accent-text',
  stroke: DASHED
})

/** Each group's histogram, under Maxwell and Boltzmann's curve for it. */
export function speedDrawing(groups: readonly { look: Look; speeds: SpeedDistribution }[]): Drawing {
  const maxwell = maxwellLook(groups.length)
  const curves = groups.flatMap(({ look, speeds }) => [
    {
      ...maxwell,
      ...(groups.length > 1 && { label: `${look.label}, ${maxwell.label}`, color: look.color }),
      points: maxwellCurve(speeds)
    },
    { ...look, points: outlineOf(speeds) }
  ])
  const x = valueAxis(...extentOf(curves, 'times'), 0, 'm/s')
  return { curves, x, y: valueAxis(...extentOf(curves, 'values'), 0, 'per m/s') }
}

/** Each bin's top, as two points. */
function outlineOf({ density, binWidth }: SpeedDistribution): Points {
  const corners = { length: 2 * density.length }
  return {
    times: Float64Array.from(corners, (_, i) => Math.ceil(i / 2) * binWidth),
    values: Float64Array.from(corners, (_, i) => density[Math.floor(i / 2)])
  }
}
