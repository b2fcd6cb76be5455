import { createStore } from 'zustand/vanilla'
import type { Experiment } from '../../experiment/experiment'
import { hasGainedRows } from '../../experiment/lab/runs'
import { starter } from '../../experiment/starter'

/** A pure edit. It returns its argument when there is nothing to change. */
export type Change = (experiment: Experiment) => Experiment

interface Step {
  /** Completes "Undo …" and "Redo …". */
  readonly label: string
  readonly experiment: Experiment
}

export interface DocumentState {
  readonly experiment: Experiment
  /** The experiment as it was last opened or saved. Absent for unsaved work that was recovered. */
  readonly saved: Experiment | undefined
  /** Absent while untitled. */
  readonly fileName: string | undefined
  /** Counts the experiments opened in this window, so that a listener can tell an open from an edit. */
  readonly opened: number
  readonly past: readonly Step[]
  readonly future: readonly Step[]
  /** While a gesture is under way, the experiment as it was at the press. */
  readonly gesture: Step | undefined
  /** Names the run of small edits, such as keystrokes, that the last undo step is still collecting. */
  readonly series: string | undefined
}

/** Steps share all that they did not change, but each can hold its own list of 200,000 balls. */
const UNDO_LIMIT = 500

const fresh = (experiment: Experiment, fileName: string | undefined, opened: number): DocumentState => ({
  experiment,
  saved: experiment,
  fileName,
  opened,
  past: [],
  future: [],
  gesture: undefined,
  series: undefined
})

export const documentStore = createStore<DocumentState>(() => fresh(starter, undefined, 0))
const { getState, setState } = documentStore

export const currentExperiment = (): Experiment => getState().experiment

/** Whether closing would lose any of the user's work. */
export function isEdited({ experiment, saved, past, future }: DocumentState = getState()): boolean {
  if (!saved || differByEdit(experiment, saved)) return true
  return hasGainedRows(experiment, saved.runs, past.length + future.length === 0)
}

/** Puts another experiment in the window, with no history. */
export function replaceExperiment(experiment: Experiment, fileName?: string): void {
  setState(fresh(experiment, fileName, getState().opened + 1))
}

/** As `replaceExperiment`, for one that has changes from the start. */
export function replaceWithUnsaved(experiment: Experiment, fileName?: string): void {
  setState({ ...fresh(experiment, fileName, getState().opened + 1), saved: undefined })
}

/** Takes the experiment that was written, since the user may have edited on while it was being saved. */
export function markSaved(saved: Experiment, fileName: string): void {
  setState({ saved, fileName, series: undefined })
}

const remember = (step: Step) => ({ past: [...getState().past, step].slice(-UNDO_LIMIT), future: [] })

/** Makes one undo step. Consecutive edits that name the same `series` share theirs. */
export function edit(label: string, change: Change, series?: string): void {
  endGesture()
  const state = getState()
  const experiment = change(state.experiment)
  if (experiment === state.experiment) return
  if (series !== undefined && series === state.series) setState({ experiment })
  else setState({ experiment, series, ...remember({ label, experiment: state.experiment }) })
}

/** For each experiment that `amend` made, the one that the user did. */
const unamended = new WeakMap<Experiment, Experiment>()
const asEdited = (experiment: Experiment) => unamended.get(experiment) ?? experiment

/** Whether more than `amend` lies between the two. */
export const differByEdit = (a: Experiment, b: Experiment): boolean => asEdited(a) !== asEdited(b)

/** Adds what playing has found out. That is no step, and it goes into every step, so Undo never takes it away. */
export function amend(change: Change): void {
  const { experiment, gesture, past, future } = getState()
  const amended = new Map<Experiment, Experiment>()
  function apply(old: Experiment): Experiment {
    if (!amended.has(old)) unamended.set(amended.set(old, change(old)).get(old)!, asEdited(old))
    return amended.get(old)!
  }
  const inStep = (step: Step) => ({ ...step, experiment: apply(step.experiment) })
  setState({
    experiment: apply(experiment),
    gesture: gesture && inStep(gesture),
    past: past.map(inStep),
    future: future.map(inStep)
  })
}

export function beginGesture(label: string): void {
  endGesture()
  setState({ gesture: { label, experiment: currentExperiment() }, series: undefined })
}

/** Applies a change to the experiment as it was at the press. Does nothing once the gesture is over. */
export function updateGesture(change: Change): void {
  const { gesture } = getState()
  if (gesture) setState({ experiment: change(gesture.experiment) })
}

export function endGesture(): void {
  const { gesture, experiment } = getState()
  if (gesture) setState({ gesture: undefined, ...(experiment !== gesture.experiment && remember(gesture)) })
}

export function cancelGesture(): void {
  const { gesture } = getState()
  if (gesture) setState({ gesture: undefined, experiment: gesture.experiment })
}

export const undo = (): void => travel('past', 'future')
export const redo = (): void => travel('future', 'past')

function travel(from: 'past' | 'future', to: 'past' | 'future'): void {
  endGesture()
  const state = getState()
  const step = state[from].at(-1)
  if (!step) return
  setState({
    experiment: step.experiment,
    series: undefined,
    [from]: state[from].slice(0, -1),
    [to]: [...state[to], { label: step.label, experiment: state.experiment }]
  })
}
