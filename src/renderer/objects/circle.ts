import type { Circle } from '../../experiment/edits/geometry'
import { shortestOffset } from '../../physics/periodic'
import { magnitude, subtract } from '../../physics/vector'
import { toScreen } from '../state/view/camera'
import { isCutOff, type Look } from './look'
import { paint, traceCircle } from './shapes'

/** In pixels, between a circle and its ring. */
export const SELECTION_GAP = 4

/** What all round things share, balls among them. */
export const CIRCLE: Omit<Look<Circle>, 'tool' | 'draw'> = {
  figure: 'circle',
  ring: (context, sight, { position, radius }, color) =>
    paint(context, { stroke: color, width: 1.5 }, () =>
      traceCircle(context, sight, position, radius, SELECTION_GAP)
    ),
  reach(sight, { position, radius }, point) {
    const offset = shortestOffset(sight.experiment.arena, subtract(position, point))
    return { gap: isCutOff(sight, point) ? Infinity : magnitude(offset) - radius, radius }
  },
  handles({ camera }, { position, radius }) {
    const { x, y } = toScreen(camera, position)
    return [{ kind: 'radius', at: { x, y: y + radius * camera.pixelsPerMetre + SELECTION_GAP } }]
  }
}
