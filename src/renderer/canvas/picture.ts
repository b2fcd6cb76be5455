import type { Box } from '../../experiment/edits/bounds'
import type { Objects } from '../../experiment/edits/objects'
import type { Obstruction } from '../../experiment/edits/room/obstruction'
import type { Experiment } from '../../experiment/experiment'
import type { Preview } from '../../experiment/recording/paths/preview'
import type { Collision } from '../../physics/collision'
import { originOf, type Origin } from '../../physics/measure/reference'
import type { Vector } from '../../physics/vector'
import { concealmentStore, isConcealed } from '../run/concealment'
import { currentFrame, type Frame } from '../run/frames'
import { previewStore } from '../run/preview'
import { currentOrigin, currentReference, frameVelocities, referenceStore } from '../run/reference'
import { runStore } from '../run/runState'
import { currentExperiment, documentStore } from '../state/document'
import { overlapStore } from '../state/editing/overlaps'
import { currentSelection, selectionStore } from '../state/selection'
import { showStore, type Shown } from '../state/view/show'
import { viewStore, type ViewState } from '../state/view/view'
import { toolStore, type Feedback, type Segment } from '../tools/tool'
import { themeStore } from '../ui/theme'
import { packedBalls, type PackedBalls } from './packedBalls'

/** All that the canvas shows at one instant. Layers read nothing else, so any picture can be drawn. */
export interface Picture extends ViewState {
  readonly experiment: Experiment
  readonly frame: Frame | undefined
  readonly balls: PackedBalls
  /** x, y, vx, vy of each ball: the frame's, or else the set-up's. */
  readonly state: Float64Array
  readonly collision: Collision | undefined
  /** The records that follow it in the same instant, as in a cradle. */
  readonly restOfInstant: readonly Collision[]
  readonly preview: Preview | undefined
  readonly centreOfMass: Origin | undefined
  readonly viewpoint: Viewpoint
  /** The run has begun with results hidden, so no velocity may be shown but those before a collision. */
  readonly concealed: boolean
  readonly shown: Shown
  readonly selection: Objects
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
  referenceStore,
  concealmentStore,
  overlapStore
]

export function currentPicture(): Picture {
  const experiment = currentExperiment()
  const { dark } = themeStore.getState()
  const { feedback, region, measurement } = toolStore.getState()
  const balls = packedBalls(experiment, dark)
  const frame = currentFrame()
  const collision = frame && runStore.getState().collision
  const shown = showStore.getState()
  const { velocity } = currentOrigin()
  return {
    ...viewStore.getState(),
    experiment,
    frame,
    balls,
    state: frame?.balls ?? balls.start,
    collision,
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
    selection: currentSelection(),
    overlaps: overlapStore.getState(),
    feedback,
    region,
    measurement,
    dark
  }
}

export const colorOf = ({ balls }: Picture, ball: number): string => balls.palette[balls.color[ball]]
