import { countOf, deleteObjects } from '../../experiment/edits/objects'
import { excerpt } from '../../experiment/edits/paste'
import { experimentToBytes, fileToExperiment } from '../files/convert'
import { currentExperiment, edit } from '../state/document'
import { showNotice } from '../state/notices'
import { currentSelection } from '../state/selection'
import { addCopy } from '../tools/clipboard'
import type { Command } from './command'

const hasSelection = () => countOf(currentSelection()) > 0
const selected = () => excerpt(currentExperiment(), currentSelection())
const uncancelled = new AbortController().signal

/** A paste that follows a copy at once must wait for it. */
let copying: Promise<unknown> = Promise.resolve()

/** The clipboard holds an experiment's own text, so it can be pasted in another window, or into a file. */
function copy(): Promise<void> {
  const written = experimentToBytes(selected(), uncancelled).then((bytes) =>
    window.carom.copyText(new TextDecoder().decode(bytes))
  )
  copying = Promise.allSettled([written])
  return written
}

export const copyCommand: Command = {
  id: 'copy',
  label: 'Copy',
  keys: ['CmdOrCtrl+C'],
  enabled: hasSelection,
  run: copy
}

export const cutCommand: Command = {
  id: 'cut',
  label: 'Cut',
  keys: ['CmdOrCtrl+X'],
  enabled: hasSelection,
  run() {
    const copied = copy()
    edit('cut', (experiment) => deleteObjects(experiment, currentSelection()))
    return copied
  }
}

export const pasteCommand: Command = {
  id: 'paste',
  label: 'Paste',
  keys: ['CmdOrCtrl+V'],
  async run() {
    await copying
    const text = await window.carom.readClipboard()
    if (!/[{\n]/.test(text)) return showNotice('Copy some balls, walls or pegs first, or a table of balls.')
    const name = text.trimStart().startsWith('{') ? 'clipboard.carom' : 'clipboard.tsv'
    await addCopy(
      'paste',
      await fileToExperiment({ name, bytes: new TextEncoder().encode(text) }, uncancelled)
    )
  }
}

export const duplicateCommand: Command = {
  id: 'duplicate',
  label: 'Duplicate',
  keys: ['CmdOrCtrl+D'],
  enabled: hasSelection,
  run: () => addCopy('duplicate', selected())
}
