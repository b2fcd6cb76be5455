import { addBall, setVelocity } from '../../experiment/edits/balls'
import { withinArena } from '../../experiment/edits/bounds'
import { addPeg, addWall, resizePeg } from '../../experiment/edits/fixed'
import { distance } from '../../experiment/edits/geometry'
import { only, type List } from '../../experiment/edits/objects'
import { whyRefused } from '../../experiment/edits/refusal'
import type { Experiment } from '../../experiment/experiment'
import { tryGesture } from '../state/editing/checkedEdits'
import { beginGesture, currentExperiment, endGesture, updateGesture } from '../state/document'
import { showNotice } from '../state/notices'
import { select } from '../state/selection'
import { currentCamera } from '../state/view/view'
import { holding, radiusFrom, velocityTowards } from './drags'
import { describeLength, describePosition, describeSpan, describeVelocity } from './readout'
import { snapEnd, snapPoint, tidy } from './snap'
import { chooseTool, type Feedback, type Pointer, type Press, type Tool } from './tool'

const REFUSED: Press = { drag: () => ({ cursor: 'not-allowed' }) }

/** A click places a ball at rest, and a drag from there draws its velocity. */
export const ballTool: Tool = {
  hover(pointer) {
    const { placed, guides } = withBallAt(pointer)
    const ghost = placed?.balls.at(-1)
    if (!ghost) return { cursor: 'not-allowed' }
    return { ...aimingAt(describePosition(ghost.position), pointer), ghost, guides }
  },

  press(from) {
    const { placed } = withBallAt(from)
    if (!beginAdding('balls', placed)) return REFUSED
    const index = placed.balls.length - 1
    return {
      drag(pointer) {
        tryGesture(() => setVelocity(placed, index, velocityTowards(placed.balls[index].position, pointer)))
        return aimingAt(describeVelocity(currentExperiment().balls[index].velocity), pointer)
      },
      release: () => handBack(from)
    }
  }
}

/** A click places a peg, and a drag from there sets its radius. */
export const pegTool: Tool = {
  hover(pointer) {
    const feedback = markAt(pointer)
    return { ...feedback, mark: undefined, ghost: { position: feedback.mark, radius: newPegRadius() } }
  },

  press(from) {
    const { mark } = markAt(from)
    const placed = addPeg(currentExperiment(), mark, newPegRadius())
    if (!beginAdding('pegs', placed)) return REFUSED
    const index = placed.pegs.length - 1
    return {
      drag(pointer) {
        const radius = radiusFrom(distance(mark, pointer.world), pointer)
        tryGesture((before) => resizePeg({ ...before, pegs: placed.pegs }, index, radius))
        return holding(`radius ${describeLength(currentExperiment().pegs[index].radius)}`, pointer)
      },
      release: () => handBack(from)
    }
  }
}

/** A drag draws a wall from end to end. A click places a level one. */
export const wallTool: Tool = {
  hover: markAt,

  press(from) {
    const before = currentExperiment()
    const { mark } = markAt(from)
    let isBegun = false
    return {
      drag(pointer) {
        const { point, guides } = snapEnd(before, mark, pointer)
        const placed = addWall(before, mark, point)
        if (isBegun) tryGesture(() => placed)
        else if (placed) isBegun = beginAdding('walls', placed)
        if (!isBegun) return { cursor: 'crosshair', mark }
        const wall = currentExperiment().walls.at(-1)!
        return { ...aimingAt(describeSpan(wall), pointer), guides, mark: wall.to }
      },
      release(dragged) {
        if (!dragged) {
          const [[x, y], half] = [mark, Number((sceneSpan() / 4).toPrecision(1))]
          beginAdding('walls', addWall(before, tidy([x - half, y]), tidy([x + half, y])))
          endGesture()
        }
        handBack(from)
      }
    }
  }
}

/** The point that a press would take. */
export function markAt(pointer: Pointer) {
  const experiment = currentExperiment()
  const { point, guides } = snapPoint(experiment, pointer.world, pointer)
  const mark = withinArena(experiment.arena, point)
  return { ...aimingAt(describePosition(mark), pointer), mark, guides }
}

export const aimingAt = (text: string, { screen }: Pointer): Feedback => ({
  cursor: 'crosshair',
  readout: { text, at: screen }
})

/** With Shift held, the tool stays, to place another. */
const handBack = ({ shift }: Pointer) => shift || chooseTool('select')

/** Begins the gesture that adds the last object of a list, and selects it. */
function beginAdding(list: List, placed: Experiment | undefined): placed is Experiment {
  const thing = list.slice(0, -1)
  const refusal = placed && whyRefused(placed, currentExperiment())
  if (!placed || refusal) {
    showNotice(refusal ?? `There is no room for a ${thing} here.`)
    return false
  }
  beginGesture(`add ${thing}`)
  updateGesture(() => placed)
  select(only({ list, index: placed[list].length - 1 }))
  return true
}

function withBallAt(pointer: Pointer) {
  const experiment = currentExperiment()
  const moved = only({ list: 'balls', index: experiment.balls.length })
  // That of the first ball suits the scene.
  const radius = experiment.balls[0]?.radius ?? Number((sceneSpan() / 10).toPrecision(1))
  const { point, guides } = snapPoint(experiment, pointer.world, pointer, { radius, moved })
  return { placed: addBall(experiment, point, radius), guides }
}

const newPegRadius = () =>
  currentExperiment().pegs.at(-1)?.radius ?? Number((sceneSpan() / 40).toPrecision(1))

/** The shorter side of the arena, or of the part of it that is in view. */
function sceneSpan(): number {
  const { arena } = currentExperiment()
  const { height, pixelsPerMetre } = currentCamera()
  return Math.min(arena.width, arena.height, height / pixelsPerMetre)
}
