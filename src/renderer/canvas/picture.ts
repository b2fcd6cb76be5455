import { isSealed } from '../../experiment/assignment/assignment'
import type { Box } from '../../experiment/edits/bounds'
import type { Obstruction } from '../../experiment/edits/room/obstruction'
import type { Preview } from '../../experiment/recording/paths/preview'
import { positionIn } from '../../experiment/setup/ball'
import type { Collision } from '../../physics/collision'
import { originOf, type Origin } from '../../physics/measure/reference'
import type { Vector } from '../../physics/vector'
import type { Digits } from '../numbers/digits'
import type { Context } from '../objects/shapes'
import { carried, carriedPlace, isCarried, labSight, type Sight } from '../run/sight'
import type { Ink } from '../state/colors'
import { GIVENS_SHOWN } from '../state/givensShown'
import type { Shown } from '../state/preferences'
import { toScreen } from '../state/view/camera'
import type { Feedback } from '../workspace/toolState'
import type { Segment } from '../../experiment/edits/geometry'
import type { Workspace } from '../workspace/workspace'
import { coloredBySpeed } from './bySpeed'
import type { PackedBalls } from './packedBalls'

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

  readonly shown: Shown
  /** The playback speed that suits the scene, which sets the unit of its times. */
  readonly suitedSpeed: number
  readonly overlaps: Obstruction
  readonly feedback: Feedback
  readonly region: Box | undefined
  readonly measurement: Segment | undefined
  readonly ink: Ink
  readonly digits: Digits
}

/** The velocity of the frame of reference: now, at the start, and on each side of the collision. */
type Viewpoint = Readonly<Record<'velocity' | 'start' | 'before' | 'after', Vector>>

export type Painter = (context: Context, picture: Picture) => void

/** Its places are the lab's, until `seenFromFrame`. */
export function pictureOf(workspace: Workspace, balls: PackedBalls, ink: Ink): Picture {
  const { app, results, reference, playback, overlaps, tools } = workspace
  const sight = labSight(workspace)
  const { frame, collision } = sight
  const { feedback, region, measurement } = tools.state
  const shown = isSealed(sight.experiment) ? GIVENS_SHOWN : app.show.state
  const { velocity } = results.origin()
  return {
    ...sight,
    ...{ balls, shown, feedback, region, measurement, ink },
    state: frame?.balls ?? balls.start,
    restOfInstant: results.state.restOfInstant,
    preview: frame ? undefined : results.state.preview,
    centreOfMass: shown.centreOfMass && balls.mass.length > 0 ? results.origin('centre') : undefined,
    viewpoint: {
      velocity,
      start: shown.momentumDiagram
        ? originOf(reference.state.reference, balls.start, balls.mass).velocity
        : velocity,
      ...(collision ? results.frameVelocities() : { before: velocity, after: velocity })
    },
    suitedSpeed: playback.state.suitedSpeed,
    overlaps: overlaps.state,
    digits: app.digits
  }
}

/** The picture as it is drawn, in a view that goes with the frame of reference. */
export function seenFromFrame(inLab: Picture): Picture {
  const { shown, balls, state, viewpoint } = inLab
  // Hidden velocities are NaN, and tell nothing.
  const isColored = shown.speeds && !Number.isNaN(state[2] + viewpoint.velocity[0])
  const picture = isColored ? { ...inLab, balls: coloredBySpeed(balls, state, viewpoint.velocity) } : inLab
  if (!isCarried(picture)) return picture
  const { centreOfMass } = picture
  const seen = carried(picture)
  return {
    ...seen,
    state: seen.frame!.balls,
    centreOfMass: centreOfMass && { ...centreOfMass, position: carriedPlace(picture, centreOfMass.position) }
  }
}

/** A ball on the screen: where it is now, or else at this place. */
export const discOf = ({ camera, balls, state }: Picture, ball: number, place = positionIn(state, ball)) => ({
  ball,
  centre: toScreen(camera, place),
  rim: balls.radius[ball] * camera.pixelsPerMetre
})

export const colorOf = ({ balls, ink }: Picture, ball: number): string =>
  ink(balls.palette[balls.color[ball]])
