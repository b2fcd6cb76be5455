import { add, scale } from '../../../physics/vector'
import { positionIn } from '../../../experiment/setup/ball'
import { goneFrom } from '../../run/frames'
import { isCarried } from '../../run/sight'
import { toScreen } from '../../state/view/camera'
import { MOST_IN_DETAIL, outlinedBalls } from '../../tools/handles'
import { withOpacity } from '../../state/colors'
import { colorOf, type Painter, type Picture } from '../picture'
import { clipToArena, drawArrow, paint, traceCircle } from '../../objects/shapes'
import { largestInCrowd, liftedFromCrowd } from './crowd'
import { flatsOf, traceSquashed } from './squash'

/** A radius, in pixels. A smaller ball is filled in, with no outline. */
const SMALLEST_OUTLINED = 5

export function isSolid(picture: Picture, ball: number): boolean {
  const radius = picture.balls.radius[ball]
  const isInCrowd = radius <= largestInCrowd(picture) && !liftedFromCrowd(picture).has(ball)
  return isInCrowd || radius * picture.camera.pixelsPerMetre < SMALLEST_OUTLINED
}

/** The balls that `paintCrowd` left. The outline lies inside the rim, so that touching balls just touch. */
export const paintBalls: Painter = (context, picture) => {
  const { state, balls, camera } = picture
  const largestLeft = largestInCrowd(picture)
  const lifted = liftedFromCrowd(picture)
  const gone = goneFrom(picture.frame)
  const inDetail = balls.radius.length <= MOST_IN_DETAIL
  const width = inDetail ? 2 : 1.25
  const colors = balls.palette.map(picture.ink)
  const outlined = colors.map((color) => ({
    fill: withOpacity(color, inDetail ? 0.17 : 0.35),
    stroke: color,
    width
  }))
  const solid = colors.map((color) => ({ fill: color }))
  clipToArena(context, picture)
  for (const i of balls.largestRadius <= largestLeft ? lifted : balls.radius.keys()) {
    const radius = balls.radius[i]
    if ((radius <= largestLeft && !lifted.has(i)) || gone.has(i)) continue
    const isSmall = radius * camera.pixelsPerMetre < SMALLEST_OUTLINED
    const flats = isSmall ? [] : flatsOf(picture, i)
    paint(context, (isSmall ? solid : outlined)[balls.color[i]], () =>
      flats.length > 0
        ? traceSquashed(context, picture, i, flats, -width / 2)
        : traceCircle(context, picture, positionIn(state, i), radius, isSmall ? 0 : -width / 2)
    )
  }
}

export const paintStarts: Painter = (context, picture) => {
  const { experiment, selection, camera, arrowTime } = picture
  clipToArena(context, picture)
  for (const i of outlinedBalls(picture)) {
    const { position, velocity, radius } = experiment.balls[i]
    const isSelected = selection.balls.has(i)
    const ink = (opacity: number) => withOpacity(colorOf(picture, i), opacity)
    paint(context, { stroke: ink(isSelected ? 0.7 : 0.4), width: 1.25, dash: [4, 4] }, () =>
      traceCircle(context, picture, position, radius)
    )
    if (!isSelected || isCarried(picture)) continue
    const tip = add(position, scale(velocity, arrowTime))
    drawArrow(context, toScreen(camera, position), toScreen(camera, tip), ink(0.35))
  }
}
