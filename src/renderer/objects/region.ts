import { distanceToWall } from '../../experiment/edits/geometry'
import type { Region } from '../../experiment/experiment'
import { measuredRegion } from '../../experiment/gas/regions'
import { outlineOf } from '../../physics/measure/region'
import type { Vector } from '../../physics/vector'
import type { Sight } from '../run/sight'
import { regionColor, withOpacity } from '../state/colors'
import { toScreen } from '../state/view/camera'
import type { Look } from './look'
import { paint, type Context } from './shapes'

/** Just what is measured: as far as its piston, wherever the run has taken that. */
export const seenOutline = ({ experiment, frame }: Sight, region: Region): Vector[] =>
  outlineOf(experiment, measuredRegion(experiment, region), frame?.walls ?? new Float64Array())

function trace(context: Context, sight: Sight, region: Region): void {
  for (const { x, y } of seenOutline(sight, region).map((corner) => toScreen(sight.camera, corner)))
    context.lineTo(x, y)
  context.closePath()
}

/** In pixels. Its outline often lies under walls, so it is also held by a band just within that. */
const BAND = 9

export const REGION_LOOK: Look<Region> = {
  figure: 'box',
  tool: { key: 'Q', tooltip: 'Drag a region in which to measure a gas, or click to take a compartment' },
  changes: ({ piston }) => piston !== 'none',
  draw(context, sight, region) {
    const color = sight.ink(regionColor(sight.experiment.regions.findIndex(({ id }) => id === region.id)))
    context.save()
    paint(context, { fill: withOpacity(color, 0.06) }, () => trace(context, sight, region))
    context.clip()
    paint(context, { stroke: withOpacity(color, 0.16), width: 2 * BAND }, () => trace(context, sight, region))
    context.restore()
  },
  ring: (context, sight, region, color) =>
    paint(context, { stroke: color, width: 2, dash: [6, 5] }, () => trace(context, sight, region)),
  reach(sight, region, point) {
    const corners = seenOutline(sight, region)
    const gaps = corners.map((to, i) => distanceToWall(point, { from: corners.at(i - 1)!, to }))
    const gap = Math.min(...gaps.filter((gap) => !Number.isNaN(gap))) - BAND / sight.camera.pixelsPerMetre
    // Anything else that is near the pointer comes first.
    return { gap: gap > 0 ? Infinity : 4 / sight.camera.pixelsPerMetre, radius: Infinity }
  },
  handles: ({ camera }, region) =>
    (['from', 'to'] as const).map((kind) => ({ kind, at: toScreen(camera, region[kind]) }))
}
