import { createStore } from 'zustand/vanilla'
import { movedBy } from '../../experiment/edits/geometry'
import { countOf, LISTS, only, soleObject, type ObjectRef } from '../../experiment/edits/objects'
import { powerOfTen } from '../../experiment/roundNumbers'
import { add, scale, type Vector } from '../../physics/vector'
import { toScreen } from '../state/view/camera'
import { currentExperiment } from '../state/document'
import { gridOf } from '../state/view/grid'
import { currentSelection, select, selectionStore } from '../state/selection'
import { currentCamera, moveCamera, bringIntoView } from '../state/view/view'
import { describeObject } from './readout'
import { GRIPS, nudge, readGrip, stepOf, type Grip, type Stride } from './nudge'
import { isPressed, pointerDown, pointerMove, pointerUp } from './pointing'
import { lengthDecimals } from './rounding'
import { tidy } from './snap'
import { toolStore, type Feedback, type Pointer } from './tool'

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

interface KeyState {
  /** What the arrow keys change of the selection. */
  readonly grip: Grip
  /** Where a tool acts, once the keys have moved it. */
  readonly cursor?: Vector
  /** What the last key did, for a screen reader. */
  readonly said?: string
}

export const keyStore = createStore<KeyState>(() => ({ grip: 'position' }))
selectionStore.subscribe(() => keyStore.setState({ grip: 'position' }))

type KeyPress = Pick<KeyboardEvent, 'key' | 'shiftKey' | 'altKey' | 'ctrlKey' | 'metaKey'>

/** Does what the mouse would, for a key pressed on the canvas. Returns whether the key was used. */
export function pressKey({ key, shiftKey, altKey, ctrlKey, metaKey }: KeyPress): boolean {
  const isSelecting = toolStore.getState().tool === 'select'
  if (key === 'Enter' && !isSelecting) {
    pressAtCursor(shiftKey)
    return true
  }
  const direction = ARROWS[key]
  if (!direction) return false
  const stride: Stride = altKey ? 'fine' : shiftKey ? 'long' : 'plain'
  if (ctrlKey || metaKey || (isSelecting && countOf(currentSelection()) === 0)) pan(direction)
  else if (isSelecting) tell(nudge(keyStore.getState().grip, direction, stride))
  else steerCursor(direction, stride)
  return true
}

function pan(direction: Vector): void {
  const camera = currentCamera()
  moveCamera({ ...camera, centre: add(camera.centre, scale(direction, 40 / camera.pixelsPerMetre)) })
}

function tell(feedback: Feedback, said = feedback.readout?.text): void {
  toolStore.setState({ feedback })
  keyStore.setState({ said })
}

/** It starts on the grid, in the middle of the view, and again whenever it has been left out of view. */
function cursorPointer(shift = false): Pointer {
  const camera = currentCamera()
  const { minor } = gridOf(camera)
  let world = keyStore.getState().cursor
  const { x, y } = toScreen(camera, world ?? camera.centre)
  if (!world || x < 0 || y < 0 || x > camera.width || y > camera.height) {
    world = tidy([Math.round(camera.centre[0] / minor) * minor, Math.round(camera.centre[1] / minor) * minor])
  }
  // The keys go in exact steps, which snapping would spoil.
  return { world, screen: toScreen(camera, world), shift, alt: true }
}

export function showCursor(): void {
  pointerMove(cursorPointer())
  tell(toolStore.getState().feedback)
}

function steerCursor(direction: Vector, stride: Stride): void {
  const step = stepOf(stride, powerOfTen(-lengthDecimals()), gridOf(currentCamera()).minor)
  const cursor = movedBy(cursorPointer().world, scale(direction, step))
  keyStore.setState({ cursor })
  bringIntoView(cursor)
  showCursor()
}

/** A ball or a peg is placed at once. A line or a region takes one Enter at each end. */
function pressAtCursor(shift: boolean): void {
  const { tool } = toolStore.getState()
  if (isPressed()) pointerUp(cursorPointer())
  else {
    pointerDown(cursorPointer(shift))
    if (tool !== 'ball' && tool !== 'peg') return
    pointerUp(cursorPointer())
  }
  if (toolStore.getState().tool === 'select') tellOfSelection()
}

/** Goes through the balls, then the walls, then the pegs. */
export function selectNext(direction: 1 | -1): void {
  const experiment = currentExperiment()
  const all = LISTS.flatMap((list) => experiment[list].map((_, index): ObjectRef => ({ list, index })))
  const selection = currentSelection()
  const now = all.findLastIndex(({ list, index }) => selection[list].has(index))
  select(only(all.at(now < 0 && direction < 0 ? -1 : (now + direction) % all.length)!))
  tellOfSelection()
}

/** Adds the object after the last selected one. */
export function selectMore(): void {
  const before = currentSelection()
  selectNext(1)
  const { list, index } = soleObject(currentSelection())!
  select({ ...before, [list]: new Set([...before[list], index]) })
}

export function takeNextGrip(): void {
  const grips = GRIPS[soleObject(currentSelection())!.list]
  const grip = grips[(grips.indexOf(keyStore.getState().grip) + 1) % grips.length]
  keyStore.setState({ grip })
  tell(readGrip(grip))
}

function tellOfSelection(): void {
  const object = soleObject(currentSelection())
  if (!object) return
  const feedback = readGrip('position')
  tell(feedback, `${describeObject(object)}, ${feedback.readout?.text}`)
}
