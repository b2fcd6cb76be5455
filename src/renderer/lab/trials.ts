import { setupOf, type Experiment, type Setup } from '../../experiment/experiment'
import { withNames } from '../../experiment/lab/firstCollisions'
import type { LabRun } from '../../experiment/lab/records'
import {
  getsRowByPlaying,
  haveBallsMet,
  isKept,
  nextName,
  runOf,
  withNewRun,
  withProgress
} from '../../experiment/lab/runs'
import { sealShared } from '../../experiment/lab/sealed'
import { sameRun } from '../../experiment/setup/alike'
import type { Running, RunState } from '../run/runState'
import type { Readable } from '../state/store'
import { playedSoFar } from './played'
import { Tabulator } from './tabulator'

/** A run that is being played, or was a moment ago. */
interface Trial {
  readonly setup: Setup

  /** Whether its row lists all the collisions that it ever will. */
  isFull?: boolean
  /** Whether it was kept before its balls met. Its lines then follow it, as its row does. */
  wasKeptEarly?: boolean
  foundNoRoom?: boolean
}

/** In milliseconds: how long a save waits for the sheet, whose worker may be stuck. */
const PATIENCE = 3000

/** Gives every set-up that is played a row in the lab sheet, and keeps that up to date. */
export class Trials {
  private readonly tabulator = new Tabulator(this.running)
  private present: Trial | undefined
  /** Those whose rows are behind, and how far each has got. */
  private readonly waiting = new Map<Trial, RunState>()
  private writing: Promise<void> | undefined

  constructor(
    private readonly running: Running,
    private readonly record: Readable<RunState>
  ) {
    record.subscribe((now, before) => this.followRun(now, before))
    running.playback.subscribe((now, before) => before.playing && !now.playing && this.catchUp())
  }

  follow(now: Experiment, before: Experiment): void {
    if (!this.present || now.runs === before.runs) return
    if (!this.running.document.isEditedSince(before) || !sameRun(now, before)) return
    this.present.foundNoRoom = false
    this.catchUp()
  }

  /** Resolves once the sheet has all that has been played. */
  caughtUp(): Promise<unknown> {
    this.catchUp()
    return Promise.race([this.writing, new Promise((resolve) => setTimeout(resolve, PATIENCE))])
  }

  private followRun(now: RunState, before: RunState): void {
    if (now.id !== before.id) {
      this.catchUp(before)
      this.present = undefined
      return
    }
    const { document, playback } = this.running
    const { experiment } = document
    const hasCollided = now.collisionCount > before.collisionCount
    if ((now.end <= before.end && !hasCollided) || !getsRowByPlaying(experiment)) return
    const trial = (this.present ??= { setup: setupOf(experiment) })
    if (!trial.foundNoRoom && !runOf(experiment.runs, trial.setup)) this.addRow(trial)
    if (!playback.state.playing || (hasCollided && !trial.isFull)) this.catchUp()
  }

  private addRow(trial: Trial): void {
    const { setup } = trial
    const record = sealShared({ setup, duration: 0, collisionCount: 0, collisions: [], series: [] })
    const run = { name: nextName(this.running.document.experiment.runs), plotted: false, record }
    this.amend(trial, (runs) => (runOf(runs, setup) ? runs : withNewRun(runs, run)))
    // A row that was deleted comes back empty.
    this.catchUp()
  }

  private catchUp(run = this.record.state): void {
    if (!this.present) return
    this.waiting.set(this.present, run)
    this.writing ??= this.writeRows()
  }

  private async writeRows(): Promise<void> {
    try {
      for (const [trial, run] of this.waiting) {
        this.waiting.delete(trial)
        await this.writeRow(trial, run)
      }
    } finally {
      this.writing = undefined
    }
  }

  private async writeRow(trial: Trial, run: RunState): Promise<void> {
    const { setup } = trial
    const played = playedSoFar(setup, run)
    const table = await this.tabulator.tabulate({ ...played, duration: run.end })
    if (!table) return
    trial.isFull = table.isFull
    const collisions = table.briefs.map((brief) => withNames(setup, brief))
    // The window's count can be a frame behind its clock.
    const collisionCount = Math.max(run.collisionCount, collisions.at(-1)?.number ?? 0)
    const { swings, averages } = table
    const record = sealShared({
      setup,
      duration: run.end,
      collisionCount,
      collisions,
      ...(swings && { swings }),
      ...(averages && { averages }),
      series: []
    })
    this.amend(trial, (runs) => withProgress(runs, record))

    const row = runOf(this.running.document.experiment.runs, setup)
    if (!row || !isKept(row)) return
    trial.wasKeptEarly ||= haveBallsMet(record) && !haveBallsMet(row.record)
    const whole = trial.wasKeptEarly && (await this.tabulator.recordAgain(played))
    if (whole) this.amend(trial, (runs) => withProgress(runs, whole))
  }

  private amend(trial: Trial, change: (runs: readonly LabRun[]) => readonly LabRun[]): void {
    const { document, notices } = this.running
    if (document.amend(change) || trial.foundNoRoom) return
    trial.foundNoRoom = true
    notices.error(
      'The lab sheet has no room for this trial.',
      'Delete a run or a sweep, or go on in a new file.'
    )
  }
}
