import { createStore } from 'zustand/vanilla'
import type { Box } from '../../experiment/edits/bounds'
import type { Circle } from '../../experiment/edits/geometry'
import type { ObjectRef } from '../../experiment/edits/objects'
import type { Vector } from '../../physics/vector'
import type { ScreenPoint } from '../state/view/camera'
import { documentStore } from '../state/document'

export interface Pointer {
  readonly screen: ScreenPoint
  readonly world: Vector
  readonly shift: boolean
  /** Alt is held, which turns snapping off. */
  readonly alt?: boolean
  /** A finger, which covers more than a cursor does. */
  readonly touch?: boolean
}

export interface Segment {
  readonly from: Vector
  readonly to: Vector
}

/** Why a point snapped: the lines that it shares with other objects, and where it touches them. */
export interface Guides {
  readonly lines: readonly Segment[]
  readonly touches: readonly Vector[]
}

/** What a tool shows of what it is doing, or would do. */
export interface Feedback {
  readonly cursor?: string
  readonly hovered?: ObjectRef
  readonly readout?: { readonly text: string; readonly at: ScreenPoint }
  /** The outline of a ball or a peg about to be placed. */
  readonly ghost?: Circle
  readonly box?: Box
  readonly guides?: Guides
  /** The point that a press would take, or that the arrow keys are steering. */
  readonly mark?: Vector
}

/** What follows from one press. */
export interface Press {
  /** Names the undo step that begins when the pointer starts to drag. */
  readonly gesture?: string
  drag(pointer: Pointer): Feedback
  release?(dragged: boolean): void
  /** Puts back what the press changed outside the document. */
  cancel?(): void
}

export interface Tool {
  hover(pointer: Pointer): Feedback
  press(pointer: Pointer): Press
}

export type ToolName = 'select' | 'ball' | 'wall' | 'peg' | 'fill' | 'measure'

interface ToolState {
  readonly tool: ToolName
  readonly feedback: Feedback
  /** What Fill will fill. Absent for the whole arena. */
  readonly region?: Box
  readonly measurement?: Segment
}

export const toolStore = createStore<ToolState>(() => ({ tool: 'select', feedback: {} }))

export const chooseTool = (tool: ToolName): void => toolStore.setState({ tool, feedback: {} }, true)

/** The simple view has balls and a ruler. */
export const isOffered = (tool: ToolName): boolean =>
  !documentStore.getState().experiment.view.simple || ['select', 'ball', 'measure'].includes(tool)

documentStore.subscribe((now, before) => {
  if (now.opened !== before.opened || !isOffered(toolStore.getState().tool)) chooseTool('select')
})
