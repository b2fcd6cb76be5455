import { add, scale } from '../../../physics/vector'
import { positionIn } from '../../run/ballState'
import { toScreen } from '../../state/view/camera'
import { MOST_IN_DETAIL, MOST_OUTLINED } from '../../tools/handles'
import { withOpacity } from '../../ui/theme'
import { colorOf, type Painter } from '../picture'
import { clipToArena, drawArrow, paint, traceCircle } from '../shapes'
import { largestInCrowd, liftedFromCrowd } from './crowd'

/** The balls that `paintCrowd` left. The outline lies inside the rim, so that touching balls just touch. */
export const paintBalls: Painter = (context, picture) => {
  const { state, balls, camera } = picture
  const largestLeft = largestInCrowd(picture)
  const lifted = liftedFromCrowd(picture)
  const inDetail = balls.radius.length <= MOST_IN_DETAIL
  const width = inDetail ? 2 : 1.25
  const outlined = balls.palette.map((color) => ({
    fill: withOpacity(color, inDetail ? 0.17 : 0.35),
    stroke: color,
    width
  }))
  const solid = balls.palette.map((color) => ({ fill: color }))
  clipToArena(context, picture)
  for (const i of balls.largestRadius <= largestLeft ? lifted : balls.radius.keys()) {
    const radius = balls.radius[i]
    if (radius <= largestLeft && !lifted.has(i)) continue
    const isSmall = radius * camera.pixelsPerMetre < 5
    paint(context, (isSmall ? solid : outlined)[balls.color[i]], () =>
      traceCircle(context, picture, positionIn(state, i), radius, isSmall ? 0 : -width / 2)
    )
  }
}

/** Once the run has moved on, the set-up stays in view, to be dragged. */
export const paintStarts: Painter = (context, picture) => {
  const {
    experiment: { balls },
    frame,
    selection,
    camera,
    arrowTime
  } = picture
  if (!frame) return
  const selected = selection.balls.size <= MOST_OUTLINED ? selection.balls : new Set<number>()
  clipToArena(context, picture)
  for (const i of balls.length <= MOST_OUTLINED ? balls.keys() : selected) {
    const { position, velocity, radius } = balls[i]
    const color = withOpacity(colorOf(picture, i), selected.has(i) ? 0.7 : 0.4)
    // Dashes are slow to draw, and lost on a small circle.
    const dash = balls.length <= MOST_IN_DETAIL ? [4, 4] : []
    paint(context, { stroke: color, width: 1.25, dash }, () =>
      traceCircle(context, picture, position, radius)
    )
    if (selected.has(i) && selected.size <= MOST_IN_DETAIL) {
      const tip = add(position, scale(velocity, arrowTime))
      drawArrow(
        context,
        toScreen(camera, position),
        toScreen(camera, tip),
        withOpacity(colorOf(picture, i), 0.35)
      )
    }
  }
}
