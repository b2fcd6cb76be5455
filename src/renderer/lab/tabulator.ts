import { proxy } from 'comlink'
import type { Setup } from '../../experiment/experiment'
import type { Played } from '../../experiment/lab/recordRun'
import { knownToHold } from '../../experiment/lab/sealed'
import type { Editing } from '../state/editing/edits'
import { ResidentWorker } from '../workers/residentWorker'
import type { Lab } from './labJob'
import type { LabWorker } from './labWorker'

/** A set-up that itself kills the worker would otherwise start a new one at every collision. */
const MOST_FAILURES = 2

const STOPPED = 'The lab sheet’s calculation stopped.'

/** Runs trials beside the window, in a worker that takes one call at a time. */
export class Tabulator {
  private readonly worker = new ResidentWorker<LabWorker>(
    'labWorker',
    ({ message }) => {
      this.loaded = undefined
      this.editing.notices.error(STOPPED, `${message}\nNo row is lost, and it carries on.`)
    },
    this.editing.signal
  )
  /** The set-up that the worker is running. */
  private loaded: Setup | undefined
  private readonly failures = new WeakMap<Setup, number>()

  constructor(private readonly editing: Editing) {}

  /** A run's first collisions. */
  tabulate({ setup, duration }: Played) {
    return this.ask(setup, (lab) => {
      const fresh = setup === this.loaded ? undefined : setup
      this.loaded = setup
      return lab.tabulate(fresh, duration)
    })
  }

  /** As Keep run does, but unseen. */
  recordAgain(played: Played) {
    return this.ask(played.setup, (lab) => record(lab, played))
  }

  private async ask<Answer>(setup: Setup, job: (lab: Lab) => Promise<Answer>): Promise<Answer | undefined> {
    const { notices, signal } = this.editing
    for (let failed = this.failures.get(setup) ?? 0; failed < MOST_FAILURES;) {
      const answer = await this.worker.call(job)
      if (answer || signal.aborted) return answer
      this.failures.set(setup, ++failed)
      if (failed === MOST_FAILURES)
        notices.error(STOPPED, 'It stopped twice on one trial, so that row may lack its collisions.')
    }
  }
}

export async function record(lab: Lab, played: Played, report?: (share: number) => void) {
  const { sealed, shown } = await lab.record(played, report && proxy(report))
  return knownToHold(sealed, { ...shown, setup: played.setup })
}
