import { Circle, CircleDot, Grip, MousePointer2, Ruler, Slash, type LucideIcon } from 'lucide-react'
import type { PointerEvent } from 'react'
import { pointerOn } from '../../canvas/pointerEvents'
import { toolCommand } from '../../commands/tools'
import { pointerDown, pointerMove, pointerUp } from '../../tools/pointing'
import type { ToolName } from '../../workspace/toolState'
import { CommandButton } from '../../ui/CommandButton'
import { useExperiment, useWorkspace } from '../../ui/useWorkspace'
import type { Workspace } from '../../workspace/workspace'
import './ToolButtons.css'

const BUTTONS: readonly { tool: ToolName; icon: LucideIcon; tooltip: string; carries?: true }[] = [
  { tool: 'select', icon: MousePointer2, tooltip: 'Select, move and aim' },
  { tool: 'ball', icon: Circle, tooltip: 'Click to add a ball, or drag to aim it too', carries: true },
  { tool: 'wall', icon: Slash, tooltip: 'Drag to draw a wall', carries: true },
  {
    tool: 'peg',
    icon: CircleDot,
    tooltip: 'Click to add a fixed peg, or drag to size it too',
    carries: true
  },
  { tool: 'fill', icon: Grip, tooltip: 'Fill a region with a gas, a lattice, a rack, a row or pegs' },
  { tool: 'measure', icon: Ruler, tooltip: 'Drag to measure a distance and an angle' }
]

export function ToolButtons() {
  const workspace = useWorkspace()
  useExperiment(({ view }) => view.simple)
  return BUTTONS.filter(({ tool }) => workspace.tools.offers(tool)).map(
    ({ tool, icon, tooltip, carries }) => (
      <span
        key={tool}
        className="tool-button"
        onPointerDownCapture={carries && ((event) => carry(workspace, tool, event))}
      >
        <CommandButton command={toolCommand[tool]} icon={icon} tooltip={tooltip} />
      </span>
    )
  )
}

/** Follows a press on a tool's button: if it ends on the canvas, the tool's object is dropped there. */
function carry(workspace: Workspace, tool: ToolName, { button }: PointerEvent): void {
  if (button !== 0) return
  const carrying = new AbortController()
  const options = { signal: carrying.signal, capture: true }
  function overCanvas(event: globalThis.PointerEvent) {
    const canvas = document.elementFromPoint(event.clientX, event.clientY)?.closest('.scene-canvas')
    if (canvas && workspace.tools.state.tool !== tool) workspace.tools.choose(tool)
    return canvas && pointerOn(workspace, canvas, event)
  }
  addEventListener(
    'pointermove',
    (event) => {
      const pointer = overCanvas(event)
      if (pointer) pointerMove(workspace, pointer)
    },
    options
  )
  addEventListener(
    'pointerup',
    (event) => {
      carrying.abort()
      const pointer = overCanvas(event)
      if (!pointer) return
      void workspace.turns.inOrder(() => {
        pointerDown(workspace, pointer)
        pointerUp(workspace, pointer)
      })
    },
    options
  )
  addEventListener('pointercancel', () => carrying.abort(), options)
  addEventListener('keydown', ({ key }) => key === 'Escape' && carrying.abort(), options)
}
