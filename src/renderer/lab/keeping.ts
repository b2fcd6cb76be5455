import { proxy } from 'comlink'
import { withSetup, type Experiment } from '../../experiment/experiment'
import { isSameTrial } from '../../experiment/lab/differences'
import type { KeptRun, SheetChoices } from '../../experiment/lab/records'
import { knownToHold, unseal } from '../../experiment/lab/sealed'
import { describeLimits } from '../../experiment/lab/tables'
import { MAX_LABEL_LENGTH } from '../../experiment/limits'
import { isConcealed } from '../run/concealment'
import { editOrSayWhy, tryEdit } from '../state/editing/checkedEdits'
import { currentExperiment, documentStore, edit } from '../state/document'
import { showError, showNotice } from '../state/notices'
import { currentEntries, type Entry } from './trials'
import {
  changeTrials,
  earlierTrials,
  findTrial,
  keptRunOf,
  nextName,
  trialStore,
  updateTrial,
  type WindowTrial
} from './trialStore'
import { LabJob } from './labJob'

const NOT_KEPT = 'The run could not be kept.'

export const keeping = new LabJob(NOT_KEPT)

const withRuns = (change: (runs: readonly KeptRun[]) => KeptRun[]) => (experiment: Experiment) => ({
  ...experiment,
  runs: change(experiment.runs)
})

const withRun = ({ name }: KeptRun, change: Partial<KeptRun>) =>
  withRuns((runs) => runs.map((run) => (run.name === name ? { ...run, ...change } : run)))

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
  const taken = await keeping.run(1, ([helper], report) =>
    helper.record({ setup, ...reach.played }, proxy(report))
  )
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

/** Gives the reason if the name cannot be taken. */
export function rename({ kept, trial, key }: Entry, typed: string): string | undefined {
  const name = typed.replace(/\p{Cc}/gu, ' ').trim()
  if (!name) return 'A run needs a name.'
  if (name.length > MAX_LABEL_LENGTH) return `At most ${MAX_LABEL_LENGTH} characters.`
  if (currentEntries().some((other) => other.name === name && other.key !== key))
    return 'Another run has that name.'
  if (kept) return tryEdit('rename run', withRun(kept, { name }))
  updateTrial(trial!.id, { name })
}

/** Undefined goes back to its first collision between balls. */
export function chooseCollision({ kept, trial }: Entry, collision: number | undefined): void {
  if (kept) edit('choose collision', withRun(kept, { collision }))
  else updateTrial(trial!.id, { collision })
}

export const overlay = (run: KeptRun, plotted: boolean): void =>
  edit(plotted ? 'overlay run' : 'hide run', withRun(run, { plotted }))

export function remove({ kept, trial, name }: Entry): void {
  if (kept)
    edit(
      'delete run',
      withRuns((runs) => runs.filter((run) => run.name !== name))
    )
  if (!trial) return
  updateTrial(trial.id, { deleted: true })
  // A trial is no part of the document, so Undo does not know of it.
  const run = () => updateTrial(trial.id, { deleted: false })
  if (!kept) showNotice(`Deleted “${name}”.`, { label: 'Bring it back', run })
}

export function restore({ setup }: Pick<Entry, 'setup'>): void {
  editOrSayWhy('restore set-up', (experiment) => withSetup(experiment, setup))
}

export function chooseForSheet(label: string, change: SheetChoices): void {
  edit(label, (experiment) => ({ ...experiment, sheet: { ...experiment.sheet, ...change } }), label)
}

/** Brings the trials of the experiments that this window had open before into the lab sheet. */
export function adoptEarlierTrials(): void {
  const { opened } = documentStore.getState()
  for (const { id, name, setup } of earlierTrials(trialStore.getState().trials, opened)) {
    const entries = currentEntries()
    const twin = entries.find((entry) => entry.trial && isSameTrial(entry.setup, setup))
    if (twin) changeTrials((trials) => trials.filter((trial) => trial.id !== id))
    else
      updateTrial(id, {
        opened,
        name: entries.some((entry) => entry.name === name) ? nextName(entries) : name
      })
  }
}
