import { mapValues } from '../../experiment/setup/field'
import { byFixedList } from '../../experiment/setup/kinds'
import { LINK_TOOLS } from '../objects/link'
import { pixelsBetween } from '../state/view/camera'
import type { Workspace } from '../workspace/workspace'
import { regionTool } from './gasTools'
import { fillTool, measureTool } from './markingTools'
import { ballTool, fixedTool } from './placingTools'
import { selectTool } from './selectTool'
import type { Pointer, ToolName } from '../workspace/toolState'
import { linkTool } from './linkTools'
import type { Tool } from './tool'

export const TOOLS: Record<ToolName, Tool> = {
  select: selectTool,
  balls: ballTool,
  ...byFixedList(fixedTool),
  regions: regionTool,
  ...mapValues(LINK_TOOLS, (_, kind) => linkTool(kind)),
  fill: fillTool,
  measure: measureTool
}

/** A hand that clicks moves about this many pixels without meaning to. */
const DRAG_THRESHOLD = { mouse: 3, finger: 8 }

export function pointerDown(
  workspace: Workspace,
  pointer: Pointer,
  press = TOOLS[workspace.tools.state.tool].press
): void {
  workspace.tools.cancelPress()
  workspace.tools.pointing = { name: 'pointing', press: press(workspace, pointer), from: pointer }
}

export function pointerMove(workspace: Workspace, pointer: Pointer): void {
  const { tools, document } = workspace
  const { pointing } = tools
  if (pointing.name === 'idle') return tools.show(TOOLS[tools.state.tool].hover(workspace, pointer))
  const { press } = pointing
  if (pointing.name === 'pointing') {
    const threshold = DRAG_THRESHOLD[pointer.touch ? 'finger' : 'mouse']
    if (pixelsBetween(pointing.from.screen, pointer.screen) <= threshold) return
    if (press.gesture) document.beginGesture(press.gesture)
    tools.pointing = { name: 'dragging', press }
  }
  tools.show(press.drag(pointer))
}

export function pointerUp(workspace: Workspace, pointer: Pointer): void {
  const { tools, document } = workspace
  const { pointing } = tools
  if (pointing.name === 'idle') return
  tools.pointing = { name: 'idle' }
  document.endGesture()
  pointing.press.release?.(pointing.name === 'dragging')
  tools.show(pointer.touch ? {} : TOOLS[tools.state.tool].hover(workspace, pointer))
}
