import { trackLine } from '../../experiment/edits/bounds'
import { doJob, type JobInput } from '../../experiment/edits/jobs'
import { addedSince, countOf, deleteObjects, everything } from '../../experiment/edits/objects'
import { excerpt } from '../../experiment/edits/paste'
import type { Experiment } from '../../experiment/experiment'
import type { Imported } from '../../experiment/import/imported'
import { clipboardToExperiment, experimentToBytes } from '../files/convert'
import { currentExperiment, edit } from '../state/document'
import { tryEdit } from '../state/editing/checkedEdits'
import { editInWorker, isSmall } from '../state/editing/longEdits'
import { holdTurns } from '../state/editing/turns'
import { showNotice } from '../state/notices'
import { currentSelection, select } from '../state/selection'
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

/** Adds the objects of another experiment to the open one, and selects them. */
async function addCopy<Job extends 'paste' | 'duplicate'>(
  job: Job,
  copied: Experiment,
  input: JobInput<Job>
): Promise<void> {
  if (countOf(everything(copied)) === 0) return showNotice('There are no balls, walls or pegs to paste.')
  const before = currentExperiment()
  const refusal =
    isSmall(before) && isSmall(copied)
      ? tryEdit(job, (experiment) => doJob(job, experiment, input))
      : await editInWorker(job, job, input)
  if (refusal) showNotice(refusal)
  else select(addedSince(before, currentExperiment()))
}

async function readPasted(): Promise<Imported | undefined> {
  await copying
  const text = await window.carom.readClipboard()
  if (!/[{\n]/.test(text))
    return void showNotice('Copy some balls, walls or pegs first, or a table of balls.')
  const host = currentExperiment()
  return clipboardToExperiment(text, { density: host.physics.density, line: trackLine(host) }, uncancelled)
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
  run: () =>
    holdTurns(readPasted(), (imported) => imported && addCopy('paste', imported.experiment, imported))
}

export const duplicateCommand: Command = {
  id: 'duplicate',
  label: 'Duplicate',
  keys: ['CmdOrCtrl+D'],
  enabled: hasSelection,
  run() {
    const copied = selected()
    return addCopy('duplicate', copied, copied)
  }
}
