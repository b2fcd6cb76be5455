import { distanceToWall } from '../../experiment/edits/geometry'
import type { Wall } from '../../experiment/experiment'
import { imageShifts } from '../../physics/periodic'
import { add } from '../../physics/vector'
import { toScreen } from '../state/view/camera'
import { isCutOff, type Look } from './look'
import { paint, traceSegment } from './shapes'

/** In pixels. */
const WIDTH = 2.5

/** In a periodic arena, also where it comes back in at another edge. */
const stroke =
  (width: number): Look<Wall>['draw'] =>
  (context, sight, { from, to }, color) =>
    paint(context, { stroke: color, width }, () => {
      for (const lap of imageShifts(sight.experiment.arena))
        traceSegment(context, sight, add(from, lap), add(to, lap))
    })

export const WALL_LOOK: Look<Wall> = {
  figure: 'line',
  tool: { key: 'W', tooltip: 'Drag to draw a wall' },
  draw: stroke(WIDTH),
  ring: stroke(2 * WIDTH),
  reach(sight, wall, point) {
    const radius = WIDTH / 2 / sight.camera.pixelsPerMetre
    const laps = isCutOff(sight, point) ? [] : imageShifts(sight.experiment.arena)
    return { gap: Math.min(...laps.map((lap) => distanceToWall(add(point, lap), wall))) - radius, radius }
  },
  handles: ({ camera }, wall) =>
    (['from', 'to'] as const).map((kind) => ({ kind, at: toScreen(camera, wall[kind]) }))
}
