import { useStore } from 'zustand'
import type { Experiment } from '../../experiment/experiment'
import { documentStore } from '../state/document'

/** A part of the open experiment. The component renders again only when that part changes. */
export const useExperiment = <Part>(pick: (experiment: Experiment) => Part): Part =>
  useStore(documentStore, ({ experiment }) => pick(experiment))

/** Whether the file asks for the window to show only what a beginner needs. */
export const useSimpleView = (): boolean => useExperiment(({ view }) => view.simple)
