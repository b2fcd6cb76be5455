import { createStore } from 'zustand/vanilla'
import { ExperimentError } from '../../experiment/fault'
import type { Sealed, Sweep } from '../../experiment/lab/records'
import { planSweep, runSweep, type SweepRequest } from '../../experiment/sweep/plan'
import { tryEdit } from '../state/editing/checkedEdits'
import { currentExperiment, documentStore, edit } from '../state/document'
import { showError } from '../state/notices'
import { LabJob } from './labJob'

const FAILURE = 'The sweep could not be run.'

export const sweeping = new LabJob(FAILURE)

interface RunsView {
  readonly view: 'sheet' | 'sweeps'
  /** The index of the sweep on show. Past the end, it is the last. */
  readonly shown: number
  /** What has been chosen in the form. The rest follows the scene. */
  readonly form: Partial<SweepRequest>
}

const UNCHOSEN: RunsView = { view: 'sheet', shown: Infinity, form: {} }

export const runsViewStore = createStore<RunsView>(() => UNCHOSEN)

documentStore.subscribe((now, before) => now.opened !== before.opened && runsViewStore.setState(UNCHOSEN))

/** Each worker holds a scene of its own, so a crowd gets fewer. */
const MOST_BALLS_AT_ONCE = 1_000_000

/** Sweeps the set-up as it stands, and adds the result to the file. */
export async function sweep(request: SweepRequest): Promise<void> {
  let plan
  try {
    plan = planSweep(currentExperiment(), request)
  } catch (error) {
    if (error instanceof ExperimentError) return showError(FAILURE, error.message)
    throw error
  }
  const { values, setup } = plan
  const count = Math.min(
    navigator.hardwareConcurrency,
    values.length,
    Math.ceil(MOST_BALLS_AT_ONCE / setup.balls.length)
  )
  const sealed = await sweeping.run(count, async (labs, report) => {
    await Promise.all(labs.map((lab) => lab.prepare(plan)))
    const readers = labs.map((lab) => (value: number) => lab.read(value))
    return labs[0].seal(await runSweep(plan, readers, (done) => report(done / values.length)))
  })
  if (!sealed) return
  const refusal = tryEdit('sweep', (experiment) => ({
    ...experiment,
    sweeps: [...experiment.sweeps, sealed]
  }))
  if (refusal) showError('The sweep could not be kept.', `${refusal} Delete another, or go on in a new file.`)
  else runsViewStore.setState({ shown: Infinity })
}

export function deleteSweep(sealed: Sealed<Sweep>): void {
  edit('delete sweep', (experiment) => ({
    ...experiment,
    sweeps: experiment.sweeps.filter((other) => other !== sealed)
  }))
}
