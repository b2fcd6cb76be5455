import { onFrame } from '../run/frames'
import { pixelsBetween } from '../state/view/camera'
import { beginGesture, cancelGesture, differByEdit, documentStore, endGesture } from '../state/document'
import { fillTool, measureTool } from './markingTools'
import { ballTool, pegTool, wallTool } from './placingTools'
import { selectTool } from './selectTool'
import { toolStore, type Feedback, type Pointer, type Press, type Tool, type ToolName } from './tool'

const TOOLS: Record<ToolName, Tool> = {
  select: selectTool,
  ball: ballTool,
  wall: wallTool,
  peg: pegTool,
  fill: fillTool,
  measure: measureTool
}

/** A hand that clicks moves about this many pixels without meaning to. */
const DRAG_THRESHOLD = { mouse: 3, finger: 8 }

type State =
  | { readonly name: 'idle' }
  | { readonly name: 'pointing'; readonly press: Press; readonly from: Pointer }
  | { readonly name: 'dragging'; readonly press: Press }

let state: State = { name: 'idle' }

const currentTool = () => TOOLS[toolStore.getState().tool]
const show = (feedback: Feedback) => toolStore.setState({ feedback })

export const isPressed = (): boolean => state.name !== 'idle'

export function pointerDown(pointer: Pointer, press = currentTool().press): void {
  cancelPress()
  state = { name: 'pointing', press: press(pointer), from: pointer }
}

export function pointerMove(pointer: Pointer): void {
  const threshold = DRAG_THRESHOLD[pointer.touch ? 'finger' : 'mouse']
  if (state.name === 'pointing' && pixelsBetween(state.from.screen, pointer.screen) > threshold) {
    const { press } = state
    if (press.gesture) beginGesture(press.gesture)
    state = { name: 'dragging', press }
  }
  if (state.name === 'dragging') show(state.press.drag(pointer))
  else if (state.name === 'idle') show(currentTool().hover(pointer))
}

export function pointerUp(pointer: Pointer): void {
  if (state.name === 'idle') return
  const { name, press } = state
  state = { name: 'idle' }
  endGesture()
  press.release?.(name === 'dragging')
  show(pointer.touch ? {} : currentTool().hover(pointer))
}

export function pointerLeave(): void {
  if (state.name === 'idle') show({})
}

/** Puts back whatever the press under way has changed. Returns whether there was one. */
export function cancelPress(): boolean {
  if (state.name === 'idle') return false
  const { press } = state
  state = { name: 'idle' }
  cancelGesture()
  press.cancel?.()
  show({})
  return true
}

// A key such as Delete or Undo can take away what the pointer is holding.
documentStore.subscribe((now, before) => {
  const changedFromOutside =
    !now.gesture && (before.gesture || differByEdit(now.experiment, before.experiment))
  if (changedFromOutside && !cancelPress()) show({})
})

// What the pointer was over may have moved on.
onFrame(() => {
  const { tool, feedback } = toolStore.getState()
  if (tool === 'select' && state.name === 'idle' && (feedback.readout || feedback.hovered)) show({})
})
