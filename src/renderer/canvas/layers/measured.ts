import { measuredEnd, placeAt, tracesOf } from '../../../experiment/measured/compare'
import { drawDot, paint, traceCircle } from '../../objects/shapes'
import { carriedPlace, isCarried } from '../../run/sight'
import { withOpacity } from '../../state/colors'
import { toScreen } from '../../state/view/camera'
import { colorOf, type Painter } from '../picture'

/** Each measured point, faint until its time has come; and a ring where each body was at the playhead. */
export const paintMeasured: Painter = (context, picture) => {
  const { experiment, frame, camera, balls } = picture
  const now = frame?.time ?? 0
  for (const trace of tracesOf(experiment, 0, Math.max(measuredEnd(experiment), now))) {
    const color = colorOf(picture, trace.ball)
    // The points of other times have no one place in a frame that moves.
    for (const time of isCarried(picture) ? [] : trace.axes[0].times) {
      const point = toScreen(camera, placeAt(trace, time, experiment))
      drawDot(context, point, time <= now ? 2 : 1.5, withOpacity(color, time <= now ? 0.9 : 0.35))
    }
    const place = carriedPlace(picture, placeAt(trace, now, experiment))
    if (Number.isNaN(place[0])) continue
    const style = { stroke: picture.ink('text'), width: 1.5, dash: [1.5, 3] }
    paint(context, style, () => traceCircle(context, picture, place, balls.radius[trace.ball], 3))
  }
}
