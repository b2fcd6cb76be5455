import { resizeBall, setVelocity } from '../../experiment/edits/balls'
import { moveWallEnd, resizePeg } from '../../experiment/edits/fixed'
import { movedBy, tidySum } from '../../experiment/edits/geometry'
import { anchorOf, moveObjects } from '../../experiment/edits/move'
import { countOf, LISTS, type List, type ObjectRef } from '../../experiment/edits/objects'
import type { Experiment } from '../../experiment/experiment'
import { powerOfTen } from '../../experiment/roundNumbers'
import { add, scale, type Vector } from '../../physics/vector'
import { toScreen } from '../state/view/camera'
import { tryEdit } from '../state/editing/checkedEdits'
import { currentExperiment } from '../state/document'
import { gridOf, gridSpacing } from '../state/view/grid'
import { longEditOrSayWhy } from '../state/editing/longEdits'
import { currentSelection } from '../state/selection'
import { currentCamera, bringIntoView, viewStore } from '../state/view/view'
import { MOST_MOVED_LIVE } from './drags'
import { describeLength, describePosition, describeSpan, describeVelocity } from './readout'
import { lengthDecimals, velocityDecimals } from './rounding'
import type { Feedback } from './tool'

/** The handles, as the keyboard takes hold of them. */
export type Grip = 'position' | 'velocity' | 'radius' | 'from' | 'to'
export type Stride = 'fine' | 'plain' | 'long'

export const GRIPS: Record<List, readonly Grip[]> = {
  balls: ['position', 'velocity', 'radius'],
  walls: ['position', 'from', 'to'],
  pegs: ['position', 'radius']
}

/** The least pixels that a key moves an arrow's tip. */
const SPEED_STEP = 3

const LABELS: Record<Grip, string> = {
  position: 'move',
  velocity: 'change velocity',
  radius: 'resize',
  from: 'move wall end',
  to: 'move wall end'
}

export const stepOf = (stride: Stride, fine: number, plain: number): number =>
  ({ fine, plain, long: 5 * plain })[stride]

/** The first of the selection, which stands for it. */
function held(): ObjectRef {
  const selection = currentSelection()
  const list = LISTS.find((list) => selection[list].size > 0)!
  const [index] = selection[list]
  return { list, index }
}

/** Changes the selection by one press of an arrow key. A run of them is one undo step. */
export function nudge(grip: Grip, direction: Vector, stride: Stride): Feedback {
  const object = held()
  const finest = powerOfTen(-(grip === 'velocity' ? velocityDecimals() : lengthDecimals()))
  const { camera, arrowTime } = viewStore.getState()
  const speedStep = gridSpacing(camera.pixelsPerMetre * arrowTime, SPEED_STEP).major
  const plain = grip === 'velocity' ? speedStep : grip === 'radius' ? finest : gridOf(camera).minor
  const step = stepOf(stride, finest, plain)
  const series = `nudge ${grip} ${object.list} ${object.index} of ${currentSelection()[object.list].size}`
  const [objects, by] = [currentSelection(), scale(direction, step)]
  if (countOf(objects) > MOST_MOVED_LIVE) {
    longEditOrSayWhy('move', 'move', {
      objects,
      held: object,
      to: movedBy(anchorOf(currentExperiment(), object), by)
    })
  } else tryEdit(LABELS[grip], (before) => nudged(before, object, grip, by) ?? before, series)
  return readGrip(grip)
}

function nudged(experiment: Experiment, object: ObjectRef, grip: Grip, by: Vector): Experiment | undefined {
  const { list, index } = object
  const moved = (point: Vector) => movedBy(point, by)
  if (grip === 'position')
    return moveObjects(experiment, currentSelection(), object, moved(anchorOf(experiment, object)))
  if (grip === 'velocity') return setVelocity(experiment, index, moved(experiment.balls[index].velocity))
  if (grip !== 'radius') return moveWallEnd(experiment, index, grip, moved(experiment.walls[index][grip]))
  const radius = tidySum(radiusOf(experiment, object), by[0] + by[1])
  return radius > 0 ? (list === 'balls' ? resizeBall : resizePeg)(experiment, index, radius) : undefined
}

const radiusOf = ({ balls, pegs }: Experiment, { list, index }: ObjectRef) =>
  (list === 'balls' ? balls : pegs)[index].radius

/** Brings a handle of the selection into view, marks it and gives its value. */
export function readGrip(grip: Grip): Feedback {
  const [mark, text] = placeAndValue(currentExperiment(), held(), grip)
  bringIntoView(mark)
  return { mark, readout: { text, at: toScreen(currentCamera(), mark) } }
}

function placeAndValue(experiment: Experiment, object: ObjectRef, grip: Grip): [Vector, string] {
  const anchor = anchorOf(experiment, object)
  if (grip === 'position') return [anchor, describePosition(anchor)]
  if (grip === 'velocity') {
    const { velocity } = experiment.balls[object.index]
    return [add(anchor, scale(velocity, viewStore.getState().arrowTime)), describeVelocity(velocity)]
  }
  if (grip === 'radius') {
    const radius = radiusOf(experiment, object)
    return [add(anchor, [0, -radius]), `radius ${describeLength(radius)}`]
  }
  const wall = experiment.walls[object.index]
  return [wall[grip], describeSpan(wall)]
}
