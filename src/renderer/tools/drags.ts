import { setVelocity } from '../../experiment/edits/balls'
import { boxOf } from '../../experiment/edits/bounds'
import { moveEnd, resize } from '../../experiment/edits/fixed'
import { distance, samePoint, type Circle, type Segment } from '../../experiment/edits/geometry'
import { anchorOf, moveObjects } from '../../experiment/edits/move'
import {
  countOf,
  objectIn,
  only,
  updateObject,
  type ObjectRef,
  type Objects
} from '../../experiment/edits/objects'
import { directionOf, fromPolar } from '../../experiment/edits/polar'
import { massOf, type Experiment } from '../../experiment/experiment'
import { isAimed } from '../../experiment/pool/cue'
import { powerOfTen } from '../../experiment/roundNumbers'
import { KINDS } from '../../experiment/setup/kinds'
import { add, magnitude, scale, subtract, type Vector } from '../../physics/vector'
import { sightOf } from '../run/sight'
import { pinned, pixelsBetween, toScreen } from '../state/view/camera'
import { gridSpacing } from '../state/view/grid'
import type { Workspace } from '../workspace/workspace'
import { HANDLE_RADIUS } from './handles'
import { describePosition, describeRadius, describeSpan, describeSpin, describeVelocity } from './readout'
import { decimalsAt, lengthDecimals, roundTo } from './rounding'
import { heldToAngle, snapEnd, snapLength, snapPoint, snapValue } from './snap'
import { spinArc, turnBetween } from './spin'
import type { Feedback, Pointer, Press } from '../workspace/toolState'

/** More objects than this cannot be moved within a frame or two. */
export const MOST_MOVED_LIVE = 2000
/** The least pixels between the round velocities that an arrow snaps to. */
const VELOCITY_SPACING = 20

export const holding = (text: string, { screen }: Pointer): Feedback => ({
  cursor: 'grabbing',
  readout: { text, at: screen }
})

export function moving(workspace: Workspace, objects: Objects, held: ObjectRef, from: Pointer): Press {
  const before = workspace.document.experiment
  const grip = subtract(anchorOf(before, held), from.world)
  if (countOf(objects) > MOST_MOVED_LIVE) return movingOutline(workspace, objects, held, grip)
  const radius = held.list === 'balls' ? before.balls[held.index].radius : undefined
  return {
    gesture: 'move',
    drag(pointer) {
      const { point, guides } = snapPoint(workspace, before, add(pointer.world, grip), pointer, {
        radius,
        moved: objects
      })
      const moved = moveObjects(before, objects, held, point)
      workspace.document.updateGesture(() => moved)
      if (!moved) return { ...holding('No room here', pointer), cursor: 'not-allowed' }
      const reached = anchorOf(workspace.document.experiment, held)
      return {
        ...holding(describePosition(workspace, reached), pointer),
        ...(samePoint(reached, point) && { guides })
      }
    }
  }
}

/** Only the box round the objects follows the pointer. A worker moves them when it is let go. */
function movingOutline(workspace: Workspace, objects: Objects, held: ObjectRef, grip: Vector): Press {
  const before = workspace.document.experiment
  const { min, max } = boxOf(before, objects)
  let to = anchorOf(before, held)
  return {
    drag(pointer) {
      to = snapPoint(workspace, before, add(pointer.world, grip), pointer, { moved: objects }).point
      const shift = subtract(to, anchorOf(before, held))
      return {
        ...holding(describePosition(workspace, to), pointer),
        box: { min: add(min, shift), max: add(max, shift) }
      }
    },
    release: (dragged) => dragged && workspace.edits.askJob('move', 'move', { objects, held, to })
  }
}

export const radiusFrom = (workspace: Workspace, length: number, pointer: Pointer): number =>
  Math.max(
    snapLength(workspace, length, pointer),
    roundTo(powerOfTen(-lengthDecimals(workspace)), lengthDecimals(workspace))
  )

