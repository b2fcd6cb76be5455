import {
  AudioWaveform,
  ChevronDown,
  Circle,
  CircleDashed,
  CircleDot,
  GitCommitHorizontal,
  Grip,
  MousePointer2,
  Ruler,
  Slash,
  Spline,
  SquareDashed,
  type LucideIcon
} from 'lucide-react'
import { Fragment, useState, type PointerEvent } from 'react'
import { mapValues } from '../../../experiment/setup/field'
import { byFixedList, FIXED_LISTS, KINDS } from '../../../experiment/setup/kinds'
import { pointerOn } from '../../canvas/pointerEvents'
import { toolCommand } from '../../commands/tools'
import { LINK_TOOLS } from '../../objects/link'
import { LOOKS } from '../../objects/looks'
import { pointerDown, pointerMove, pointerUp } from '../../tools/pointing'
import type { ToolName } from '../../workspace/toolState'
import { Button } from '../../ui/Button'
import { Menu } from '../../ui/Menu'
import { CommandButton } from '../../ui/CommandButton'
import { useExperiment, useStore, useWorkspace } from '../../ui/useWorkspace'
import type { Workspace } from '../../workspace/workspace'
import './ToolButtons.css'

const ICONS: Record<ToolName, LucideIcon> = {
  select: MousePointer2,
  balls: Circle,
  walls: Slash,
  pegs: CircleDot,
  pockets: CircleDashed,
  regions: SquareDashed,
  string: Spline,
  rod: GitCommitHorizontal,
  spring: AudioWaveform,
  fill: Grip,
  measure: Ruler
}

const TOOLTIPS: Record<ToolName, string> = {
  select: 'Select, move and aim',
  balls: 'Click to add a ball, or drag to aim it too',
  ...byFixedList((list) => LOOKS[list].tool.tooltip),
  ...mapValues(LINK_TOOLS, ({ tooltip }) => tooltip),
  fill: 'Fill a region with a gas, a lattice, a rack, a row or pegs',
  measure: 'Drag to measure a distance and an angle'
}

/** The less common tools share one button, which shows the last that was used. */
const SHARING: readonly ToolName[] = [
  ...FIXED_LISTS.filter((list) => list !== 'walls'),
  ...(Object.keys(LINK_TOOLS) as ToolName[])
]

export function ToolButtons() {
  const workspace = useWorkspace()
  useExperiment(({ view }) => view.simple)
  const inHand = useStore(workspace.tools, ({ tool }) => tool)
  const [shared, setShared] = useState(SHARING[0])
  if (inHand !== shared && SHARING.includes(inHand)) setShared(inHand)
  const offered = (Object.keys(ICONS) as ToolName[]).filter(
    (tool) => workspace.tools.offers(tool) && (tool === shared || !SHARING.includes(tool))
  )
  return offered.map((tool) => (
    <Fragment key={tool === shared ? 'shared' : tool}>
      <span
        className="tool-button"
        onPointerDownCapture={(event) =>
          (tool in KINDS || tool in LINK_TOOLS) && carry(workspace, tool, event)
        }
      >
        <CommandButton command={toolCommand[tool]} icon={ICONS[tool]} tooltip={TOOLTIPS[tool]} />
      </span>
      {tool === shared && (
        <span className="tool-button tool-others">
          <Menu label="Other objects" sections={[SHARING.map((other) => toolCommand[other])]}>
            <Button label="Other objects" icon={ChevronDown} iconOnly />
          </Menu>
        </span>
      )}
    </Fragment>
  ))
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
