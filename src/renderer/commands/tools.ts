import { NOTHING, soleObject } from '../../experiment/edits/objects'
import { mapValues } from '../../experiment/setup/field'
import { byFixedList, countPlaced, KINDS } from '../../experiment/setup/kinds'
import { capitalised } from '../../experiment/wording'
import { LINK_TOOLS } from '../objects/link'
import { LOOKS } from '../objects/looks'
import { selectMore, selectNext, takeNextGrip } from '../tools/keys'
import type { ToolName } from '../workspace/toolState'
import type { Workspace } from '../workspace/workspace'
import type { Command, CommandGroup } from './command'

function switchTo({ tools, app }: Workspace, tool: ToolName): void {
  tools.cancelPress()
  tools.choose(tool)
  if (tool === 'fill') app.layout.setDock('side', { open: true, tab: 'setup' })
}

const choosing = (tool: ToolName, label: string, key: string): Command => ({
  id: `${label.toLowerCase()}Tool`,
  label,
  keys: [key],
  enabled: ({ tools }) => tools.offers(tool),
  checked: ({ tools }) => tools.state.tool === tool,
  run: (workspace) => switchTo(workspace, tool)
})

export const toolCommand: Record<ToolName, Command> = {
  select: choosing('select', 'Select', 'V'),
  balls: choosing('balls', 'Ball', 'B'),
  ...byFixedList((list) => choosing(list, capitalised(KINDS[list].noun), LOOKS[list].tool.key)),
  ...mapValues(LINK_TOOLS, ({ key }, kind) => choosing(kind, capitalised(kind), key)),
  fill: choosing('fill', 'Fill', 'G'),
  measure: choosing('measure', 'Measure', 'M')
}

export const snapCommand: Command = {
  id: 'snap',
  label: 'Snap',
  keys: ['S'],
  checked: ({ app }) => app.snap.state.snap,
  run: ({ app }) => app.snap.set({ snap: !app.snap.state.snap })
}

const hasObjects = ({ document }: Workspace) => countPlaced(document.experiment) > 0

const picking = (
  id: string,
  label: string,
  key: string,
  pick: (workspace: Workspace) => void,
  enabled: Command['enabled'] = hasObjects
): Command => ({
  id,
  label,
  keys: [key],
  enabled,
  run(workspace) {
    switchTo(workspace, 'select')
    pick(workspace)
  }
})

/** Backs out by one step: from a drag, from long work, from a tool or a handle, and last from the selection. */
const cancelCommand: Command = {
  id: 'cancel',
  label: 'Cancel or deselect',
  keys: ['Escape'],
  takesBack: true,
  isImmediate: true,
  run({ tools, edits, document, selection }) {
    if (tools.cancelPress()) return
    const { work } = edits.state
    if (document.state.gesture) document.cancelGesture()
    else if (work) work.cancel()
    else if (tools.state.tool !== 'select') tools.choose('select')
    else {
      if (tools.state.grip === 'position') {
        selection.replace(NOTHING)
        selection.showPicked()
      }
      tools.set({ grip: 'position', feedback: {} })
    }
  }
}

export const toolCommands: CommandGroup = {
  menu: 'Tools',
  sections: [
    Object.values(toolCommand),
    [snapCommand],
    [
      picking('selectNext', 'Select next', 'N', (workspace) => selectNext(workspace, 1)),
      picking('selectPrevious', 'Select previous', 'Shift+N', (workspace) => selectNext(workspace, -1)),
      picking('selectMore', 'Include next in selection', 'I', selectMore),
      picking(
        'nextHandle',
        'Take next handle',
        'H',
        takeNextGrip,
        ({ selection }) => !!soleObject(selection.state)
      ),
      cancelCommand
    ]
  ]
}
