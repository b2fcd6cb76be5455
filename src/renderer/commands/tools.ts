import { NOTHING, soleObject } from '../../experiment/edits/objects'
import { cancelGesture, currentExperiment, documentStore } from '../state/document'
import { setDock } from '../state/layout'
import { workStore } from '../state/editing/longEdits'
import { currentSelection, select, selectionStore, showPicked } from '../state/selection'
import { snapStore } from '../state/view/snap'
import { keyStore, selectMore, selectNext, takeNextGrip } from '../tools/keys'
import { cancelPress } from '../tools/pointing'
import { chooseTool, isOffered, toolStore, type ToolName } from '../tools/tool'
import type { Command, CommandGroup } from './command'

function switchTo(tool: ToolName): void {
  cancelPress()
  chooseTool(tool)
  if (tool === 'fill') setDock('side', { open: true, tab: 'setup' })
}

const choosing = (tool: ToolName, label: string, key: string): Command => ({
  id: `${tool}Tool`,
  label,
  keys: [key],
  enabled: () => isOffered(tool),
  checked: () => toolStore.getState().tool === tool,
  run: () => switchTo(tool)
})

export const toolCommand: Record<ToolName, Command> = {
  select: choosing('select', 'Select', 'V'),
  ball: choosing('ball', 'Ball', 'B'),
  wall: choosing('wall', 'Wall', 'W'),
  peg: choosing('peg', 'Peg', 'P'),
  fill: choosing('fill', 'Fill', 'G'),
  measure: choosing('measure', 'Measure', 'M')
}

export const snapCommand: Command = {
  id: 'snap',
  label: 'Snap',
  keys: ['S'],
  checked: () => snapStore.getState().snap,
  run: () => snapStore.setState(({ snap }) => ({ snap: !snap }))
}

function hasObjects(): boolean {
  const { balls, walls, pegs } = currentExperiment()
  return balls.length + walls.length + pegs.length > 0
}

const picking = (
  id: string,
  label: string,
  key: string,
  pick: () => void,
  enabled = hasObjects
): Command => ({
  id,
  label,
  keys: [key],
  enabled,
  run() {
    switchTo('select')
    pick()
  }
})

/** Backs out by one step: from a drag, from long work, from a tool or a handle, and last from the selection. */
const cancelCommand: Command = {
  id: 'cancel',
  label: 'Cancel or deselect',
  keys: ['Escape'],
  takesBack: true,
  isImmediate: true,
  run() {
    if (cancelPress()) return
    const { work } = workStore.getState()
    if (documentStore.getState().gesture) cancelGesture()
    else if (work) work.cancel()
    else if (toolStore.getState().tool !== 'select') chooseTool('select')
    else {
      if (keyStore.getState().grip === 'position') {
        select(NOTHING)
        showPicked()
      }
      keyStore.setState({ grip: 'position' })
      toolStore.setState({ feedback: {} })
    }
  }
}

export const toolCommands: CommandGroup = {
  menu: 'Tools',
  sections: [
    Object.values(toolCommand),
    [snapCommand],
    [
      picking('selectNext', 'Select next', 'N', () => selectNext(1)),
      picking('selectPrevious', 'Select previous', 'Shift+N', () => selectNext(-1)),
      picking('selectMore', 'Include next in selection', 'I', selectMore),
      picking('nextHandle', 'Take next handle', 'H', takeNextGrip, () => !!soleObject(currentSelection())),
      cancelCommand
    ]
  ],
  stores: [toolStore, snapStore, selectionStore, documentStore]
}
