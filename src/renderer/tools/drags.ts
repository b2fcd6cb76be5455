import { resizeBall, setVelocity } from '../../experiment/edits/balls'
import { boxOf } from '../../experiment/edits/bounds'
import { moveWallEnd, resizePeg } from '../../experiment/edits/fixed'
import { distance, samePoint } from '../../experiment/edits/geometry'
import { anchorOf, moveObjects } from '../../experiment/edits/move'
import { countOf, only, type ObjectRef, type Objects } from '../../experiment/edits/objects'
import { massOf } from '../../experiment/experiment'
import { powerOfTen } from '../../experiment/roundNumbers'
import { add, scale, subtract, type Vector } from '../../physics/vector'
import { pinned, pixelsBetween, toScreen } from '../state/view/camera'
import { tryGesture } from '../state/editing/checkedEdits'
import { currentExperiment } from '../state/document'
import { gridSpacing } from '../state/view/grid'
import { longEditOrSayWhy } from '../state/editing/longEdits'
import { currentCamera, moveCamera, viewStore } from '../state/view/view'
import { formatGiven } from '../ui/numbers/formatNumber'
import { HANDLE_RADIUS } from './handles'
import { describeLength, describePosition, describeSpan, describeVelocity } from './readout'
import { lengthDecimals, roundTo, velocityDecimals } from './rounding'
import { heldToAngle, isSnapping, snapEnd, snapLength, snapPoint, snapValue } from './snap'
import type { Feedback, Pointer, Press } from './tool'

/** More objects than this cannot be moved within a frame or two. */
export const MOST_MOVED_LIVE = 2000
/** The least pixels between the round velocities that an arrow snaps to. */
const VELOCITY_SPACING = 20

export const holding = (text: string, { screen }: Pointer): Feedback => ({
  cursor: 'grabbing',
  readout: { text, at: screen }
})

export function moving(objects: Objects, held: ObjectRef, from: Pointer): Press {
  const before = currentExperiment()
  const grip = subtract(anchorOf(before, held), from.world)
  if (countOf(objects) > MOST_MOVED_LIVE) return movingOutline(objects, held, grip)
  const radius = held.list === 'balls' ? before.balls[held.index].radius : undefined
  return {
    gesture: 'move',
    drag(pointer) {
      const { point, guides } = snapPoint(before, add(pointer.world, grip), pointer, {
        radius,
        moved: objects
      })
      const moved = moveObjects(before, objects, held, point)
      tryGesture(() => moved)
      if (!moved) return { ...holding('No room here', pointer), cursor: 'not-allowed' }
      const reached = anchorOf(currentExperiment(), held)
      return { ...holding(describePosition(reached), pointer), ...(samePoint(reached, point) && { guides }) }
    }
  }
}

/** Only the box round the objects follows the pointer. A worker moves them when it is let go. */
function movingOutline(objects: Objects, held: ObjectRef, grip: Vector): Press {
  const before = currentExperiment()
  const { min, max } = boxOf(before, objects)
  let to = anchorOf(before, held)
  return {
    drag(pointer) {
      to = snapPoint(before, add(pointer.world, grip), pointer, { moved: objects }).point
      const shift = subtract(to, anchorOf(before, held))
      return {
        ...holding(describePosition(to), pointer),
        box: { min: add(min, shift), max: add(max, shift) }
      }
    },
    release: (dragged) => dragged && longEditOrSayWhy('move', 'move', { objects, held, to })
  }
}

export const radiusFrom = (length: number, pointer: Pointer): number =>
  Math.max(snapLength(length, pointer), roundTo(powerOfTen(-lengthDecimals()), lengthDecimals()))

export function resizing(list: 'balls' | 'pegs', index: number, from: Pointer): Press {
  const { position, radius } = currentExperiment()[list][index]
  return {
    gesture: 'resize',
    drag(pointer) {
      const wanted = radiusFrom(
        radius + distance(position, pointer.world) - distance(position, from.world),
        pointer
      )
      tryGesture((experiment) => (list === 'balls' ? resizeBall : resizePeg)(experiment, index, wanted))
      const now = currentExperiment()
      const mass = list === 'balls' ? ` · ${formatGiven(massOf(now.balls[index], now.physics))} kg` : ''
      return holding(`radius ${describeLength(now[list][index].radius)}${mass}`, pointer)
    }
  }
}

export function stretching(index: number, end: 'from' | 'to'): Press {
  const before = currentExperiment()
  const fixedEnd = before.walls[index][end === 'to' ? 'from' : 'to']
  return {
    gesture: 'move wall end',
    drag(pointer) {
      const { point, guides } = snapEnd(before, fixedEnd, pointer, { moved: only({ list: 'walls', index }) })
      tryGesture((experiment) => moveWallEnd(experiment, index, end, point))
      const span = { from: fixedEnd, to: currentExperiment().walls[index][end] }
      return { ...holding(describeSpan(span), pointer), guides }
    }
  }
}

export function aiming(index: number): Press {
  return {
    gesture: 'change velocity',
    drag(pointer) {
      const velocity = velocityTowards(currentExperiment().balls[index].position, pointer)
      tryGesture((experiment) => setVelocity(experiment, index, velocity))
      return holding(describeVelocity(currentExperiment().balls[index].velocity), pointer)
    }
  }
}

/** The velocity whose arrow ends at the pointer. */
export function velocityTowards(position: Vector, pointer: Pointer): Vector {
  const { camera, arrowTime } = viewStore.getState()
  if (pixelsBetween(toScreen(camera, position), pointer.screen) <= HANDLE_RADIUS) return [0, 0]
  const pixels = camera.pixelsPerMetre * arrowTime
  const round = (speed: number) =>
    isSnapping(pointer)
      ? snapValue(speed, gridSpacing(pixels, VELOCITY_SPACING).major, pixels, velocityDecimals())
      : roundTo(speed, velocityDecimals())
  const velocity = scale(subtract(pointer.world, position), 1 / arrowTime)
  if (pointer.shift && !currentExperiment().physics.track) return heldToAngle(velocity, round)
  return [round(velocity[0]), round(velocity[1])]
}

export function panning(from: Pointer): Press {
  return {
    drag({ screen }) {
      moveCamera(pinned(currentCamera(), from.world, screen))
      return { cursor: 'grabbing' }
    }
  }
}
