import { setVelocity } from '../../experiment/edits/balls'
import { moveEnd, resize } from '../../experiment/edits/fixed'
import { movedBy, tidySum, type Circle, type Segment } from '../../experiment/edits/geometry'
import { setLinkEnd } from '../../experiment/edits/links'
import { anchorOf, moveObjects } from '../../experiment/edits/move'
import { countOf, type ObjectRef } from '../../experiment/edits/objects'
import { KINDS, LISTS } from '../../experiment/setup/kinds'
import type { Experiment } from '../../experiment/experiment'
import { hangerOf } from '../../experiment/hanging'
import { powerOfTen } from '../../experiment/roundNumbers'
import { placeOfEnd, type End } from '../../experiment/setup/link'
import { add, scale, type Vector } from '../../physics/vector'
import { describeDrive, driveHandle, reachOf } from '../objects/drive'
import { labSight } from '../run/sight'
import { toScreen } from '../state/view/camera'
import { gridOf, gridSpacing } from '../state/view/grid'
import type { Workspace } from '../workspace/workspace'
import { MOST_MOVED_LIVE } from './drags'
import { withDrive } from './gasTools'
import { fixedHandles } from './handles'
import { describeLength, describePosition, describeSpan, describeVelocity } from './readout'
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

const stepName = (grip: Grip, { list }: ObjectRef) =>
  ({ position: 'move', velocity: 'change velocity', radius: 'resize', drive: 'change motion' })[
    grip as string
  ] ?? `move ${KINDS[list].noun} end`

export const stepOf = (stride: Stride, fine: number, plain: number): number =>
  ({ fine, plain, long: 5 * plain })[stride]

/** The first of the selection, which stands for it. */
function held(workspace: Workspace): ObjectRef {
  const selection = workspace.selection.state
  const list = LISTS.find((list) => selection[list].size > 0)!
  const [index] = selection[list]
  return { list, index }
}

/** Changes the selection by one press of an arrow key. A run of them is one undo step. */
export function nudge(workspace: Workspace, grip: Grip, direction: Vector, stride: Stride): Feedback {
  const object = held(workspace)
  const finest = powerOfTen(-(grip === 'velocity' ? velocityDecimals(workspace) : lengthDecimals(workspace)))
  const { camera, arrowTime } = workspace.view.state
  const speedStep = gridSpacing(camera.pixelsPerMetre * arrowTime, SPEED_STEP).major
  const plain = grip === 'velocity' ? speedStep : grip === 'radius' ? finest : gridOf(camera).minor
  const step = stepOf(stride, finest, plain)
  const series = `nudge ${grip} ${object.list} ${object.index} of ${workspace.selection.state[object.list].size}`
  const [objects, by] = [workspace.selection.state, scale(direction, step)]
  if (countOf(objects) > MOST_MOVED_LIVE) {
    workspace.edits.askJob('move', 'move', {
      objects,
      held: object,
      to: movedBy(anchorOf(workspace.document.experiment, object), by)
    })
  } else
    workspace.document.commit(
      stepName(grip, object),
      (before) =>
        (grip === 'position' && swungByKey(before, objects, direction, stepOf(stride, 0.1, 1))) ||
        (nudged(workspace, before, object, grip, by) ?? before),
      { series }
    )
  return readGrip(workspace, grip)
}

function nudged(
  workspace: Workspace,
  experiment: Experiment,
  object: ObjectRef,
  grip: Grip,
  by: Vector
): Experiment | undefined {
  const { list, index } = object
  const moved = (point: Vector) => movedBy(point, by)
  if (grip === 'position')
    return moveObjects(experiment, workspace.selection.state, object, moved(anchorOf(experiment, object)))
  if (grip === 'velocity') return setVelocity(experiment, index, moved(experiment.balls[index].velocity))
  if (grip === 'drive')
    return withDrive(
      workspace,
      experiment,
      index,
      moved(reachOf(labSight(workspace), experiment.walls[index]))
    )
  if (list === 'links' && grip !== 'radius') {
    // An end that is on a ball is changed in the Set-up panel.
    const end = experiment.links[index][grip]
    return typeof end === 'string' ? undefined : setLinkEnd(experiment, index, grip, moved(end))
  }
  if (grip !== 'radius')
    return moveEnd(experiment, object, grip, moved((experiment[list][index] as Segment)[grip]))
  const radius = tidySum(radiusOf(experiment, object), by[0] + by[1])
  return radius > 0 ? resize(experiment, object, radius) : undefined
}

const radiusOf = (experiment: Experiment, { list, index }: ObjectRef) =>
  (experiment[list][index] as Circle).radius

/** Brings a handle of the selection into view, marks it and gives its value. */
export function readGrip(workspace: Workspace, grip: Grip): Feedback {
  const [mark, text] = placeAndValue(workspace, workspace.results.state.experiment, held(workspace), grip)
  workspace.view.bringIntoView(mark)
  return { mark, readout: { text, at: toScreen(workspace.view.camera, mark) } }
}

function placeAndValue(
  workspace: Workspace,
  experiment: Experiment,
  object: ObjectRef,
  grip: Grip
): [Vector, string] {
  const anchor = anchorOf(experiment, object)
  if (grip === 'position') {
    const hangs = object.list === 'balls' && hangerOf(experiment, object.index)
    return [anchor, hangs ? describeSwing(workspace, object.index) : describePosition(workspace, anchor)]
  }
  if (grip === 'velocity') {
    const { velocity } = experiment.balls[object.index]
    return [
      add(anchor, scale(velocity, workspace.view.state.arrowTime)),
      describeVelocity(workspace, velocity)
    ]
  }
  if (grip === 'drive') {
    const wall = experiment.walls[object.index]
    return [driveHandle(labSight(workspace), wall), describeDrive(workspace.app.digits, wall)]
  }
  if (grip === 'radius') {
    const radius = radiusOf(experiment, object)
    return [add(anchor, [0, -radius]), `radius ${describeLength(workspace, radius)}`]
  }
  const ends = experiment[object.list][object.index] as Record<'from' | 'to', End>
  const line = { from: placeOfEnd(experiment.balls, ends.from), to: placeOfEnd(experiment.balls, ends.to) }
  return [line[grip], describeSpan(workspace.app.digits, line)]
}
