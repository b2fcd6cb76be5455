import { NOTHING } from '../../experiment/edits/objects'
import { cancelGesture, documentStore } from '../state/document'
import { select } from '../state/selection'
import { cancelPress } from '../tools/pointing'
import { chooseTool, toolStore, type ToolName } from '../tools/tool'
import type { Command, CommandGroup } from './command'

const toolCommand = (tool: ToolName, label: string, key: string): Command => ({
  id: `${tool}Tool`,
  label,
  keys: [key],
  checked: () => toolStore.getState().tool === tool,
  run: () => chooseTool(tool)
})

export const selectToolCommand = toolCommand('select', 'Select', 'V')
export const ballToolCommand = toolCommand('ball', 'Ball', 'B')

/** Backs out by one step: from a drag, then from a tool, then from the selection. */
const cancelCommand: Command = {
  id: 'cancel',
  label: 'Cancel or deselect',
  keys: ['Escape'],
  run() {
    if (cancelPress()) return
    if (documentStore.getState().gesture) cancelGesture()
    else if (toolStore.getState().tool !== 'select') chooseTool('select')
    else select(NOTHING)
  }
}

export const toolCommands: CommandGroup = {
  menu: 'Tools',
  sections: [[selectToolCommand, ballToolCommand], [cancelCommand]],
  stores: [toolStore]
}
