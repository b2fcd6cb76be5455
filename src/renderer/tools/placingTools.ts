import { addBall } from '../../experiment/edits/balls'
import { withinArena } from '../../experiment/edits/bounds'
import { addCircle, addLine, resize } from '../../experiment/edits/fixed'
import { distance, toDigits, type Circle, type Segment } from '../../experiment/edits/geometry'
import { objectIn, only } from '../../experiment/edits/objects'
import { KINDS, thingsIn, type FixedList, type List } from '../../experiment/setup/kinds'
import type { Experiment } from '../../experiment/experiment'
import { LOOKS } from '../objects/looks'
import type { Workspace } from '../workspace/workspace'
import { aim, holding, radiusFrom } from './drags'
import { describePosition, describeRadius, describeSpan } from './readout'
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
    return {
      drag: (pointer) => aimingAt(aim(workspace, placed, placed.balls.length - 1, pointer), pointer),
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
    const { document } = workspace
    const added = { list, index: placed[list].length - 1 }
    return {
      drag(pointer) {
        const radius = radiusFrom(workspace, distance(mark, pointer.world), pointer)
        document.updateGesture((before) => resize({ ...before, [list]: placed[list] }, added, radius))
        return holding(
          describeRadius(workspace, objectIn<Circle>(document.experiment, added).radius),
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
    const [[x, y], half] = [mark, Number((sceneSpan(workspace) / 4).toPrecision(1))]
    const level = () => addLine(before, list, toDigits([x - half, y]), toDigits([x + half, y]))
    const { show, release } = drawingOut(workspace, from, list, level)
    return {
      drag(pointer) {
        const { point, guides } = snapEnd(workspace, before, mark, pointer)
        if (!show(addLine(before, list, mark, point))) return { cursor: 'crosshair', mark }
        const line = workspace.document.experiment[list].at(-1) as Segment
        return { ...aimingAt(describeSpan(workspace.app.digits, line), pointer), guides, mark: line.to }
      },
      release
    }
  }
})

export const fixedTool = (list: FixedList): Tool =>
  (LOOKS[list].figure === 'circle' ? circleTool : lineTool)(list)

/** The point that a press would take. */
export function markAt(workspace: Workspace, pointer: Pointer, experiment = workspace.document.experiment) {
  const { point, guides } = snapPoint(workspace, experiment, pointer.world, pointer)
  const mark = withinArena(experiment.arena, point)
  return { ...aimingAt(describePosition(workspace, mark), pointer), mark, guides }
}

export const aimingAt = (text: string, { screen }: Pointer): Feedback => ({
  cursor: 'crosshair',
  readout: { text, at: screen }
})

/** For an object that a drag draws out, and that a click places in its `usual` form. */
export function drawingOut(
  workspace: Workspace,
  from: Pointer,
  list: List,
  usual: () => Experiment | undefined,
  noun?: string
) {
  let isBegun = false
  return {
    /** Takes the experiment with the object as far as it is drawn, if it has room. Returns whether there is one yet. */
    show(placed: Experiment | undefined): boolean {
      if (isBegun) workspace.document.updateGesture(() => placed)
      else if (placed) isBegun = beginAdding(workspace, list, placed, noun)
      return isBegun
    },
    release(dragged: boolean): void {
      if (!dragged && beginAdding(workspace, list, usual(), noun)) workspace.document.endGesture()
      handBack(workspace, from)
    }
  }
}

/** With Shift held, the tool stays, to place another. */
const handBack = ({ tools }: Workspace, { shift }: Pointer) => shift || tools.choose('select')

/** Begins the gesture that adds the last object of a list, and selects it. */
function beginAdding(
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
