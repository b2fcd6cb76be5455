// The plots of a gas, for the Statistics tab and the report.
import { middlesOf, withBins } from '../../../experiment/recording/lines/gasShapes'
import type { Points } from '../../../experiment/recording/lines/line'
import { maxwellCurve } from '../../../experiment/recording/lines/maxwell'
import type { Units } from '../../../experiment/shownUnits'
import type { SpeedDistribution } from '../../../physics/measure/speedDistribution'
import { extentOf, type Curve, type Drawing, type Look } from '../../charts/drawing'
import { DASHED, THIN } from '../../charts/strokes'
import { shownAxis, timeAxis } from '../../numbers/axes'
import type { Statistics } from '../../run/protocol'

interface GasSource {
  readonly statistics: Statistics
  /** Those to draw. `index` is into the statistics' lists. */
  readonly groups: readonly (Look & { readonly index: number })[]
  readonly units: Units
  readonly bins: number
  /** The length of time to show. */
  readonly span: number
}

interface GasPlot {
  readonly title: string
  readonly label: string
  draw(source: GasSource): Drawing
  /** A line of theory, for the legend. */
  theory?(groupCount: number): Look
}

/** Among several groups, each has the curve in its own colour, and the legend has it once in grey. */
const maxwellLook = (groupCount: number): Look => ({
  label: 'Maxwell–Boltzmann',
  color: groupCount > 1 ? 'text-muted' : 'accent-text',
  stroke: DASHED
})

const CHANCE: Look = { label: 'Chance', color: 'text-muted', stroke: DASHED }

/** With axes that take in the curves. Their units are in SI. */
export const drawingOver = (curves: Curve[], units: Units, xUnit: string, yUnit: string): Drawing => ({
  curves,
  x: shownAxis(units, ...extentOf(curves, 'times'), 0, xUnit),
  y: shownAxis(units, ...extentOf(curves, 'values'), 0, yUnit)
})

export const GAS_PLOTS = {
  speeds: {
    title: 'Speeds',
    label: 'Share of balls against speed',
    draw: (source) => histograms(source, source.statistics.speeds),
    theory: maxwellLook
  },
  meanSpeeds: {
    title: 'Averaged speeds',
    label: 'Averaged share of balls against speed',
    draw: (source) =>
      histograms(
        source,
        source.statistics.meanSpeeds.map((speeds) => withBins(speeds, source.bins))
      ),
    theory: maxwellLook
  },
  displacement: {
    title: 'Mean squared displacement',
    label: 'Mean squared displacement against time',
    draw({ statistics, groups, units, span }) {
      const curves = groups.map((group) => ({
        ...group,
        points: statistics.meanSquaredDisplacements[group.index]
      }))
      return { ...drawingOver(curves, units, 's', 'm²'), x: timeAxis(span) }
    }
  },
  correlation: {
    title: 'Pair correlation g(r)',
    label: 'Pair correlation against distance',
    draw({ statistics: { correlation }, units }) {
      if (!correlation) return drawingOver([], units, 'm', '')
      const { values } = correlation
      const times = middlesOf(correlation, values)
      const level = { times: Float64Array.of(0, times.at(-1)!), values: Float64Array.of(1, 1) }
      const measured = { label: 'All balls', color: 'text', stroke: THIN, points: { times, values } }
      return drawingOver([measured, { ...CHANCE, points: level }], units, 'm', '')
    }
  },
  density: {
    title: 'Density against height',
    label: 'Density against height',
    draw({ statistics: { profiles }, groups, units }) {
      const curves = groups.map((group): Curve => {
        const profile = profiles[group.index]
        const points = { times: middlesOf(profile, profile.density), values: profile.density }
        return { ...group, points, dots: 'small', errors: { y: profile.errors } }
      })
      return drawingOver(curves, units, 'm', 'per m²')
    }
  }
} satisfies Record<string, GasPlot>

export type GasPlotName = keyof typeof GAS_PLOTS

export const gasPlot = (name: GasPlotName): GasPlot => GAS_PLOTS[name]

/** Each group's histogram, under Maxwell and Boltzmann's curve for it. */
function histograms({ groups, units }: GasSource, all: readonly SpeedDistribution[]): Drawing {
  const maxwell = maxwellLook(groups.length)
  const curves = groups.flatMap(({ index, ...look }) => [
    {
      ...maxwell,
      ...(groups.length > 1 && { label: `${look.label}, ${maxwell.label}`, color: look.color }),
      points: maxwellCurve(all[index])
    },
    { ...look, points: outlineOf(all[index]) }
  ])
  return drawingOver(curves, units, 'm/s', 'per m/s')
}

/** Each bin's top, as two points. */
function outlineOf({ density, binWidth }: SpeedDistribution): Points {
  const corners = { length: 2 * density.length }
  return {
    times: Float64Array.from(corners, (_, i) => Math.ceil(i / 2) * binWidth),
    values: Float64Array.from(corners, (_, i) => density[Math.floor(i / 2)])
  }
}