export function resizing(workspace: Workspace, object: ObjectRef, from: Pointer): Press {
  const { document, app } = workspace
  const { position, radius } = objectIn<Circle>(document.experiment, object)
  return {
    gesture: 'resize',
    drag(pointer) {
      const pulled = radius + distance(position, pointer.world) - distance(position, from.world)
      document.updateGesture((experiment) =>
        resize(experiment, object, radiusFrom(workspace, pulled, pointer))
      )
      const now = objectIn<Circle>(document.experiment, object)
      const mass = app.digits.givenQuantity(massOf(now, document.experiment.physics), 'kg')
      return holding(
        describeRadius(workspace, now.radius) + (object.list === 'balls' ? ` · ${mass}` : ''),
        pointer
      )
    }
  }
}

export function stretching(workspace: Workspace, object: ObjectRef, end: 'from' | 'to'): Press {
  const before = workspace.document.experiment
  const line = () => objectIn<Segment>(workspace.document.experiment, object)
  const fixedEnd = line()[end === 'to' ? 'from' : 'to']
  return {
    gesture: `move ${KINDS[object.list].noun} end`,
    drag(pointer) {
      const { point, guides } = snapEnd(workspace, before, fixedEnd, pointer, { moved: only(object) })
      workspace.document.updateGesture((experiment) => moveEnd(experiment, object, end, point))
      const span = { from: fixedEnd, to: line()[end] }
      return { ...holding(describeSpan(workspace.app.digits, span), pointer), guides }
    }
  }
}

export function aiming(workspace: Workspace, index: number): Press {
  const before = workspace.document.experiment
  return {
    gesture: 'change velocity',
    drag: (pointer) => holding(aim(workspace, before, index, pointer), pointer)
  }
}

/** Within a gesture, ends a ball's arrow at the pointer. Gives its velocity in words. */
export function aim(workspace: Workspace, from: Experiment, index: number, pointer: Pointer): string {
  const velocity = velocityTowards(workspace, from.balls[index].position, pointer)
  workspace.document.updateGesture(() => setVelocity(from, index, velocity))
  return describeVelocity(workspace, workspace.document.experiment.balls[index].velocity)
}

/** A speed or a spin, with so many pixels to one unit of it. */
function snapRate(workspace: Workspace, pointer: Pointer, rate: number, pixels: number): number {
  const step = gridSpacing(pixels, VELOCITY_SPACING).major
  return snapValue(workspace, pointer, rate, { step, pixels, decimals: decimalsAt(pixels) })
}

/** The velocity whose arrow ends at the pointer. */
function velocityTowards(workspace: Workspace, position: Vector, pointer: Pointer): Vector {
  const { camera, arrowTime } = workspace.view.state
  if (pixelsBetween(toScreen(camera, position), pointer.screen) <= HANDLE_RADIUS) return [0, 0]
  const pixels = camera.pixelsPerMetre * arrowTime
  const round = (speed: number) => snapRate(workspace, pointer, speed, pixels)
  const velocity = scale(subtract(pointer.world, position), 1 / arrowTime)
  if (pointer.shift && !workspace.document.experiment.physics.track) return heldToAngle(velocity, round)
  // Round components would pull a shot off its line.
  if (isAimed(workspace.document.experiment))
    return fromPolar(round(magnitude(velocity)), roundTo(directionOf(velocity), 1))
  return [round(velocity[0]), round(velocity[1])]
}

/** The spin follows the pointer round the ball, for as many laps as it goes. */
export function spinning(workspace: Workspace, index: number, from: Pointer): Press {
  const { position, radius, spin: first = 0 } = workspace.document.experiment.balls[index]
  const { reach, sweepPerSpin } = spinArc(sightOf(workspace), position, radius)
  const pixels = reach * sweepPerSpin
  let [last, wanted] = [from.world, first]
  return {
    gesture: 'change spin',
    drag(pointer) {
      wanted += turnBetween(position, last, pointer.world) / sweepPerSpin
      last = pointer.world
      const isNone = Math.abs(wanted) * pixels <= HANDLE_RADIUS / 2
      const spin = isNone ? 0 : snapRate(workspace, pointer, wanted, pixels)
      workspace.document.updateGesture((experiment) =>
        updateObject(experiment, 'balls', index, { spin: spin || undefined })
      )
      return holding(describeSpin(workspace, spin), pointer)
    }
  }
}

export function panning({ view }: Workspace, from: Pointer): Press {
  return {
    drag({ screen }) {
      view.moveCamera(pinned(view.camera, from.world, screen))
      return { cursor: 'grabbing' }
    }
  }
}
