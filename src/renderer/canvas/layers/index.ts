import { gasScales } from '../../../experiment/gas/scales'
import { FIXED_LISTS } from '../../../experiment/setup/kinds'
import { traitsOf } from '../../../experiment/traits'
import { paintAnnotations } from '../annotations'
import type { Painter, Picture } from '../picture'
import { paintAxes, paintBoundary, paintFloor } from './arena'
import { paintBalls, paintStarts } from './balls'
import { paintCrowd } from './crowd'
import { paintChanging, paintFixed } from './fixed'
import { paintLinks } from './links'
import { paintMarkings } from './markings'
import { paintGuides, paintOverlaps, paintSelection } from './marks'
import { paintMeasured } from './measured'
import { paintExactGhosts, paintPreview, paintTrails } from './paths'
import { paintTies } from './ties'

interface Layer {
  /** From the back to the front. */
  readonly painters: readonly Painter[]
  /** The layer is drawn again only when one of these changes. */
  inputs(picture: Picture): readonly unknown[]
}

export const LAYERS: readonly Layer[] = [
  {
    painters: [paintFloor, paintBoundary, paintFixed, paintAxes],
    inputs: ({ experiment, camera, shift, ink }) => [
      experiment.arena,
      experiment.table,
      experiment.physics.track && experiment.balls,
      ...FIXED_LISTS.map((list) => experiment[list]),
      // A thermal wall's colour depends on the balls.
      traitsOf(experiment).heat && gasScales(experiment).temperature,
      camera,
      ...shift,
      ink
    ]
  },
  {
    painters: [
      paintCrowd,
      paintChanging,
      paintStarts,
      paintTrails,
      paintPreview,
      paintExactGhosts,
      paintLinks,
      paintBalls,
      paintMeasured,
      paintMarkings,
      paintTies,
      paintOverlaps,
      paintSelection,
      paintAnnotations,
      paintGuides
    ],
    inputs: (picture) => [picture]
  }
]
