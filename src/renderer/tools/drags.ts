import { resizeBall, setVelocity } from '../../experiment/edits/balls'
import { circleBox, contains, union } from '../../experiment/edits/bounds'
import { anchorOf, moveObjects } from '../../experiment/edits/move'
import type { ObjectRef, Objects } from '../../experiment/edits/objects'
import { directionOf, fromPolar } from '../../experiment/edits/polar'
import { massOf } from '../../experiment/experiment'
import { add, magnitude, scale, subtract, type Vector } from '../../physics/vector'
import { pinned, pixelsBetween, toScreen } from '../state/camera'
import { tryGesture } from '../state/checkedEdits'
import { currentExperiment } from '../state/document'
import { currentSelection, select } from '../state/selection'
import { currentCamera, moveCamera, viewStore } from '../state/view'
import { formatShort } from '../ui/formatNumber'
import { HANDLE_RADIUS } from './handles'
import { describeLength, describePosition, describeVelocity } from './readout'
import { lengthDecimals, roundTo, roundVector, velocityDecimals } from './rounding'
import type { Feedback, Pointer, Press } from './tool'

/** Degrees between the directions that Shift holds an arrow to. */
const ANGLE_STEP = 15

const holding = (text: string, { screen }: Pointer): Feedback => ({
  cursor: 'grabbing',
  readout: { text, at: screen }
})

export function moving(objects: Objects, held: ObjectRef, from: Pointer): Press {
  const grip = subtract(anchorOf(currentExperiment(), held), from.world)
  return {
    gesture: 'move',
    drag(pointer) {
      const to = roundVector(add(pointer.world, grip), lengthDecimals())
      tryGesture((experiment) => moveObjects(experiment, objects, held, to))
      return holding(describePosition(anchorOf(currentExperiment(), held)), pointer)
    }
  }
}

export function resizing(index: number, from: Pointer): Press {
  const { position, radius } = currentExperiment().balls[index]
  const reach = ({ world }: Pointer) => magnitude(subtract(world, position))
  return {
    gesture: 'resize',
    drag(pointer) {
      const decimals = lengthDecimals()
      const wanted = roundTo(Math.max(radius + reach(pointer) - reach(from), 10 ** -decimals), decimals)
      tryGesture((experiment) => resizeBall(experiment, index, wanted))
      const { balls, physics } = currentExperiment()
      const mass = formatShort(massOf(balls[index], physics))
      return holding(`radius ${describeLength(balls[index].radius)} · ${mass} kg`, pointer)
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
export function velocityTowards(position: Vector, { world, screen, shift }: Pointer): Vector {
  const { camera, arrowTime } = viewStore.getState()
  if (pixelsBetween(toScreen(camera, position), screen) <= HANDLE_RADIUS) return [0, 0]
  const velocity = scale(subtract(world, position), 1 / arrowTime)
  if (!shift || currentExperiment().physics.track) return roundVector(velocity, velocityDecimals())
  const direction = Math.round(directionOf(velocity) / ANGLE_STEP) * ANGLE_STEP
  return fromPolar(roundTo(magnitude(velocity), velocityDecimals()), direction)
}

export function panning(from: Pointer): Press {
  return {
    drag({ screen }) {
      moveCamera(pinned(currentCamera(), from.world, screen))
      return { cursor: 'grabbing' }
    }
  }
}

/** Adds to the selection whatever has its centre, or both its ends, in the box. */
export function boxing(from: Pointer): Press {
  const before = currentSelection()
  return {
    drag({ world }) {
      const box = union(circleBox(from.world), circleBox(world))
      const { balls, walls, pegs } = currentExperiment()
      const adding = <Item>(
        had: ReadonlySet<number>,
        items: readonly Item[],
        isIn: (item: Item) => boolean
      ) => new Set([...had, ...[...items.keys()].filter((i) => isIn(items[i]))])
      select({
        balls: adding(before.balls, balls, ({ position }) => contains(box, position)),
        pegs: adding(before.pegs, pegs, ({ position }) => contains(box, position)),
        walls: adding(before.walls, walls, (wall) => contains(box, wall.from) && contains(box, wall.to))
      })
      return { cursor: 'crosshair', box }
    }
  }
}
