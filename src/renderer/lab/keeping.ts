import { proxy } from 'comlink'
import type { KeptRun } from '../../experiment/lab/records'
import { knownToHold, unseal } from '../../experiment/lab/sealed'
import { describeLimits } from '../../experiment/lab/tables'
import { isConcealed } from '../run/concealment'
import { currentExperiment } from '../state/document'
import { tryEdit } from '../state/editing/checkedEdits'
import { showError, showNotice } from '../state/notices'
import { LabJob } from './labJob'
import { withRun, withRuns } from './sheetEdits'
import { currentEntries } from './entries'
import { findTrial, keptRunOf, nextName, type WindowTrial } from './trialStore'

const NOT_KEPT = 'The run could not be kept.'

export const keeping = new LabJob(NOT_KEPT)

/** A trial that is kept late goes before those below it in the sheet, so the file has the sheet's order. */
function withNewRun(run: KeptRun, { id }: WindowTrial) {
  const entries = currentEntries()
  const place = entries.findIndex(({ trial }) => trial?.id === id)
  const next = entries.find(({ kept }, index) => kept && place >= 0 && index > place)?.kept
  return withRuns((runs) => runs.toSpliced(next ? runs.indexOf(next) : runs.length, 0, run))
}

/** Whether keeping the trial would add anything to the file. */
export function hasMoreToKeep({ setup, reach }: WindowTrial): boolean {
  const kept = keptRunOf(setup, currentExperiment().runs)
  return !kept || unseal(kept.record).duration < reach.played.duration
}

/** Puts a trial in the file. One that is there already, and has been played further, is brought up to date. */
export async function keep(trial: WindowTrial): Promise<void> {
  const { setup, reach } = trial
  if (!hasMoreToKeep(trial))
    return showNotice(`This run is kept already, as “${keptRunOf(setup, currentExperiment().runs)!.name}”.`)
  const taken = await keeping.run(1, ([lab], report) => lab.record({ setup, ...reach.played }, proxy(report)))
  if (!taken) return
  const record = knownToHold(taken.sealed, { ...taken.shown, setup })

  const { runs } = currentExperiment()
  const { name, collision } = findTrial(trial.id) ?? trial
  const older = keptRunOf(setup, runs)
  const free = runs.some((run) => run.name === name) ? nextName(currentEntries()) : name
  const run = { name: free, plotted: true, ...(collision && { collision }), record }
  const refusal = tryEdit('keep run', older ? withRun(older, { record }) : withNewRun(run, trial))
  if (refusal) return showError(NOT_KEPT, `${refusal} Delete another, or go on in a new file.`)
  const message = `Kept as “${(older ?? run).name}”. ${isConcealed() ? '' : describeLimits(unseal(record))}`
  showNotice(message.trim())
}
