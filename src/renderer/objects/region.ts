import { circleBox, union } from '../../experiment/edits/bounds'
import type { Region } from '../../experiment/experiment'
import type { Look } from './look'
import { paint, toScreenBox, traceBox } from './shapes'
import { WALL_LOOK } from './wall'

const outline: Look<Region>['draw'] = (context, { camera }, { from, to }, color) =>
  paint(context, { stroke: color, dash: [6, 4] }, () =>
    traceBox(context, toScreenBox(camera, union(circleBox(from), circleBox(to))))
  )

export const REGION_LOOK: Look<Region> = {
  ...WALL_LOOK,
  tool: { key: 'Q', tooltip: 'Drag to draw a region in which to measure a gas' },
  draw: outline,
  ring: outline
}
