import { withSetup, type Experiment } from '../../experiment/experiment'
import { isSameTrial } from '../../experiment/lab/differences'
import type { KeptRun, SheetChoices } from '../../experiment/lab/records'
import { MAX_LABEL_LENGTH } from '../../experiment/limits'
import { documentStore, edit } from '../state/document'
import { editOrSayWhy, tryEdit } from '../state/editing/checkedEdits'
import { showNotice } from '../state/notices'
import { currentEntries, type Entry } from './entries'
import { changeTrials, earlierTrials, nextName, trialStore, updateTrial } from './trialStore'

export const withRuns = (change: (runs: readonly KeptRun[]) => KeptRun[]) => (experiment: Experiment) => ({
  ...experiment,
  runs: change(experiment.runs)
})

export const withRun = ({ name }: KeptRun, change: Partial<KeptRun>) =>
  withRuns((runs) => runs.map((run) => (run.name === name ? { ...run, ...change } : run)))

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
