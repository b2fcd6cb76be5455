import type { Path } from '../../../experiment/recording/paths/path'
import { positionIn } from '../../../experiment/setup/ball'
import { screenX, screenY } from '../../state/view/camera'
import { withOpacity } from '../../state/colors'
import { colorOf, type Painter, type Picture } from '../picture'
import { clipToArena, paint, traceCircle, traceSegment, type Context } from '../../objects/shapes'

/** More outlines than this would slow every frame, and hide the balls. */
const MOST_GHOSTS = 1000
const MOST_TETHERED = 30

function tracePath(context: Context, { camera }: Picture, points: Path): void {
  let isBroken = true
  for (let i = 0; i < points.length; i += 2) {
    const [x, y] = [screenX(camera, points[i]), screenY(camera, points[i + 1])]
    if (isBroken) context.moveTo(x, y)
    else context.lineTo(x, y)
    isBroken = Number.isNaN(x)
  }
}

export const paintTrails: Painter = (context, picture) => {
  const { frame, shown, selection } = picture
  clipToArena(context, picture)
  context.lineJoin = 'round'
  for (const { ball, points } of (shown.trails && frame?.trails) || []) {
    const style = {
      stroke: withOpacity(colorOf(picture, ball), selection.balls.has(ball) ? 0.8 : 0.5),
      width: 1.5
    }
    paint(context, style, () => tracePath(context, picture, points))
  }
  const centrePath = shown.centreOfMass && frame?.centrePath
  if (!centrePath) return
  paint(context, { stroke: withOpacity(picture.ink('text'), 0.55), width: 1.5 }, () =>
    tracePath(context, picture, centrePath)
  )
}

/** Where the set-up is about to go, and the balls as they will stand at its first contact or closest approach. */
export const paintPreview: Painter = (context, picture) => {
  const { preview, balls } = picture
  if (!preview) return
  clipToArena(context, picture)
  for (const [paths, opacity, dash] of [
    [preview.paths, 0.8, [1.5, 4]],
    [preview.laterPaths, 0.4, [6, 4]]
  ] as const) {
    for (const { ball, points } of paths) {
      const style = { stroke: withOpacity(colorOf(picture, ball), opacity), width: 1.25, dash }
      paint(context, style, () => tracePath(context, picture, points))
    }
  }
  for (const { ball, position } of [...(preview.contact?.ghosts ?? []), ...(preview.miss?.ghosts ?? [])]) {
    const color = colorOf(picture, ball)
    const style = {
      fill: withOpacity(color, 0.07),
      stroke: withOpacity(color, 0.55),
      width: 1.5,
      dash: [4, 4]
    }
    paint(context, style, () => traceCircle(context, picture, position, balls.radius[ball], -0.75))
  }
}

/** Where the exact solver has the balls. Among a few, a line joins each to its stepped twin. */
export const paintExactGhosts: Painter = (context, picture) => {
  const { frame, balls, state, experiment } = picture
  const ghosts = frame?.ghosts
  if (!ghosts) return
  const count = balls.radius.length
  clipToArena(context, picture)
  for (let i = 0; i < Math.min(count, MOST_GHOSTS); i++) {
    const color = colorOf(picture, i)
    const position = positionIn(ghosts, i)
    const style = { fill: withOpacity(color, 0.06), stroke: withOpacity(color, 0.75), width: 1.25 }
    const dash = count <= MOST_TETHERED ? [9, 3, 2, 3] : []
    paint(context, { ...style, dash }, () => traceCircle(context, picture, position, balls.radius[i]))
    if (count > MOST_TETHERED || experiment.arena.boundary === 'periodic') continue
    paint(context, { stroke: withOpacity(color, 0.35) }, () =>
      traceSegment(context, picture, position, positionIn(state, i))
    )
  }
}
