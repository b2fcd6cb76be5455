import { movedBy } from '../../experiment/edits/geometry'
import { anchorOf, moveObjects } from '../../experiment/edits/move'
import { countOf, firstOf, type ObjectRef } from '../../experiment/edits/objects'
import type { Experiment } from '../../experiment/experiment'
import { hangerOf } from '../../experiment/hanging'
import { powerOfTen } from '../../experiment/roundNumbers'
import { scale, type Vector } from '../../physics/vector'
import { labSight } from '../run/sight'
import { toScreen } from '../state/view/camera'
import { gridOf, gridSpacing } from '../state/view/grid'
import type { Workspace } from '../workspace/workspace'
import { MOST_MOVED_LIVE } from './drags'
import { handlingOf } from './grips'
import { fixedHandles } from './handles'
import { describePosition } from './readout'
import { lengthDecimals, velocityDecimals } from './rounding'
import type { Feedback, Grip } from '../workspace/toolState'
import { describeSwing, swungByKey } from './swinging'

export type Stride = 'fine' | 'plain' | 'long'

/** What the keys can take hold of, in turn. */
export const gripsOf = (workspace: Workspace, object: ObjectRef): Grip[] => [
  'position',
  ...(object.list === 'balls'
    ? (['velocity', 'radius'] as const)
    : fixedHandles(labSight(workspace), object).map(({ kind }) => kind as Grip))
]

/** The least pixels that a key moves an arrow's tip. */
const SPEED_STEP = 3

export const stepOf = (stride: Stride, fine: number, plain: number): number =>
  ({ fine, plain, long: 5 * plain })[stride]

/** Changes the selection by one press of an arrow key. A run of them is one undo step. */
export function nudge(workspace: Workspace, grip: Grip, direction: Vector, stride: Stride): Feedback {
  const objects = workspace.selection.state
  const object = firstOf(objects)
  const finest = powerOfTen(-(grip === 'velocity' ? velocityDecimals(workspace) : lengthDecimals(workspace)))
  const { camera, arrowTime } = workspace.view.state
  const speedStep = gridSpacing(camera.pixelsPerMetre * arrowTime, SPEED_STEP).major
  const plain = grip === 'velocity' ? speedStep : grip === 'radius' ? finest : gridOf(camera).minor
  const step = stepOf(stride, finest, plain)
  const series = `nudge ${grip} ${object.list} ${object.index} of ${objects[object.list].size}`
  const by = scale(direction, step)
  const to = movedBy(anchorOf(workspace.document.experiment, object), by)
  const moving = {
    step: 'move',
    nudged: (before: Experiment) =>
      swungByKey(before, objects, direction, stepOf(stride, 0.1, 1)) ??
      moveObjects(before, objects, object, to)
  }
  const { step: label, nudged } = grip === 'position' ? moving : handlingOf(workspace, object, grip)
  if (countOf(objects) > MOST_MOVED_LIVE)
    workspace.edits.askJob('move', 'move', { objects, held: object, to })
  else workspace.document.commit(label, (before) => nudged(before, by) ?? before, { series })
  return readGrip(workspace, grip)
}

/** Brings a handle of the selection into view, marks it and gives its value. */
export function readGrip(workspace: Workspace, grip: Grip): Feedback {
  const { experiment } = workspace.results.state
  const object = firstOf(workspace.selection.state)
  const [mark, text] =
    grip === 'position'
      ? readPosition(workspace, experiment, object)
      : handlingOf(workspace, object, grip).read(experiment)
  workspace.view.bringIntoView(mark)
  return { mark, readout: { text, at: toScreen(workspace.view.camera, mark) } }
}

function readPosition(workspace: Workspace, experiment: Experiment, object: ObjectRef): [Vector, string] {
  const anchor = anchorOf(experiment, object)
  const hangs = object.list === 'balls' && hangerOf(experiment, object.index)
  return [anchor, hangs ? describeSwing(workspace, object.index) : describePosition(workspace, anchor)]
}
