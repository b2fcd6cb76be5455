import { addBurst } from '../../experiment/edits/bursts'
import { countOf, everything } from '../../experiment/edits/objects'
import type { Workspace } from '../workspace/workspace'
import { copyCommand, cutCommand, deleteSelection, duplicateCommand, pasteCommand } from './clipboard'
import type { Command, CommandGroup } from './command'
import { reverseCommand, startFromHereCommand } from './present'

const lastLabel = ({ document }: Workspace, list: 'past' | 'future') => document.state[list].at(-1)?.label

export const undoCommand: Command = {
  id: 'undo',
  label: (workspace) =>
    workspace.edits.isUnderWay ? 'Undo' : `Undo ${lastLabel(workspace, 'past') ?? ''}`.trim(),
  keys: ['CmdOrCtrl+Z'],
  enabled: (workspace) => workspace.edits.isUnderWay || lastLabel(workspace, 'past') !== undefined,
  takesBack: true,
  run: ({ document }) => document.undo()
}

export const redoCommand: Command = {
  id: 'redo',
  label: (workspace) => `Redo ${lastLabel(workspace, 'future') ?? ''}`.trim(),
  keys: ['CmdOrCtrl+Shift+Z', 'CmdOrCtrl+Y'],
  enabled: (workspace) => lastLabel(workspace, 'future') !== undefined,
  run: ({ document }) => document.redo()
}

export const deleteCommand: Command = {
  id: 'delete',
  label: 'Delete',
  keys: ['Delete', 'Backspace'],
  enabled: ({ selection }) => countOf(selection.state) > 0,
  run: (workspace) => deleteSelection(workspace, 'delete')
}

export const selectAllCommand: Command = {
  id: 'selectAll',
  label: 'Select all',
  keys: ['CmdOrCtrl+A'],
  run: ({ selection, document }) => selection.replace(everything(document.experiment))
}

export const explodeCommand: Command = {
  id: 'explode',
  label: 'Explode',
  enabled: ({ selection }) => selection.state.balls.size === 2,
  run({ selection, edits, app }) {
    const [a, b] = selection.state.balls
    edits.ask('explode', (experiment) => addBurst(experiment, Math.min(a, b), Math.max(a, b)))
    app.layout.setDock('side', { open: true, tab: 'setup' })
  }
}

export const separateCommand: Command = {
  id: 'separate',
  label: 'Separate',
  enabled: ({ overlaps }) => overlaps.isObstructed,
  run: ({ edits }) => edits.askJob('separate', 'separate')
}

export const trackCommand: Command = {
  id: 'track',
  label: 'One dimension',
  checked: ({ document }) => document.experiment.physics.track,
  run({ document, edits }) {
    const track = !document.experiment.physics.track
    edits.askJob(`switch to ${track ? '1D' : '2D'}`, 'setTrack', track)
  }
}

export const editCommands: CommandGroup = {
  menu: 'Edit',
  sections: [
    [undoCommand, redoCommand],
    [cutCommand, copyCommand, pasteCommand, duplicateCommand, deleteCommand, selectAllCommand],
    [startFromHereCommand, reverseCommand],
    [explodeCommand, separateCommand],
    [trackCommand]
  ]
}
