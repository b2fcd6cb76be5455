import { toScreen } from '../../state/view/camera'
import { outlinedBalls } from '../../tools/handles'
import { withOpacity } from '../../state/colors'
import { colorOf } from '../picture'
import { around } from './labelSpace'
import type { Annotation } from './labels'

/** Says what the dashed outlines are, so that they are not taken for balls. */
export const annotateStarts: Annotation = (_, picture, labels) => {
  const { experiment, camera } = picture
  for (const ball of outlinedBalls(picture)) {
    const { position, radius } = experiment.balls[ball]
    const [centre, rim] = [toScreen(camera, position), radius * camera.pixelsPerMetre]
    labels.add({
      text: 'start',
      color: withOpacity(colorOf(picture, ball), 0.8),
      rank: 'aside',
      weight: 450,
      places: (size) =>
        rim > 0.75 * size.width
          ? [
              { x: centre.x, y: centre.y - 0.4 * rim },
              { x: centre.x, y: centre.y + 0.4 * rim }
            ]
          : around(centre, rim + 2, size, -Math.PI / 2).slice(0, 1)
    })
  }
}
