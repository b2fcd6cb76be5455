import { useExperiment } from './useExperiment'

/** Whether the file asks for the window to show only what a beginner needs. */
export const useSimpleView = (): boolean => useExperiment(({ view }) => view.simple)
