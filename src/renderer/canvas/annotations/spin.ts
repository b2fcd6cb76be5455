import { TURNING_SIZE } from '../../../physics/scene'
import { positionIn } from '../../../experiment/setup/ball'
import { drawArrow, paint, type Context } from '../../objects/shapes'
import { withOpacity } from '../../state/colors'
import { toScreen } from '../../state/view/camera'
import { ARC_START, spinArc } from '../../tools/spin'
import { colorOf, type Picture } from '../picture'
import { beside, pastTip, type Annotation, type Labels } from './labels'

/** In pixels along the arc. */
const HEAD = 8
/** With more trails' marks than this, words beside them would be clutter. */
const MOST_NAMED = 3

/** A ball's spin, as an arrow that curves round it. */
export function annotateSpin(
  context: Context,
  picture: Picture,
  labels: Labels,
  ball: number,
  isValued: boolean
): void {
  const { experiment, frame, state, digits, feedback } = picture
  const { radius, spin: first = 0 } = experiment.balls[ball]
  const spin = frame?.turning?.[ball * TURNING_SIZE + 2] ?? first
  const { centre, reach, sweep, at, tip } = spinArc(picture, positionIn(state, ball), radius, spin)
  // A hidden spin is NaN.
  if (!(Math.abs(sweep) * reach > 1)) return
  const color = colorOf(picture, ball)
  // A head with next to no shaft would be a stray mark, so the circle that it runs on is shown.
  if (Math.abs(sweep) * reach < 2 * HEAD)
    paint(context, { stroke: withOpacity(color, 0.3), width: 1 }, () =>
      context.arc(centre.x, centre.y, reach, 0, 2 * Math.PI)
    )
  const neck = sweep - Math.sign(sweep) * Math.min(Math.abs(sweep), HEAD / reach)
  paint(context, { stroke: color, width: 1.5 }, () =>
    context.arc(centre.x, centre.y, reach, -ARC_START, -ARC_START - neck, sweep > 0)
  )
  drawArrow(context, at(neck), tip, color, { width: 1.5 })
  for (let part = 0; part < 8; part++)
    labels.space.reserveLine(at((sweep * part) / 8), at((sweep * (part + 1)) / 8))
  if (!isValued || feedback.readout) return
  labels.add({
    text: digits.quantity(spin, 'rad/s'),
    color,
    rank: 'mass',
    places: pastTip(centre, tip, [12, 24])
  })
}

/** A diamond on a trail, where sliding became rolling. */
export const annotateRolling: Annotation = (context, picture, labels) => {
  const { frame, shown, camera } = picture
  const marks = ((shown.trails && frame?.trails) || []).flatMap(({ ball, rolling = [] }) =>
    rolling.map((place) => ({ ball, at: toScreen(camera, place) }))
  )
  for (const { ball, at } of marks) {
    const color = colorOf(picture, ball)
    paint(context, { fill: picture.ink('surface'), stroke: color, width: 1.5 }, () => {
      context.moveTo(at.x, at.y - 4.5)
      context.lineTo(at.x + 4.5, at.y)
      context.lineTo(at.x, at.y + 4.5)
      context.lineTo(at.x - 4.5, at.y)
      context.closePath()
    })
    if (marks.length > MOST_NAMED) continue
    labels.space.reserve(at, 9)
    labels.add({ text: 'rolls from here', color, rank: 'aside', places: beside(at, [7]) })
  }
}
