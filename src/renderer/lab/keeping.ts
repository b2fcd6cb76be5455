import { setupOf, type Setup } from '../../experiment/experiment'
import { isSameTrial } from '../../experiment/lab/differences'
import type { Played } from '../../experiment/lab/recordRun'
import { haveBallsMet, isKept, nextName, runOf, withRecord } from '../../experiment/lab/runs'
import { unseal } from '../../experiment/lab/sealed'
import { describeLimits } from '../../experiment/lab/tables'
import { isConcealed } from '../run/concealment'
import { runStore } from '../run/runState'
import { currentExperiment } from '../state/document'
import { tryEdit } from '../state/editing/checkedEdits'
import { showError, showNotice } from '../state/notices'
import { LabJob } from './labJob'
import { playedSoFar } from './played'
import { record } from './tabulator'

const NOT_KEPT = 'The run could not be kept.'

export const keeping = new LabJob(NOT_KEPT)

/** The run on show; or else its row's, if that is of another set-up or was played further. */
function furthestPlay(setup: Setup): Played {
  const [experiment, shown] = [currentExperiment(), runStore.getState()]
  const row = runOf(experiment.runs, setup)
  const past = row && unseal(row.record)
  return past && (past.duration > shown.end || !isSameTrial(setup, experiment))
    ? playedSoFar(past.setup, { end: past.duration, collisionCount: past.collisionCount, series: undefined })
    : playedSoFar(setupOf(experiment), shown)
}

/** Whether keeping a set-up's run would add anything to the file. */
export function hasMoreToKeep(setup: Setup): boolean {
  const row = runOf(currentExperiment().runs, setup)
  return !row || !isKept(row) || unseal(row.record).duration < furthestPlay(setup).duration
}

/** Adds a run's lines to its row. One that has them, and has been played further, is brought up to date. */
export async function keep(setup: Setup): Promise<void> {
  if (!hasMoreToKeep(setup))
    return showNotice(`This run is kept already, as “${runOf(currentExperiment().runs, setup)!.name}”.`)
  const played = furthestPlay(setup)
  const taken = await keeping.run(1, ([lab], report) => record(lab, played, report))
  if (!taken) return

  const { runs } = currentExperiment()
  const row = runOf(runs, setup)
  // Its balls may have met while it was being kept. Only the run on show catches up by itself.
  const isOutdated = row && !haveBallsMet(taken) && unseal(row.record).duration > played.duration
  if (isOutdated && !isSameTrial(setup, currentExperiment())) return keep(setup)
  const run = row
    ? { ...withRecord(row, taken), plotted: row.plotted || !isKept(row) }
    : { name: nextName(runs), plotted: true, record: taken }
  const all = row ? runs.with(runs.indexOf(row), run) : [...runs, run]
  const refusal = tryEdit('keep run', (experiment) => ({ ...experiment, runs: all }))
  if (refusal) return showError(NOT_KEPT, `${refusal} Delete another, or go on in a new file.`)
  showNotice(`Kept as “${run.name}”. ${isConcealed() ? '' : describeLimits(unseal(taken))}`.trim())
}
