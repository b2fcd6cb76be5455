import { subtract } from '../../../physics/vector'
import { isKnown } from '../../run/veil'
import { toScreen } from '../../state/view/camera'
import { drawArrow, paint } from '../../objects/shapes'
import { tipOf } from './arrows'
import { beside, type Annotation } from './labels'

const RADIUS = 6

/** The engineer's sign for it, a quartered circle, and its velocity. */
export const annotateCentreOfMass: Annotation = (context, picture, labels) => {
  const { centreOfMass, camera, shown, viewpoint } = picture
  if (!centreOfMass) return
  const color = picture.ink('text')
  const at = toScreen(camera, centreOfMass.position)
  if (shown.velocities && isKnown(centreOfMass.velocity)) {
    const tip = tipOf(picture, centreOfMass.position, subtract(centreOfMass.velocity, viewpoint.velocity))
    drawArrow(context, at, tip, color, { width: 1.5 })
    labels.space.reserveLine(at, tip)
  }
  paint(context, { fill: picture.ink('surface'), stroke: color, width: 1.25 }, () =>
    context.arc(at.x, at.y, RADIUS, 0, 2 * Math.PI)
  )
  paint(context, { fill: color }, () => {
    for (const start of [0, Math.PI]) {
      context.moveTo(at.x, at.y)
      context.arc(at.x, at.y, RADIUS, start, start + Math.PI / 2)
    }
  })
  labels.space.reserve(at, 2 * RADIUS)
  labels.add({
    text: 'centre of mass',
    color: picture.ink('text-soft'),
    rank: 'aside',
    places: beside(at, [RADIUS + 3])
  })
}
