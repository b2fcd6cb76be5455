import { createStore } from 'zustand/vanilla'
import { sameRun } from '../../experiment/recording/sameRun'
import { currentExperiment, documentStore, edit } from '../state/document'

/** While `concealed`, nothing may show a number, an arrow or a word that tells how the run turns out. */
export const concealmentStore = createStore(() => ({ concealed: currentExperiment().view.hideResults }))

export const isConcealed = (): boolean => concealmentStore.getState().concealed

function conceal(concealed: boolean): void {
  if (concealed !== isConcealed()) concealmentStore.setState({ concealed })
}

/** Leaves the file as it is, so that the next set-up, and the next class, get to predict too. */
export const reveal = (): void => conceal(false)

export function hideResults(hide: boolean): void {
  edit(hide ? 'hide results' : 'show results', (experiment) =>
    experiment.view.hideResults === hide
      ? experiment
      : { ...experiment, view: { ...experiment.view, hideResults: hide } }
  )
  conceal(hide)
}

documentStore.subscribe(({ experiment, opened }, before) => {
  const { hideResults } = experiment.view
  const switched = opened !== before.opened || hideResults !== before.experiment.view.hideResults
  if (switched || (hideResults && !sameRun(experiment, before.experiment))) conceal(hideResults)
})
