import type { Pocket } from '../../experiment/experiment'
import { withOpacity } from '../state/colors'
import { CIRCLE } from './circle'
import type { Look } from './look'
import { paint, traceCircle } from './shapes'

/** Its rim is broken, since a ball passes over it. */
export const POCKET_LOOK: Look<Pocket> = {
  ...CIRCLE,
  tool: { key: 'O', tooltip: 'Click to add a pocket, or drag to size it too' },
  draw: (context, sight, { position, radius }, color) =>
    paint(context, { fill: withOpacity('#000000', 0.72), stroke: color, width: 1.5, dash: [3, 4] }, () =>
      traceCircle(context, sight, position, radius, -0.75)
    )
}
