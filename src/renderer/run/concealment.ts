import { createStore } from 'zustand/vanilla'
import type { Experiment } from '../../experiment/experiment'
import { sameRun } from '../../experiment/recording/sameRun'
import { clearAnnouncements } from '../state/announcements'
import { currentExperiment, documentStore, edit } from '../state/document'
import { dismissNotice, noticeStore } from '../state/notices'

/** While `concealed`, nothing may show a number, an arrow or a word that tells how the run turns out. */
export const concealmentStore = createStore(() => ({ concealed: currentExperiment().view.hideResults }))

export const isConcealed = (): boolean => concealmentStore.getState().concealed

/** A notice lingers, and a screen reader can go back over what it has said. */
function takeBackWhatWasTold(): void {
  clearAnnouncements()
  for (const notice of noticeStore.getState().notices)
    if (notice.kind === 'notice' && !notice.action) dismissNotice(notice)
}

function conceal(concealed: boolean): void {
  if (concealed === isConcealed()) return
  if (concealed) takeBackWhatWasTold()
  concealmentStore.setState({ concealed })
}

/** Leaves the file as it is, so that the next set-up, and the next class, get to predict too. */
export const reveal = (): void => conceal(false)

const withHiding = (experiment: Experiment, hideResults: boolean): Experiment =>
  experiment.view.hideResults === hideResults
    ? experiment
    : { ...experiment, view: { ...experiment.view, hideResults } }

export function hideResults(hide: boolean): void {
  edit(hide ? 'hide results' : 'show results', (experiment) => withHiding(experiment, hide))
  conceal(hide)
}

/** An example, a new experiment or an imported table has no say of its own, so it follows the one that it replaces. */
export const keepingHidden = (next: Experiment): Experiment =>
  withHiding(next, currentExperiment().view.hideResults)

documentStore.subscribe(({ experiment, opened }, before) => {
  const { hideResults } = experiment.view
  const switched = opened !== before.opened || hideResults !== before.experiment.view.hideResults
  if (switched || (hideResults && !sameRun(experiment, before.experiment))) conceal(hideResults)
})
