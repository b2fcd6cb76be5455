import type { Experiment } from '../../../experiment/experiment'
import { regionName, regionsOf } from '../../../experiment/gas/regions'
import { REGION_MEASURES } from '../../../experiment/quantities/region'
import { groupsOf } from '../../../experiment/recording/lines/gasLines'
import type { Points } from '../../../experiment/recording/lines/line'
import type { RegionPoints } from '../../../experiment/recording/lines/regionLines'
import type { Look } from '../../charts/drawing'
import { ballStroke, BOLD } from '../../charts/strokes'
import type { RegionPlot } from '../../run/plotChoice'
import { ballColor, regionColor } from '../../state/colors'

interface RegionLine extends Look {
  readonly id: string
  readonly hint: string
  readonly points: Points | undefined
}

const BY_AREA = 'Each dot is the mean over a short stretch of the run'

/** A line for each region; and in the count, one for each kind of ball in it. */
export function regionContents(
  plot: RegionPlot,
  experiment: Experiment,
  recorded: readonly RegionPoints[] | undefined
): RegionLine[] {
  const regions = regionsOf(experiment)
  const kinds = plot === 'count' ? groupsOf(experiment).slice(1) : []
  const hint = plot === 'pressureByArea' ? BY_AREA : REGION_MEASURES[plot].about
  return regions.flatMap((_, index) => {
    const name = regionName(experiment, index)
    const color = experiment.regions.length > 0 && kinds.length === 0 ? regionColor(index) : 'text'
    const stroke = kinds.length > 0 ? { ...ballStroke(index, false), width: BOLD.width } : BOLD
    return [
      { id: `${index}`, label: name, hint, color, stroke, points: recorded?.[index]?.[plot] },
      ...kinds.map((kind, at) => ({
        id: `${index} ${kind.name}`,
        label: regions.length > 1 ? `${name} ${kind.name}` : kind.name,
        hint,
        color: ballColor(experiment, kind.balls[0]),
        stroke: ballStroke(index, false),
        points: recorded?.[index]?.kindCounts[at]
      }))
    ]
  })
}
