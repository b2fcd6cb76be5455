// Only where balls can turn: what shows a ball's shape, and how it has turned.
import { MOST_ORIENTED } from '../../../experiment/recording/extras'
import { positionIn } from '../../../experiment/setup/ball'
import { clipToArena, forEachImage, paint, type Context } from '../../objects/shapes'
import { goneFrom } from '../../run/frames'
import { withOpacity } from '../../state/colors'
import { colorOf, type Painter, type Picture } from '../picture'
import { isSolid } from './balls'
import { orientationIn, spotsOf, turned, type Orientation } from './orientation'

/** A radius, in pixels. A smaller ball has no room for a mark. */
const SMALLEST_MARKED = 2.5
/** The angle from a spot's centre to its edge, in radians. */
const SPOT = 0.24

/** A ball on the screen. */
interface Face {
  readonly x: number
  readonly y: number
  readonly rim: number
  readonly inertia: number
  readonly orientation: Orientation
}

/** Solid balls may be thousands, so all their marks make one path, in the colour of the paper. */
export const paintMarkings: Painter = (context, picture) => {
  const { physics, balls, table } = picture.experiment
  if (!physics.spin || balls.length > MOST_ORIENTED) return
  clipToArena(context, picture)
  const traceMarks = table ? traceSpots : traceSpoke
  const solid: Face[] = []
  forEachFace(picture, (face, ball) => {
    if (isSolid(picture, ball)) return solid.push(face)
    const color = colorOf(picture, ball)
    paintShape(context, face, color)
    paint(context, { fill: withOpacity(color, 0.7) }, () => traceMarks(context, face))
  })
  const paper = picture.ink('surface')
  paint(context, { fill: withOpacity(paper, 0.6) }, () => {
    for (const face of solid) traceHollow(context, face)
  })
  paint(context, { fill: paper }, () => {
    // Kept in from the edge, or they would seem bitten out of it.
    for (const face of solid) traceMarks(context, { ...face, rim: 0.85 * face.rim })
  })
}

function forEachFace(picture: Picture, draw: (face: Face, ball: number) => void): void {
  const { experiment, state, frame, camera } = picture
  const gone = goneFrom(frame)
  experiment.balls.forEach(({ radius, inertia = experiment.physics.inertia }, ball) => {
    const rim = radius * camera.pixelsPerMetre
    if (rim < SMALLEST_MARKED || gone.has(ball)) return
    forEachImage(picture, ...positionIn(state, ball), radius, (x, y) => {
      if (x < -rim || y < -rim || x > camera.width + rim || y > camera.height + rim) return
      draw({ x, y, rim, inertia, orientation: orientationIn(frame?.orientations, ball) }, ball)
    })
  })
}

/** The named shape whose I / mr² is nearest: 0.4, 0.5, 2/3 or 1. */
const shapeOf = (inertia: number) =>
  inertia < 0.45 ? 'ball' : inertia < 7 / 12 ? 'disc' : inertia < 5 / 6 ? 'shell' : 'ring'

/** A ball and a shell are shaded as spheres, and a disc is flat. A shell has a thin wall, and a ring a thick one. */
function paintShape(context: Context, { x, y, rim, inertia }: Face, color: string): void {
  const shape = shapeOf(inertia)
  const circle = (radius: number) => () => context.arc(x, y, radius, 0, 2 * Math.PI)
  if (shape === 'ball' || shape === 'shell') {
    const shade = context.createRadialGradient(x - 0.3 * rim, y - 0.3 * rim, 0.3 * rim, x, y, rim)
    shade.addColorStop(0, withOpacity(color, 0))
    shade.addColorStop(1, withOpacity(color, 0.3))
    paint(context, {}, circle(rim))
    context.fillStyle = shade
    context.fill()
  }
  if (shape === 'disc') paint(context, { fill: withOpacity(color, 0.12) }, circle(rim))
  if (shape === 'shell') paint(context, { stroke: color }, circle(Math.min(0.88 * rim, rim - 3.5)))
  if (shape === 'ring')
    paint(context, { stroke: withOpacity(color, 0.6), width: 0.24 * rim }, circle(0.88 * rim))
}

function traceHollow(context: Context, { x, y, rim, inertia }: Face): void {
  const shape = shapeOf(inertia)
  if (shape !== 'shell' && shape !== 'ring') return
  context.moveTo(x + 0.65 * rim, y)
  context.arc(x, y, 0.65 * rim, 0, 2 * Math.PI)
}

/** From the side: a wedge at the rim, which leaves a large ball's middle to its labels. */
function traceSpoke(context: Context, { x, y, rim, orientation }: Face): void {
  const [dx, dy] = turned(orientation, [0, 1, 0])
  const [inner, outer, half] = [rim > 12 ? 0.55 * rim : 0, rim - 0.5, Math.max(0.09 * rim, 1.1)]
  context.moveTo(x + inner * dx, y - inner * dy)
  for (const side of [half, -half]) context.lineTo(x + outer * dx + side * dy, y - outer * dy + side * dx)
}

/** From above: spots on the sphere, each foreshortened as it nears the edge. */
function traceSpots(context: Context, { x, y, rim, orientation }: Face): void {
  const [reach, size] = [rim * Math.cos(SPOT), rim * Math.sin(SPOT)]
  for (const [dx, dy, up] of spotsOf(orientation)) {
    const [spotX, spotY, angle] = [x + reach * dx, y - reach * dy, Math.atan2(-dy, dx)]
    context.moveTo(spotX + size * up * Math.cos(angle), spotY + size * up * Math.sin(angle))
    context.ellipse(spotX, spotY, size * up, size, angle, 0, 2 * Math.PI)
  }
}
