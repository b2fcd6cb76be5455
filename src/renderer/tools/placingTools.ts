import { addBall, setVelocity } from '../../experiment/edits/balls'
import { withinArena } from '../../experiment/edits/bounds'
import { addCircle, addLine, resize } from '../../experiment/edits/fixed'
import { distance, toDigits, type Circle, type Segment } from '../../experiment/edits/geometry'
import { only } from '../../experiment/edits/objects'
import { KINDS, thingsIn, type FixedList, type List } from '../../experiment/setup/kinds'
import type { Experiment } from '../../experiment/experiment'
import { LOOKS } from '../objects/looks'
import type { Workspace } from '../workspace/workspace'
import { holding, radiusFrom, velocityTowards } from './drags'
import { describeLength, describePosition, describeSpan, describeVelocity } from './readout'
import { snapEnd, snapPoint } from './snap'
import type { Feedback, Pointer, Press } from '../workspace/toolState'
import type { Tool } from './tool'

const REFUSED: Press = { drag: () => ({ cursor: 'not-allowed' }) }

/** A click places a ball at rest, and a drag from there draws its velocity. */
export const ballTool: Tool = {
  actsAtOnce: true,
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

/** A click places a circle, and a drag from there sets its radius. */
const circleTool = (list: FixedList): Tool => ({
  actsAtOnce: true,
  hover(workspace, pointer) {
    const feedback = markAt(workspace, pointer)
    return {
      ...feedback,
      mark: undefined,
      ghost: { position: feedback.mark, radius: newRadius(workspace, list) }
    }
  },

  press(workspace, from) {
    const { mark } = markAt(workspace, from)
    const placed = addCircle(workspace.document.experiment, list, mark, newRadius(workspace, list))
    if (!beginAdding(workspace, list, placed)) return REFUSED
    const index = placed[list].length - 1
    return {
      drag(pointer) {
        const radius = radiusFrom(workspace, distance(mark, pointer.world), pointer)
        workspace.document.updateGesture((before) =>
          resize({ ...before, [list]: placed[list] }, { list, index }, radius)
        )
        return holding(
          `radius ${describeLength(workspace, (workspace.document.experiment[list][index] as Circle).radius)}`,
          pointer
        )
      },
      release: () => handBack(workspace, from)
    }
  }
})

/** A drag draws a line from end to end. A click places a level one. */
const lineTool = (list: FixedList): Tool => ({
  hover: markAt,

  press(workspace, from) {
    const before = workspace.document.experiment
    const { mark } = markAt(workspace, from)
    let isBegun = false
    return {
      drag(pointer) {
        const { point, guides } = snapEnd(workspace, before, mark, pointer)
        const placed = addLine(before, list, mark, point)
        if (isBegun) workspace.document.updateGesture(() => placed)
        else if (placed) isBegun = beginAdding(workspace, list, placed)
        if (!isBegun) return { cursor: 'crosshair', mark }
        const line = workspace.document.experiment[list].at(-1) as Segment
        return { ...aimingAt(describeSpan(workspace.app.digits, line), pointer), guides, mark: line.to }
      },
      release(dragged) {
        if (!dragged) {
          const [[x, y], half] = [mark, Number((sceneSpan(workspace) / 4).toPrecision(1))]
          beginAdding(
            workspace,
            list,
            addLine(before, list, toDigits([x - half, y]), toDigits([x + half, y]))
          )
          workspace.document.endGesture()
        }
        handBack(workspace, from)
      }
    }
  }
})

export const fixedTool = (list: FixedList): Tool =>
  (LOOKS[list].figure === 'circle' ? circleTool : lineTool)(list)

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
export const handBack = ({ tools }: Workspace, { shift }: Pointer) => shift || tools.choose('select')

/** Begins the gesture that adds the last object of a list, and selects it. */
export function beginAdding(
  { document, notices, selection }: Workspace,
  list: List,
  placed: Experiment | undefined,
  thing = KINDS[list].noun
): placed is Experiment {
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
  const radius = newBallRadius(workspace)
  const { point, guides } = snapPoint(workspace, experiment, pointer.world, pointer, { radius, moved })
  return { placed: addBall(experiment, point, radius), guides }
}

/** That of the first ball suits the scene. */
export const newBallRadius = (workspace: Workspace): number =>
  workspace.document.experiment.balls[0]?.radius ?? Number((sceneSpan(workspace) / 10).toPrecision(1))

const newRadius = (workspace: Workspace, list: FixedList) =>
  thingsIn(workspace.document.experiment, list).at(-1)?.radius ??
  Number((sceneSpan(workspace) / 40).toPrecision(1))

/** The shorter side of the arena, or of the part of it that is in view. */
export function sceneSpan({ document, view }: Workspace): number {
  const { arena } = document.experiment
  const { height, pixelsPerMetre } = view.camera
  return Math.min(arena.width, arena.height, height / pixelsPerMetre)
}
