// Measurements on their way into a document.
import { EMPTY_EXPERIMENT } from '../../experiment/defaults'
import { whyRefused } from '../../experiment/edits/refusal'
import type { Experiment } from '../../experiment/experiment'
import { titleFrom } from '../../experiment/import/kinds'
import { choiceOf } from '../../experiment/measured/compare'
import { unsealMeasured } from '../../experiment/measured/measured'
import type { MotionFile } from '../../experiment/measured/motion'
import { randomId } from '../../experiment/randomId'
import type { Fitting, Workspace } from '../workspace/workspace'

const askAbout = ({ dialog }: Workspace, fitting: Omit<Fitting, 'id'>) =>
  dialog.replace({ open: 'measurements', fitting: { ...fitting, id: randomId() } })

/** It is one step of Undo in the open document, whose lab sheet and notes stay. */
function simulateHere(workspace: Workspace, change: (experiment: Experiment) => Experiment) {
  const refusal = workspace.document.commit('simulate measurements', change)
  if (refusal) return refusal
  workspace.dialog.replace({})
  workspace.plots.showMeasured()
  workspace.view.fit()
}

export const fitPasted = (workspace: Workspace, file: MotionFile): void =>
  askAbout(workspace, { file, name: 'Pasted table', simulate: (change) => simulateHere(workspace, change) })

/** A file makes a new document, as any other that is opened does. The old one stays until then. */
export function fitOpened(
  workspace: Workspace,
  file: MotionFile,
  name: string,
  open: (made: Experiment) => void
) {
  const simulate: Fitting['simulate'] = (change) => {
    const made = change({ ...EMPTY_EXPERIMENT, title: titleFrom(name) })
    const refusal = whyRefused(made, EMPTY_EXPERIMENT)
    if (!refusal) open(made)
    return refusal
  }
  askAbout(workspace, { file, name, simulate })
}

/** The document's own measurements, with the stretches as they were left. */
export function fitAgain(workspace: Workspace): void {
  const measured = unsealMeasured(workspace.results.state.experiment.measured!)
  askAbout(workspace, {
    file: { runs: [{ ...measured, name: '' }], unit: 'm', remarks: [] },
    name: measured.source,
    choice: choiceOf(measured),
    simulate: (change) => simulateHere(workspace, change)
  })
}

export const removeMeasurements = ({ document }: Workspace): void =>
  document.edit('remove measurements', ({ measured, ...experiment }) => experiment)
