import { movedBy, toDigits } from '../../experiment/edits/geometry'
import { countOf, only, soleObject, type ObjectRef } from '../../experiment/edits/objects'
import { nameOf } from '../../experiment/names'
import { LISTS } from '../../experiment/setup/kinds'
import { powerOfTen } from '../../experiment/roundNumbers'
import { add, scale, type Vector } from '../../physics/vector'
import { toScreen } from '../state/view/camera'
import { gridOf } from '../state/view/grid'
import type { Workspace } from '../workspace/workspace'
import { gripsOf, nudge, readGrip, stepOf, type Stride } from './nudge'
import { TOOLS, pointerDown, pointerMove, pointerUp } from './pointing'
import { lengthDecimals } from './rounding'
import type { Feedback, Pointer } from '../workspace/toolState'

/** For the shortcut sheet. Commands list their own keys. */
export const CANVAS_KEYS = [
  { keys: '← → ↑ ↓', does: 'Move the selection, its handle, or a tool’s cursor' },
  { keys: 'Shift+Arrows', does: 'Five times as far' },
  { keys: 'Alt+Arrows', does: 'The finest step' },
  { keys: 'Ctrl+Arrows', does: 'Pan' },
  { keys: 'Enter', does: 'Place at the cursor, begin or end a line, or type the selection’s values' },
  { keys: 'Shift+Enter', does: 'Place, and keep the tool' },
  { keys: 'Shift+Drag', does: 'Hold an angle to 15°, or add to the selection' },
  { keys: 'Alt+Drag', does: 'Drag without snapping' },
  { keys: 'Ctrl+Drag', does: 'Pan' }
]

const ARROWS: Record<string, Vector> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1]
}

type KeyPress = Pick<KeyboardEvent, 'key' | 'shiftKey' | 'altKey' | 'ctrlKey' | 'metaKey'>

/** Does what the mouse would, for a key pressed on the canvas. Returns whether the key was used. */
export function pressKey(
  workspace: Workspace,
  { key, shiftKey, altKey, ctrlKey, metaKey }: KeyPress
): boolean {
  const isSelecting = workspace.tools.state.tool === 'select'
  if (key === 'Enter' && !isSelecting) {
    pressAtCursor(workspace, shiftKey)
    return true
  }
  const direction = ARROWS[key]
  if (!direction) return false
  const stride: Stride = altKey ? 'fine' : shiftKey ? 'long' : 'plain'
  if (ctrlKey || metaKey || (isSelecting && countOf(workspace.selection.state) === 0))
    pan(workspace, direction)
  else if (isSelecting) tell(workspace, nudge(workspace, workspace.tools.state.grip, direction, stride))
  else steerCursor(workspace, direction, stride)
  return true
}

function pan({ view }: Workspace, direction: Vector): void {
  const camera = view.camera
  view.moveCamera({ ...camera, centre: add(camera.centre, scale(direction, 40 / camera.pixelsPerMetre)) })
}

function tell({ tools }: Workspace, feedback: Feedback, said = feedback.readout?.text): void {
  tools.set({ feedback, said })
}

/** It starts on the grid, in the middle of the view, and again whenever it has been left out of view. */
function cursorPointer({ view, tools }: Workspace, shift = false): Pointer {
  const camera = view.camera
  const { minor } = gridOf(camera)
  let world = tools.state.cursor
  const { x, y } = toScreen(camera, world ?? camera.centre)
  if (!world || x < 0 || y < 0 || x > camera.width || y > camera.height) {
    world = toDigits([
      Math.round(camera.centre[0] / minor) * minor,
      Math.round(camera.centre[1] / minor) * minor
    ])
  }
  // The keys go in exact steps, which snapping would spoil.
  return { world, screen: toScreen(camera, world), shift, alt: true }
}

export function showCursor(workspace: Workspace): void {
  pointerMove(workspace, cursorPointer(workspace))
  tell(workspace, workspace.tools.state.feedback)
}

function steerCursor(workspace: Workspace, direction: Vector, stride: Stride): void {
  const step = stepOf(stride, powerOfTen(-lengthDecimals(workspace)), gridOf(workspace.view.camera).minor)
  const cursor = movedBy(cursorPointer(workspace).world, scale(direction, step))
  workspace.tools.set({ cursor })
  workspace.view.bringIntoView(cursor)
  showCursor(workspace)
}

/** A ball or a peg is placed at once. A line or a region takes one Enter at each end. */
function pressAtCursor(workspace: Workspace, shift: boolean): void {
  const { tool } = workspace.tools.state
  if (workspace.tools.isPressed) pointerUp(workspace, cursorPointer(workspace))
  else {
    pointerDown(workspace, cursorPointer(workspace, shift))
    if (!TOOLS[tool].actsAtOnce) return
    pointerUp(workspace, cursorPointer(workspace))
  }
  if (workspace.tools.state.tool === 'select') tellOfSelection(workspace)
}

/** Goes through the balls, then the walls, then the pegs. */
export function selectNext(workspace: Workspace, direction: 1 | -1): void {
  const experiment = workspace.document.experiment
  const all = LISTS.flatMap((list) => experiment[list].map((_, index): ObjectRef => ({ list, index })))
  const selection = workspace.selection.state
  const now = all.findLastIndex(({ list, index }) => selection[list].has(index))
  workspace.selection.replace(only(all.at(now < 0 && direction < 0 ? -1 : (now + direction) % all.length)!))
  tellOfSelection(workspace)
}

/** Adds the object after the last selected one. */
export function selectMore(workspace: Workspace): void {
  const before = workspace.selection.state
  selectNext(workspace, 1)
  const { list, index } = soleObject(workspace.selection.state)!
  workspace.selection.replace({ ...before, [list]: new Set([...before[list], index]) })
}

export function takeNextGrip(workspace: Workspace): void {
  const grips = gripsOf(workspace, soleObject(workspace.selection.state)!)
  const grip = grips[(grips.indexOf(workspace.tools.state.grip) + 1) % grips.length]
  workspace.tools.set({ grip })
  tell(workspace, readGrip(workspace, grip))
}

function tellOfSelection(workspace: Workspace): void {
  const object = soleObject(workspace.selection.state)
  if (!object) return
  const feedback = readGrip(workspace, 'position')
  const name = nameOf(workspace.document.experiment, object.list, object.index)
  tell(workspace, feedback, `${name}, ${feedback.readout?.text}`)
}
