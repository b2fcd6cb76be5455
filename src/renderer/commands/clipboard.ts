import { trackLine } from '../../experiment/edits/bounds'
import { doJob, type JobInput } from '../../experiment/edits/jobs'
import { addedSince, countOf, deleteObjects, everything } from '../../experiment/edits/objects'
import { excerpt } from '../../experiment/edits/paste'
import type { Experiment } from '../../experiment/experiment'
import { isMotion, type Decoded } from '../../experiment/import/imported'
import { clipboardToExperiment, experimentToBytes } from '../files/convert'
import { fitPasted } from '../files/measurements'
import { isSmall } from '../state/editing/edits'
import type { Workspace } from '../workspace/workspace'
import type { Command } from './command'

/** Until a student has answered, a copy could hold the stand-in for a hidden value. */
const hasSelection = ({ selection, concealment }: Workspace) =>
  countOf(selection.state) > 0 && !concealment.isSealed
const selected = ({ document, selection }: Workspace) => excerpt(document.experiment, selection.state)
export const deleteSelection = ({ document, selection }: Workspace, label: string): void =>
  document.edit(label, (experiment) => deleteObjects(experiment, selection.state), { isWithinLimits: true })

/** The clipboard outlasts the document, so its work does too. */
const uncancelled = () => new AbortController().signal

/** The clipboard holds an experiment's own text, so it can be pasted in another window, or into a file. */
function copy(workspace: Workspace): Promise<void> {
  const bytes = experimentToBytes(selected(workspace), uncancelled())
  const written = workspace.app.host.copyText(bytes.then((bytes) => new TextDecoder().decode(bytes)))
  workspace.app.copying = Promise.allSettled([written])
  return written
}

/** Adds the objects of another experiment to the open one, and selects them. */
async function addCopy<Job extends 'paste' | 'duplicate'>(
  { notices, document, edits, selection }: Workspace,
  job: Job,
  copied: Experiment,
  input: JobInput<Job>
): Promise<void> {
  if (countOf(everything(copied)) === 0) return notices.say('There are no balls, walls or pegs to paste.')
  const before = document.experiment
  const refusal =
    isSmall(before) && isSmall(copied)
      ? document.commit(job, (experiment) => doJob(job, experiment, input))
      : await edits.commitInWorker(job, job, input)
  if (refusal) notices.say(refusal)
  else selection.replace(addedSince(before, document.experiment))
}

async function readPasted({ app, notices, document }: Workspace): Promise<Decoded | undefined> {
  await app.copying
  const text = await app.host.readClipboard()
  if (!/[{\n]/.test(text))
    return void notices.say('Copy some balls, walls or pegs first, or a table of balls or of measurements.')
  const host = document.experiment
  return clipboardToExperiment(text, { density: host.physics.density, line: trackLine(host) }, uncancelled())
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
  run(workspace) {
    const copied = copy(workspace)
    deleteSelection(workspace, 'cut')
    return copied
  }
}

export const pasteCommand: Command = {
  id: 'paste',
  label: 'Paste',
  keys: ['CmdOrCtrl+V'],
  run: (workspace) =>
    workspace.turns.hold(readPasted(workspace), (pasted) => {
      if (pasted && isMotion(pasted)) return fitPasted(workspace, pasted)
      return pasted && addCopy(workspace, 'paste', pasted.experiment, pasted)
    })
}

export const duplicateCommand: Command = {
  id: 'duplicate',
  label: 'Duplicate',
  keys: ['CmdOrCtrl+D'],
  enabled: hasSelection,
  run(workspace) {
    const copied = selected(workspace)
    return addCopy(workspace, 'duplicate', copied, copied)
  }
}
