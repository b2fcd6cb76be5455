import type { Box } from '../../experiment/edits/bounds'
import type { Obstruction } from '../../experiment/edits/room/obstruction'
import type { Preview } from '../../experiment/recording/paths/preview'
import type { Collision } from '../../physics/collision'
import { originOf, type Origin } from '../../physics/measure/reference'
import type { Vector } from '../../physics/vector'
import { concealmentStore, isConcealed } from '../run/concealment'
import { previewStore } from '../run/preview'
import { currentOrigin, currentReference, frameVelocities, referenceStore } from '../run/reference'
import { playbackStore, runStore } from '../run/runState'
import { carried, carriedPlace, isCarried, labSight, type Sight } from '../run/sight'
import { documentStore } from '../state/document'
import { overlapStore } from '../state/editing/overlaps'
import { preferenceStore } from '../state/preferences'
import { selectionStore } from '../state/selection'
import { showStore, type Shown } from '../state/view/show'
import { viewStore } from '../state/view/view'
import { toolStore, type Feedback, type Segment } from '../tools/tool'
import { themeStore } from '../ui/theme'
import { packedBalls, type PackedBalls } from './packedBalls'

/** All that the canvas shows at one instant. Layers read nothing else, so any picture can be drawn. */
export interface Picture extends Sight {
  readonly balls: PackedBalls
  /** x, y, vx, vy of each ball: the frame's, or else the set-up's. */
  readonly state: Float64Array
  /** The records that follow the collision in the same instant, as in a cradle. */
  readonly restOfInstant: readonly Collision[]
  readonly preview: Preview | undefined
  readonly centreOfMass: Origin | undefined
  readonly viewpoint: Viewpoint
  /** The run has begun with results hidden, so no velocity may be shown but those before a collision. */
  readonly concealed: boolean
  readonly shown: Shown
  /** The playback speed that suits the scene, which sets the unit of its times. */
  readonly suitedSpeed: number
  readonly overlaps: Obstruction
  readonly feedback: Feedback
  readonly region: Box | undefined
  readonly measurement: Segment | undefined
  readonly dark: boolean
}

/** The velocity of the frame of reference: now, at the start, and on each side of the collision. */
type Viewpoint = Readonly<Record<'velocity' | 'start' | 'before' | 'after', Vector>>

export type Painter = (context: CanvasRenderingContext2D, picture: Picture) => void

/** What a picture is made from, apart from the frame, the preview and the collision. */
export const PICTURE_STORES = [
  documentStore,
  selectionStore,
  viewStore,
  showStore,
  toolStore,
  themeStore,
  preferenceStore,
  referenceStore,
  concealmentStore,
  overlapStore
]

/** Its places are the lab's, until `seenFromFrame`. */
export function currentPicture(): Picture {
  const sight = labSight()
  const { experiment, frame, collision } = sight
  const { dark } = themeStore.getState()
  const { feedback, region, measurement } = toolStore.getState()
  const balls = packedBalls(experiment, dark)
  const shown = showStore.getState()
  const { velocity } = currentOrigin()
  return {
    ...sight,
    balls,
    state: frame?.balls ?? balls.start,
    restOfInstant: collision ? runStore.getState().restOfInstant : [],
    preview: frame || isConcealed() ? undefined : previewStore.getState().preview,
    centreOfMass: shown.centreOfMass && experiment.balls.length > 0 ? currentOrigin('centre') : undefined,
    viewpoint: {
      velocity,
      start: shown.momentumDiagram
        ? originOf(currentReference(), balls.start, balls.mass).velocity
        : velocity,
      ...(collision ? frameVelocities(collision) : { before: velocity, after: velocity })
    },
    concealed: frame !== undefined && isConcealed(),
    shown,
    suitedSpeed: playbackStore.getState().suitedSpeed,
    overlaps: overlapStore.getState(),
    feedback,
    region,
    measurement,
    dark
  }
}

/** The picture as it is drawn, in a view that goes with the frame of reference. */
export function seenFromFrame(picture: Picture): Picture {
  if (!isCarried(picture)) return picture
  const { centreOfMass } = picture
  const seen = carried(picture)
  return {
    ...seen,
    state: seen.frame!.balls,
    centreOfMass: centreOfMass && { ...centreOfMass, position: carriedPlace(picture, centreOfMass.position) }
  }
}

export const colorOf = ({ balls }: Picture, ball: number): string => balls.palette[balls.color[ball]]
