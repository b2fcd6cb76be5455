import { counted } from '../../../experiment/wording'
import { headingTo } from '../../state/view/camera'
import { SIGNPOST_RADIUS, signpostsOf } from '../../tools/signposts'
import { formatShort } from '../../numbers/formatNumber'
import { colorOf } from '../picture'
import { drawChevron, drawDot } from '../../objects/shapes'
import { cutShort } from './details'
import { around } from './labelSpace'
import type { Annotation } from './labels'

/** Up to this many balls are named. */
const MOST_NAMED = 3

/** Which way, and how far, the balls are that have left the view. */
export const annotateSignposts: Annotation = (context, picture, labels) => {
  const length = picture.digits.units.of('m')
  for (const { at, target, balls, count, distance } of signpostsOf(picture)) {
    const angle = headingTo(at, target)
    const color = count === 1 ? colorOf(picture, balls[0]) : picture.ink('text-soft')
    drawDot(context, at, SIGNPOST_RADIUS, color)
    drawChevron(context, at, angle, picture.ink('surface'))
    labels.space.reserve(at, 2 * SIGNPOST_RADIUS)
    const names = balls.map((ball) => cutShort(picture.experiment.balls[ball].name, 12))
    const who = count === balls.length && count <= MOST_NAMED ? names.join(', ') : counted(count, 'ball')
    labels.add({
      text: count === 1 ? `${who} · ${formatShort(length.show(distance), 2)} ${length.unit} away` : who,
      shorter: [who],
      color,
      rank: 'name',
      weight: 650,
      places: (size) => [3, 12, 24].flatMap((gap) => around(at, SIGNPOST_RADIUS + gap, size, angle + Math.PI))
    })
  }
}
