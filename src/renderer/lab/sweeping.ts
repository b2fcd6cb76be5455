import { ExperimentError, orFault } from '../../experiment/fault'
import type { Sealed, Sweep } from '../../experiment/lab/records'
import { planSweep, runSweep, type SweepRequest } from '../../experiment/sweep/plan'
import type { Editing } from '../state/editing/edits'
import { Store } from '../state/store'
import { LabJob } from './labJob'

const FAILURE = 'The sweep could not be run.'

interface RunsView {
  readonly view: 'sheet' | 'sweeps' | 'solve'
  /** The index of the sweep on show. Past the end, it is the last. */
  readonly shown: number
  /** What has been chosen in the form. The rest follows the scene. */
  readonly form: Partial<SweepRequest>
}

/** Each worker holds a scene of its own, so a crowd gets fewer. */
const MOST_BALLS_AT_ONCE = 1_000_000

export class Sweeping extends LabJob {
  readonly view = new Store<RunsView>({ view: 'sheet', shown: Infinity, form: {} })

  constructor(editing: Editing) {
    super(editing, FAILURE)
  }

  /** Sweeps the set-up as it stands, and adds the result to the file. */
  async sweep(request: SweepRequest): Promise<void> {
    const { document, notices } = this.editing
    const plan = orFault(() => planSweep(document.experiment, request))
    if (plan instanceof ExperimentError) return notices.error(FAILURE, plan.message)
    const { values, setup } = plan
    const count = Math.min(
      navigator.hardwareConcurrency,
      values.length,
      Math.ceil(MOST_BALLS_AT_ONCE / setup.balls.length)
    )
    const sealed = await this.run(count, async (labs, report) => {
      await Promise.all(labs.map((lab) => lab.prepare(plan)))
      const readers = labs.map((lab) => (value: number) => lab.read(value))
      return labs[0].seal(await runSweep(plan, readers, (done) => report(done / values.length)))
    })
    if (!sealed) return
    const refusal = document.commit('sweep', (experiment) => ({
      ...experiment,
      sweeps: [...experiment.sweeps, sealed]
    }))
    if (refusal)
      notices.error('The sweep could not be kept.', `${refusal} Delete another, or go on in a new file.`)
    else this.view.set({ shown: Infinity })
  }

  delete(sealed: Sealed<Sweep>): void {
    this.editing.document.edit('delete sweep', (e) => ({
      ...e,
      sweeps: e.sweeps.filter((other) => other !== sealed)
    }))
  }
}
