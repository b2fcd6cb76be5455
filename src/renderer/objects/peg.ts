import type { Peg } from '../../experiment/experiment'
import { withOpacity } from '../state/colors'
import { CIRCLE } from './circle'
import type { Look } from './look'
import { paint, traceCircle } from './shapes'

export const PEG_LOOK: Look<Peg> = {
  ...CIRCLE,
  tool: { key: 'P', tooltip: 'Click to add a fixed peg, or drag to size it too' },
  draw: (context, sight, { position, radius }, color) =>
    paint(context, { fill: withOpacity(color, 0.45), stroke: color, width: 1.5 }, () =>
      traceCircle(context, sight, position, radius, -0.75)
    )
}
