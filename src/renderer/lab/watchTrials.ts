import { setupOf, type Experiment, type Setup } from '../../experiment/experiment'
import { isSameTrial } from '../../experiment/lab/differences'
import { withNames } from '../../experiment/lab/firstCollisions'
import type { LabRun } from '../../experiment/lab/records'
import {
  fitsInFile,
  getsRowByPlaying,
  haveBallsMet,
  isKept,
  nextName,
  runOf,
  withBallsRenamed,
  withNewRun,
  withProgress
} from '../../experiment/lab/runs'
import { sealShared } from '../../experiment/lab/sealed'
import { sameRun } from '../../experiment/recording/sameRun'
import { playbackStore, runStore, type RunState } from '../run/runState'
import { amend, currentExperiment, differByEdit, documentStore } from '../state/document'
import { showError } from '../state/notices'
import { playedSoFar } from './played'
import { recordAgain, tabulate } from './tabulator'

/** A run that is being played, or was a moment ago. */
interface Trial {
  readonly setup: Setup
  /** The document's `opened` that it belongs to. */
  readonly opened: number
  /** Whether its row lists all the collisions that it ever will. */
  isFull?: boolean
  /** Whether it was kept before its balls met. Its lines then follow it, as its row does. */
  wasKeptEarly?: boolean
  foundNoRoom?: boolean
}

/** In milliseconds: how long a save waits for the sheet, whose worker may be stuck. */
const PATIENCE = 3000

let present: Trial | undefined
/** Those whose rows are behind, and how far each has got. */
const waiting = new Map<Trial, RunState>()
let writing: Promise<void> | undefined

/** Gives every set-up that is played a row in the lab sheet, and keeps that up to date. */
export function watchTrials(): void {
  runStore.subscribe((now, before) => {
    if (now.id !== before.id) {
      catchUp(before)
      present = undefined
      return
    }
    const hasCollided = now.collisionCount > before.collisionCount
    if (now.end <= before.end && !hasCollided) return
    const { experiment, opened } = documentStore.getState()
    if (!getsRowByPlaying(experiment)) return
    present ??= { setup: setupOf(experiment), opened }
    if (!present.foundNoRoom && !runOf(experiment.runs, present.setup)) addRow(present)
    if (!playbackStore.getState().playing || (hasCollided && !present.isFull)) catchUp()
  })
  playbackStore.subscribe((now, before) => before.playing && !now.playing && catchUp())
  documentStore.subscribe(({ experiment, opened }, before) => {
    if (present?.opened !== opened || !differByEdit(experiment, before.experiment)) return
    if (!sameRun(experiment, before.experiment)) return
    // A ball's new name leaves the run as it is, but not its row.
    const old = present.setup
    if (!isSameTrial(old, experiment)) {
      const trial = (present = { setup: setupOf(experiment), opened })
      // Not before every listener has heard of the edit.
      queueMicrotask(() => amendRuns(trial, (runs) => withBallsRenamed(runs, old, trial.setup)))
    } else if (experiment.runs === before.experiment.runs) return
    present.foundNoRoom = false
    catchUp()
  })
}

/** Resolves once the sheet has all that has been played. */
export function sheetCaughtUp(): Promise<unknown> {
  catchUp()
  return Promise.race([writing, new Promise((resolve) => setTimeout(resolve, PATIENCE))])
}

function addRow(trial: Trial): void {
  const { setup } = trial
  const record = sealShared({ setup, duration: 0, collisionCount: 0, collisions: [], series: [] })
  const run = { name: nextName(currentExperiment().runs), plotted: false, record }
  amendRuns(trial, (runs) => (runOf(runs, setup) ? runs : withNewRun(runs, run)))
  // A row that was deleted comes back empty.
  catchUp()
}

function catchUp(run = runStore.getState()): void {
  if (!present) return
  waiting.set(present, run)
  writing ??= writeRows()
}

async function writeRows(): Promise<void> {
  try {
    for (const [trial, run] of waiting) {
      waiting.delete(trial)
      await writeRow(trial, run)
    }
  } finally {
    writing = undefined
  }
}

async function writeRow(trial: Trial, run: RunState): Promise<void> {
  const { setup } = trial
  const played = playedSoFar(setup, run)
  const table = await tabulate({ ...played, duration: run.end })
  if (!table) return
  trial.isFull = table.isFull
  const collisions = table.briefs.map((brief) => withNames(setup, brief))
  // The window's count can be a frame behind its clock.
  const collisionCount = Math.max(run.collisionCount, collisions.at(-1)?.number ?? 0)
  const record = sealShared({ setup, duration: run.end, collisionCount, collisions, series: [] })
  amendRuns(trial, (runs) => withProgress(runs, record))

  const row = runOf(currentExperiment().runs, setup)
  if (!row || !isKept(row)) return
  trial.wasKeptEarly ||= haveBallsMet(record) && !haveBallsMet(row.record)
  const whole = trial.wasKeptEarly && (await recordAgain(played))
  if (whole) amendRuns(trial, (runs) => withProgress(runs, whole))
}

function amendRuns(trial: Trial, change: (runs: readonly LabRun[]) => readonly LabRun[]): void {
  if (documentStore.getState().opened !== trial.opened) return
  // Most of the steps for Undo have one list of runs between them.
  const changed = new Map<readonly LabRun[], readonly LabRun[]>()
  function withChange(experiment: Experiment): Experiment {
    const runs = changed.get(experiment.runs) ?? change(experiment.runs)
    changed.set(experiment.runs, runs)
    return runs === experiment.runs ? experiment : { ...experiment, runs }
  }
  const amended = withChange(currentExperiment())
  if (!fitsInFile(amended)) return sayThatSheetIsFull(trial)
  amend((experiment) => [withChange(experiment)].find(fitsInFile) ?? experiment)
}

function sayThatSheetIsFull(trial: Trial): void {
  if (!trial.foundNoRoom)
    showError('The lab sheet has no room for this trial.', 'Delete a run or a sweep, or go on in a new file.')
  trial.foundNoRoom = true
}
