import { isBetweenBalls, type KeptCollision, type KeptRun } from '../../experiment/lab/records'
import { sheetOf, trialOf, type Sheet, type Trial } from '../../experiment/lab/sheet'
import { documentStore } from '../state/document'
import { keptRunOf, trialStore, type WindowTrial } from './trialStore'

/** A row of the lab sheet: a kept run, a trial of this window, or both. */
export interface Entry extends Trial {
  readonly key: string
  readonly kept?: KeptRun
  readonly trial?: WindowTrial
  /** The collisions that it can be set to read. */
  readonly choices: readonly KeptCollision[]
}

/** Runs from the file come first. A trial stays in its place when it is kept. */
export function entriesOf(runs: readonly KeptRun[], trials: readonly WindowTrial[], opened: number): Entry[] {
  const own = trials.filter((trial) => trial.opened === opened)
  const played = own.map((trial) => ({ trial, kept: keptRunOf(trial.setup, runs) }))
  const isFromFile = (kept: KeptRun) => !played.some((entry) => entry.kept === kept && !entry.trial.wasKept)
  return [
    ...runs
      .filter(isFromFile)
      .map((kept) => keptEntry(kept, played.find((entry) => entry.kept === kept)?.trial)),
    ...played.flatMap(({ trial, kept }) => {
      if (!kept)
        return trial.deleted ? [] : { ...trial, key: `trial ${trial.id}`, trial, choices: trial.collisions }
      return trial.wasKept ? [] : keptEntry(kept, trial)
    })
  ]
}

function keptEntry(kept: KeptRun, trial: WindowTrial | undefined): Entry {
  const recorded = trialOf(kept)
  // It may have been kept before its balls met, and played on.
  const isEarly = trial && !recorded.collisions.some(isBetweenBalls) && trial.collisions.some(isBetweenBalls)
  const key = trial && !trial.wasKept ? `trial ${trial.id}` : `kept ${kept.name}`
  return {
    ...recorded,
    ...(isEarly && { collisions: trial.collisions }),
    key,
    kept,
    trial,
    choices: recorded.collisions
  }
}

export function currentEntries(): Entry[] {
  const { experiment, opened } = documentStore.getState()
  return entriesOf(experiment.runs, trialStore.getState().trials, opened)
}

/** The lab sheet as the Runs tab shows it, with the trials that have not been kept. */
export const currentSheet = (): Sheet => sheetOf(currentEntries(), documentStore.getState().experiment.sheet)
