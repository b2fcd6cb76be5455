import { outlinedBalls } from '../../tools/handles'
import { withOpacity } from '../../state/colors'
import { colorOf, discOf } from '../picture'
import { around } from './labelSpace'
import type { Annotation } from './labels'

/** Says what the dashed outlines are, so that they are not taken for balls. */
export const annotateStarts: Annotation = (_, picture, labels) => {
  for (const ball of outlinedBalls(picture)) {
    const { centre, rim } = discOf(picture, ball, picture.experiment.balls[ball].position)
    labels.add({
      text: 'start',
      color: withOpacity(colorOf(picture, ball), 0.8),
      rank: 'aside',
      weight: 450,
      places: (size) =>
        rim > 0.75 * size.width
          ? [-0.4, 0.4].map((share) => ({ x: centre.x, y: centre.y + share * rim }))
          : around(centre, rim + 2, size, -Math.PI / 2).slice(0, 1)
    })
  }
}
