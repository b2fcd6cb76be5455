import { setupOf, type Setup } from '../../experiment/experiment'
import { isSameTrial } from '../../experiment/setup/alike'
import type { Played } from '../../experiment/lab/recordRun'
import { haveBallsMet, isKept, nextName, runOf, withRecord } from '../../experiment/lab/runs'
import { unseal } from '../../experiment/lab/sealed'
import { describeLimits } from '../../experiment/lab/tables'
import type { Running, RunState } from '../run/runState'
import type { Readable } from '../state/store'
import { LabJob } from './labJob'
import { playedSoFar } from './played'
import { record } from './tabulator'

const NOT_KEPT = 'The run could not be kept.'

/** Adds runs' lines to their rows. */
export class Keeping extends LabJob {
  constructor(
    private readonly running: Running,
    private readonly record: Readable<RunState>
  ) {
    super(running, NOT_KEPT)
  }

  keepPresent(): Promise<void> | void {
    const { end, collisionCount } = this.record.state
    if (end > 0 || collisionCount > 0) return this.keep(setupOf(this.running.document.experiment))
    this.running.notices.say('There is nothing to keep yet. Play first.')
  }

  /** Whether keeping a set-up's run would add anything to the file. */
  hasMoreToKeep(setup: Setup): boolean {
    const row = runOf(this.running.document.experiment.runs, setup)
    return !row || !isKept(row) || unseal(row.record).duration < this.furthestPlay(setup).duration
  }

  /** A row that has its lines, and has been played further, is brought up to date. */
  async keep(setup: Setup): Promise<void> {
    const { document, notices, concealment } = this.running
    if (!this.hasMoreToKeep(setup))
      return notices.say(`This run is kept already, as “${runOf(document.experiment.runs, setup)!.name}”.`)
    const played = this.furthestPlay(setup)
    const taken = await this.run(1, ([lab], report) => record(lab, played, report))
    if (!taken) return
    const { runs } = document.experiment
    const row = runOf(runs, setup)
    // Its balls may have met while it was being kept. Only the run on show catches up by itself.
    const isOutdated = row && !haveBallsMet(taken) && unseal(row.record).duration > played.duration
    if (isOutdated && !isSameTrial(setup, document.experiment)) return this.keep(setup)
    const run = row
      ? { ...withRecord(row, taken), plotted: row.plotted || !isKept(row) }
      : { name: nextName(runs), plotted: true, record: taken }
    const all = row ? runs.with(runs.indexOf(row), run) : [...runs, run]
    const refusal = document.commit('keep run', (experiment) => ({ ...experiment, runs: all }))
    if (refusal) return notices.error(NOT_KEPT, `${refusal} Delete another, or go on in a new file.`)
    notices.say(`Kept as “${run.name}”. ${concealment.veil(describeLimits(unseal(taken)))}`.trim())
  }

  /** The run on show; or else its row's, if that is of another set-up or was played further. */
  private furthestPlay(setup: Setup): Played {
    const [{ experiment }, shown] = [this.running.document, this.record.state]
    const row = runOf(experiment.runs, setup)
    const past = row && unseal(row.record)
    return past && (past.duration > shown.end || !isSameTrial(setup, experiment))
      ? playedSoFar(past.setup, {
          end: past.duration,
          collisionCount: past.collisionCount,
          series: undefined
        })
      : playedSoFar(setupOf(experiment), shown)
  }
}
