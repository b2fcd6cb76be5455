import { proxy } from 'comlink'
import type { Setup } from '../../experiment/experiment'
import type { Played } from '../../experiment/lab/recordRun'
import { knownToHold } from '../../experiment/lab/sealed'
import { toScene } from '../../experiment/toScene'
import { showError } from '../state/notices'
import { ResidentWorker } from '../workers/residentWorker'
import { startLabWorker, type Lab } from './labJob'
import type { LabWorker } from './labWorker'

/** A set-up that itself kills the worker would otherwise start a new one at every collision. */
const MOST_FAILURES = 2

const STOPPED = 'The lab sheet’s calculation stopped.'

const worker = new ResidentWorker<LabWorker>(startLabWorker, ({ message }) => {
  loaded = undefined
  showError(STOPPED, `${message}\nNo row is lost, and it carries on.`)
})

/** The set-up that the worker is running. */
let loaded: Setup | undefined
const failures = new WeakMap<Setup, number>()

/** A run's first collisions, from a worker that runs it beside the window. It takes one call at a time. */
export const tabulate = ({ setup, duration }: Played) =>
  ask(setup, (lab) => {
    const scene = setup === loaded ? undefined : toScene(setup)
    loaded = setup
    return lab.tabulate(scene, duration)
  })

/** As Keep run does, but unseen. */
export const recordAgain = (played: Played) => ask(played.setup, (lab) => record(lab, played))

export async function record(lab: Lab, played: Played, report?: (share: number) => void) {
  const { sealed, shown } = await lab.record(played, report && proxy(report))
  return knownToHold(sealed, { ...shown, setup: played.setup })
}

async function ask<Answer>(setup: Setup, job: (lab: Lab) => Promise<Answer>): Promise<Answer | undefined> {
  for (let failed = failures.get(setup) ?? 0; failed < MOST_FAILURES;) {
    const answer = await worker.call(job)
    if (answer) return answer
    failures.set(setup, ++failed)
    if (failed === MOST_FAILURES)
      showError(STOPPED, 'It stopped twice on one trial, so that row may lack its collisions.')
  }
}
