import { addBurst } from '../../experiment/edits/bursts'
import { countOf, deleteObjects, everything } from '../../experiment/edits/objects'
import { concealmentStore } from '../run/concealment'
import { playbackStore } from '../run/runState'
import { editOrSayWhy } from '../state/editing/checkedEdits'
import { currentExperiment, documentStore, edit, redo, undo } from '../state/document'
import { setDock } from '../state/layout'
import { isEditUnderWay, longEditOrSayWhy, workStore } from '../state/editing/longEdits'
import { isObstructed, overlapStore } from '../state/editing/overlaps'
import { currentSelection, select, selectionStore } from '../state/selection'
import { copyCommand, cutCommand, duplicateCommand, pasteCommand } from './clipboard'
import type { Command, CommandGroup } from './command'
import { reverseCommand, startFromHereCommand } from './present'

const lastLabel = (list: 'past' | 'future') => documentStore.getState()[list].at(-1)?.label

export const undoCommand: Command = {
  id: 'undo',
  label: () => (isEditUnderWay() ? 'Undo' : `Undo ${lastLabel('past') ?? ''}`.trim()),
  keys: ['CmdOrCtrl+Z'],
  enabled: () => isEditUnderWay() || lastLabel('past') !== undefined,
  takesBack: true,
  run: undo
}

export const redoCommand: Command = {
  id: 'redo',
  label: () => `Redo ${lastLabel('future') ?? ''}`.trim(),
  keys: ['CmdOrCtrl+Shift+Z', 'CmdOrCtrl+Y'],
  enabled: () => lastLabel('future') !== undefined,
  run: redo
}

export const deleteCommand: Command = {
  id: 'delete',
  label: 'Delete',
  keys: ['Delete', 'Backspace'],
  enabled: () => countOf(currentSelection()) > 0,
  run: () => edit('delete', (experiment) => deleteObjects(experiment, currentSelection()))
}

export const selectAllCommand: Command = {
  id: 'selectAll',
  label: 'Select all',
  keys: ['CmdOrCtrl+A'],
  run: () => select(everything(currentExperiment()))
}

export const explodeCommand: Command = {
  id: 'explode',
  label: 'Explode',
  enabled: () => currentSelection().balls.size === 2,
  run() {
    const [a, b] = currentSelection().balls
    editOrSayWhy('explode', (experiment) => addBurst(experiment, Math.min(a, b), Math.max(a, b)))
    setDock('side', { open: true, tab: 'setup' })
  }
}

export const separateCommand: Command = {
  id: 'separate',
  label: 'Separate',
  enabled: isObstructed,
  run: () => longEditOrSayWhy('separate', 'separate')
}

export const trackCommand: Command = {
  id: 'track',
  label: 'One dimension',
  checked: () => currentExperiment().physics.track,
  run() {
    const track = !currentExperiment().physics.track
    longEditOrSayWhy(`switch to ${track ? '1D' : '2D'}`, 'setTrack', track)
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
  ],
  stores: [documentStore, selectionStore, playbackStore, concealmentStore, overlapStore, workStore]
}
