import type { Feedback, Pointer, Press } from '../workspace/toolState'
import type { Workspace } from '../workspace/workspace'

export interface Tool {
  /** One press is all that it needs. */
  readonly actsAtOnce?: boolean
  hover(workspace: Workspace, pointer: Pointer): Feedback
  press(workspace: Workspace, pointer: Pointer): Press
}
