import { withSetup, type Experiment, type Setup } from '../../experiment/experiment'
import type { LabRun, SheetChoices } from '../../experiment/lab/records'
import { isKept } from '../../experiment/lab/runs'
import { MAX_LABEL_LENGTH } from '../../experiment/limits'
import type { Editing, Edits } from '../state/editing/edits'

const withRuns = (change: (runs: readonly LabRun[]) => LabRun[]) => (experiment: Experiment) => ({
  ...experiment,
  runs: change(experiment.runs)
})

const keeping = (stays: (run: LabRun) => boolean) => withRuns((runs) => runs.filter(stays))

/** Finds the run by its name, since playing may have given it another record. */
const setting = ({ name }: LabRun, values: Partial<LabRun>) =>
  withRuns((runs) => runs.map((run) => (run.name === name ? { ...run, ...values } : run)))

/** Gives the reason if the name cannot be taken. */
export function rename({ document }: Editing, run: LabRun, typed: string): string | undefined {
  const name = typed.replace(/\p{Cc}/gu, ' ').trim()
  if (name === run.name) return
  if (!name) return 'A run needs a name.'
  if (name.length > MAX_LABEL_LENGTH) return `At most ${MAX_LABEL_LENGTH} characters.`
  if (document.experiment.runs.some((other) => other.name === name)) return 'Another run has that name.'
  return document.commit('rename run', setting(run, { name }))
}

/** Undefined goes back to its first collision between balls. */
export const chooseCollision = ({ document }: Editing, run: LabRun, collision: number | undefined): void =>
  document.edit('choose collision', setting(run, { collision }))

export const overlay = ({ document }: Editing, run: LabRun, plotted: boolean): void =>
  document.edit(plotted ? 'overlay run' : 'hide run', setting(run, { plotted }))

export const remove = ({ document }: Editing, { name }: LabRun): void =>
  document.edit(
    'delete run',
    keeping((run) => run.name !== name)
  )

export const removeUnkept = ({ document }: Editing): void => document.edit('delete runs', keeping(isKept))

export function restore({ edits }: { edits: Edits }, setup: Setup): void {
  edits.ask('restore set-up', (experiment) => withSetup(experiment, setup))
}

export function chooseForSheet({ document }: Editing, label: string, change: SheetChoices): void {
  document.edit(label, (experiment) => ({ ...experiment, sheet: { ...experiment.sheet, ...change } }), {
    series: label
  })
}
