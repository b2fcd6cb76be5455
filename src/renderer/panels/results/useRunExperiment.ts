import { useStore } from 'zustand'
import type { Experiment } from '../../../experiment/experiment'
import { documentStore } from '../../state/document'

/** The experiment, for its names, colours and settings. It holds still through a drag, which spares redraws. */
export function useRunExperiment(): Experiment {
  return useStore(documentStore, ({ experiment, gesture }) =>
    gesture?.experiment.balls.length === experiment.balls.length ? gesture.experiment : experiment
  )
}
