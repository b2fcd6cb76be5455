import { distance } from '../../../experiment/edits/geometry'
import type { Collision } from '../../../physics/collision'
import { toScreen } from '../../state/view/camera'
import { withOpacity } from '../../state/colors'
import { colorOf, discOf, type Picture } from '../picture'
import { drawArrow, paint, traceCircle, type Context } from '../../objects/shapes'
import { beside, pastTip, type Annotation } from './labels'

/** Up to this many contacts say how deep they were. */
const MOST_NUMBERED = 3
const FAR = [10, 26, 44, 64, 86, 110]

/** The stepped solver's frame: the overlaps that it found, and then how it moved the balls apart. */
export const annotateSolverStep: Annotation = (context, picture, labels) => {
  const { frame, camera, balls, shown } = picture
  if (!frame?.step) return
  const { phase, contacts } = frame.step
  const isNumbered = shown.values && contacts.length <= MOST_NUMBERED
  const color = picture.ink('danger')
  for (const collision of contacts) {
    const { overlap, corrected } = collision.step!
    shadeOverlap(context, picture, collision, withOpacity(color, phase === 'overlap' ? 0.6 : 0.22))
    const text = `overlap ${picture.digits.quantity(overlap, 'm')}`
    const places = beside(toScreen(camera, collision.contacts[0].point), FAR)
    const of = [{ centre: toScreen(camera, collision.contacts[0].point), rim: 0 }]
    if (isNumbered)
      labels.add({ text, color, rank: 'result', weight: 650, height: 12, of, hasLeader: true, places })
    if (phase === 'overlap') continue

    collision.balls.forEach(({ index, position }, i) => {
      const moved = distance(position, corrected[i])
      // A jump of more than the overlap is a lap of a periodic arena.
      if (moved === 0 || moved > 2 * overlap) return
      const style = { stroke: withOpacity(colorOf(picture, index), 0.7), dash: [3, 3] }
      paint(context, style, () => traceCircle(context, picture, position, balls.radius[index]))
      const [from, to] = [toScreen(camera, position), toScreen(camera, corrected[i])]
      drawArrow(context, from, to, color, { width: 1.5 })
      const text = `moved ${picture.digits.quantity(moved, 'm')}`
      const of = [discOf(picture, index, corrected[i])]
      if (isNumbered)
        labels.add({ text, color, rank: 'value', of, hasLeader: true, places: pastTip(from, to, FAR) })
    })
  }
}

/** The part of the ball that lay within the other ball or the peg, or beyond the wall. */
function shadeOverlap(context: Context, picture: Picture, collision: Collision, fill: string): void {
  const { ball, other, normal } = collision.contacts[0]
  const { camera, experiment } = picture
  const { centre, rim } = discOf(picture, ball, collision.balls.find(({ index }) => index === ball)!.position)
  const depth = collision.step!.overlap * camera.pixelsPerMetre
  const circle =
    other.kind === 'ball'
      ? experiment.balls[other.index]
      : other.kind === 'peg' && experiment.pegs[other.index]
  context.save()
  // From here the normal is the x axis.
  context.translate(centre.x, centre.y)
  context.rotate(Math.atan2(-normal[1], normal[0]))
  context.beginPath()
  context.arc(0, 0, rim, 0, 2 * Math.PI)
  context.clip()
  paint(context, { fill }, () => {
    if (!circle) return context.rect(rim - depth, -rim, depth, 2 * rim)
    const otherRim = circle.radius * camera.pixelsPerMetre
    context.arc(rim - depth + otherRim, 0, otherRim, 0, 2 * Math.PI)
  })
  context.restore()
}
