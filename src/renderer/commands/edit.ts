import { documentStore, redo, undo } from '../state/document'
import type { Command, CommandGroup } from './command'

const lastLabel = (list: 'past' | 'future') => documentStore.getState()[list].at(-1)?.label

export const undoCommand: Command = {
  id: 'undo',
  label: () => `Undo ${lastLabel('past') ?? ''}`.trim(),
  keys: ['CmdOrCtrl+Z'],
  enabled: () => lastLabel('past') !== undefined,
  run: undo
}

export const redoCommand: Command = {
  id: 'redo',
  label: () => `Redo ${lastLabel('future') ?? ''}`.trim(),
  keys: ['CmdOrCtrl+Shift+Z', 'CmdOrCtrl+Y'],
  enabled: () => lastLabel('future') !== undefined,
  run: redo
}

export const editCommands: CommandGroup = {
  menu: 'Edit',
  sections: [[undoCommand, redoCommand]],
  stores: [documentStore]
}
