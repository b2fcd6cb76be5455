import { createContext, use, useMemo, useSyncExternalStore } from 'react'
import type { Experiment } from '../../experiment/experiment'
import { Digits } from '../numbers/digits'
import type { ShownResults } from '../run/results'
import type { PlaybackState } from '../run/runState'
import { partOf, type Readable } from '../state/store'
import type { Workspace } from '../workspace/workspace'
import { unitsOf, type Units } from '../../experiment/shownUnits'

export const WorkspaceContext = createContext<Workspace | undefined>(undefined)

export const useWorkspace = (): Workspace => use(WorkspaceContext)!

/** A store's state, or a part of it. The component renders again only when that part changes. */
export function useStore<State, Part = State>(store: Readable<State>, pick?: (state: State) => Part): Part {
  return useSyncExternalStore(store.subscribe, () => (pick ? pick(store.state) : store.state) as Part)
}

export const useResults = <Part>(pick: (results: ShownResults) => Part) =>
  useStore(useWorkspace().results, pick)
export const usePlayback = <Part = PlaybackState>(pick?: (playback: PlaybackState) => Part) =>
  useStore(useWorkspace().playback, pick)
export const usePreferences = () => useStore(useWorkspace().app.preferences)
export const useReference = () => useStore(useWorkspace().reference).reference

/** `pick` may go through every ball, so it is not called for the frames of a run. */
export function useExperiment<Part>(pick: (experiment: Experiment) => Part): Part {
  const { results } = useWorkspace()
  const changes = useMemo(() => partOf(results, ({ experiment }) => experiment), [results])
  return useSyncExternalStore(changes.subscribe, () => pick(results.state.experiment))
}

/** The experiment, for its names, colours and settings. It holds still through a drag. */
export const useRunExperiment = (): Experiment => useResults(({ steadyExperiment }) => steadyExperiment)

/** Whether the file asks for the window to show only what a beginner needs. */
export const useSimpleView = (): boolean => useExperiment(({ view }) => view.simple)

export const useUnits = (): Units => useExperiment(unitsOf)

export function useDigits(): Digits {
  const { digits } = usePreferences()
  const units = useUnits()
  return useMemo(() => new Digits(digits, units), [digits, units])
}

/** Writes an instant, in the unit and to the digit that suit the scene. */
export function useWriteTime(): (time: number) => string {
  const digits = useDigits()
  const suitedSpeed = usePlayback((state) => state.suitedSpeed)
  return (time) => digits.time(time, suitedSpeed)
}
