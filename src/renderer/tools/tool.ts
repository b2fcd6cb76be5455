import { createStore } from 'zustand/vanilla'
import type { Box } from '../../experiment/edits/bounds'
import type { ObjectRef } from '../../experiment/edits/objects'
import type { Vector } from '../../physics/vector'
import type { ScreenPoint } from '../state/camera'

export interface Pointer {
  readonly screen: ScreenPoint
  readonly world: Vector
  readonly shift: boolean
}

/** What a tool shows of what it is doing, or would do. */
export interface Feedback {
  readonly cursor?: string
  readonly hovered?: ObjectRef
  readonly readout?: { readonly text: string; readonly at: ScreenPoint }
  /** The outline of a ball about to be placed. */
  readonly ghost?: { readonly position: Vector; readonly radius: number }
  readonly box?: Box
}

/** What follows from one press. */
export interface Press {
  /** Names the undo step that begins when the pointer starts to drag. */
  readonly gesture?: string
  drag(pointer: Pointer): Feedback
  release?(dragged: boolean): void
}

export interface Tool {
  hover(pointer: Pointer): Feedback
  press(pointer: Pointer): Press
}

export type ToolName = 'select' | 'ball'

export const toolStore = createStore<{ readonly tool: ToolName; readonly feedback: Feedback }>(() => ({
  tool: 'select',
  feedback: {}
}))

export const chooseTool = (tool: ToolName): void => toolStore.setState({ tool, feedback: {} })
