import { addBall, setVelocity } from '../../experiment/edits/balls'
import { withinArena } from '../../experiment/edits/bounds'
import { addPeg, addWall, resizePeg } from '../../experiment/edits/fixed'
import { distance } from '../../experiment/edits/geometry'
import { only, type List } from '../../experiment/edits/objects'
import type { Experiment } from '../../experiment/experiment'
import type { Workspace } from '../workspace/workspace'
import { holding, radiusFrom, velocityTowards } from './drags'
import { describeLength, describePosition, describeSpan, describeVelocity } from './readout'
import { snapEnd, snapPoint, tidy } from './snap'
import type { Feedback, Pointer, Press } from '../workspace/toolState'
import type { Tool } from './tool'

const REFUSED: Press = { drag: () => ({ cursor: 'not-allowed' }) }

/** A click places a ball at rest, and a drag from there draws its velocity. */
export const ballTool: Tool = {
  hover(workspace, pointer) {
    const { placed, guides } = withBallAt(workspace, pointer)
    const ghost = placed?.balls.at(-1)
    if (!ghost) return { cursor: 'not-allowed' }
    return { ...aimingAt(describePosition(workspace, ghost.position), pointer), ghost, guides }
  },

  press(workspace, from) {
    const { placed } = withBallAt(workspace, from)
    if (!beginAdding(workspace, 'balls', placed)) return REFUSED
    const index = placed.balls.length - 1
    return {
      drag(pointer) {
        workspace.document.updateGesture(() =>
          setVelocity(placed, index, velocityTowards(workspace, placed.balls[index].position, pointer))
        )
        return aimingAt(
          describeVelocity(workspace, workspace.document.experiment.balls[index].velocity),
          pointer
        )
      },
      release: () => handBack(workspace, from)
    }
  }
}

/** A click places a peg, and a drag from there sets its radius. */
export const pegTool: Tool = {
  hover(workspace, pointer) {
    const feedback = markAt(workspace, pointer)
    return {
      ...feedback,
      mark: undefined,
      ghost: { position: feedback.mark, radius: newPegRadius(workspace) }
    }
  },

  press(workspace, from) {
    const { mark } = markAt(workspace, from)
    const placed = addPeg(workspace.document.experiment, mark, newPegRadius(workspace))
    if (!beginAdding(workspace, 'pegs', placed)) return REFUSED
    const index = placed.pegs.length - 1
    return {
      drag(pointer) {
        const radius = radiusFrom(workspace, distance(mark, pointer.world), pointer)
        workspace.document.updateGesture((before) =>
          resizePeg({ ...before, pegs: placed.pegs }, index, radius)
        )
        return holding(
          `radius ${describeLength(workspace, workspace.document.experiment.pegs[index].radius)}`,
          pointer
        )
      },
      release: () => handBack(workspace, from)
    }
  }
}

/** A drag draws a wall from end to end. A click places a level one. */
export const wallTool: Tool = {
  hover: markAt,

  press(workspace, from) {
    const before = workspace.document.experiment
    const { mark } = markAt(workspace, from)
    let isBegun = false
    return {
      drag(pointer) {
        const { point, guides } = snapEnd(workspace, before, mark, pointer)
        const placed = addWall(before, mark, point)
        if (isBegun) workspace.document.updateGesture(() => placed)
        else if (placed) isBegun = beginAdding(workspace, 'walls', placed)
        if (!isBegun) return { cursor: 'crosshair', mark }
        const wall = workspace.document.experiment.walls.at(-1)!
        return { ...aimingAt(describeSpan(workspace.app.digits, wall), pointer), guides, mark: wall.to }
      },
      release(dragged) {
        if (!dragged) {
          const [[x, y], half] = [mark, Number((sceneSpan(workspace) / 4).toPrecision(1))]
          beginAdding(workspace, 'walls', addWall(before, tidy([x - half, y]), tidy([x + half, y])))
          workspace.document.endGesture()
        }
        handBack(workspace, from)
      }
    }
  }
}

/** The point that a press would take. */
export function markAt(workspace: Workspace, pointer: Pointer) {
  const experiment = workspace.document.experiment
  const { point, guides } = snapPoint(workspace, experiment, pointer.world, pointer)
  const mark = withinArena(experiment.arena, point)
  return { ...aimingAt(describePosition(workspace, mark), pointer), mark, guides }
}

export const aimingAt = (text: string, { screen }: Pointer): Feedback => ({
  cursor: 'crosshair',
  readout: { text, at: screen }
})

/** With Shift held, the tool stays, to place another. */
const handBack = ({ tools }: Workspace, { shift }: Pointer) => shift || tools.choose('select')

/** Begins the gesture that adds the last object of a list, and selects it. */
function beginAdding(
  { document, notices, selection }: Workspace,
  list: List,
  placed: Experiment | undefined
): placed is Experiment {
  const thing = list.slice(0, -1)
  const refusal = document.beginGesture(
    `add ${thing}`,
    () => placed ?? { refusal: `There is no room for a ${thing} here.` }
  )
  notices.say(refusal)
  if (refusal || !placed) return false
  selection.replace(only({ list, index: placed[list].length - 1 }))
  return true
}

function withBallAt(workspace: Workspace, pointer: Pointer) {
  const experiment = workspace.document.experiment
  const moved = only({ list: 'balls', index: experiment.balls.length })
  // That of the first ball suits the scene.
  const radius = experiment.balls[0]?.radius ?? Number((sceneSpan(workspace) / 10).toPrecision(1))
  const { point, guides } = snapPoint(workspace, experiment, pointer.world, pointer, { radius, moved })
  return { placed: addBall(experiment, point, radius), guides }
}

const newPegRadius = (workspace: Workspace) =>
  workspace.document.experiment.pegs.at(-1)?.radius ?? Number((sceneSpan(workspace) / 40).toPrecision(1))

/** The shorter side of the arena, or of the part of it that is in view. */
function sceneSpan({ document, view }: Workspace): number {
  const { arena } = document.experiment
  const { height, pixelsPerMetre } = view.camera
  return Math.min(arena.width, arena.height, height / pixelsPerMetre)
}
