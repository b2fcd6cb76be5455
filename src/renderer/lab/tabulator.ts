import type { Setup } from '../../experiment/experiment'
import { withNames } from '../../experiment/lab/firstCollisions'
import { toScene } from '../../experiment/toScene'
import { showError } from '../state/notices'
import { ResidentWorker } from '../workers/residentWorker'
import { startLabWorker } from './labJob'
import type { LabWorker } from './labWorker'
import { findTrial, updateTrial } from './trialStore'

/** A set-up that itself kills the worker would otherwise start a new one at every collision. */
const MOST_FAILURES = 2

const STOPPED = 'The lab sheet’s calculation stopped.'

const worker = new ResidentWorker<LabWorker>(startLabWorker, ({ message }) => {
  loaded = undefined
  showError(STOPPED, `${message}\nNo row is lost, and it carries on.`)
})

/** The set-up that the worker is running. */
let loaded: Setup | undefined
const waiting = new Set<number>()
const full = new WeakSet<Setup>()
const failures = new WeakMap<Setup, number>()
let busy = false

/** Brings a trial's collisions up to where it has been played, in a worker that runs it beside the window. */
export async function tabulate(id: number): Promise<void> {
  waiting.add(id)
  if (busy) return
  busy = true
  for (const next of waiting) {
    waiting.delete(next)
    await catchUp(next)
  }
  busy = false
}

async function catchUp(id: number): Promise<void> {
  const trial = findTrial(id)
  if (!trial) return
  const { setup, reach } = trial
  const failed = failures.get(setup) ?? 0
  if (full.has(setup) || failed === MOST_FAILURES) return
  const isNew = setup !== loaded
  loaded = setup
  const table = await worker.call((lab) =>
    lab.tabulate(isNew ? toScene(setup) : undefined, reach.played.duration)
  )
  if (!table) {
    failures.set(setup, failed + 1)
    if (failed + 1 < MOST_FAILURES) waiting.add(id)
    else showError(STOPPED, `It stopped twice on “${trial.name}”, so that row may lack its collisions.`)
    return
  }
  if (table.isFull) full.add(setup)
  if (table.briefs.length === 0) return
  const collisions = table.briefs.map((brief) => withNames(setup, brief))
  updateTrial(id, { collisions: isNew ? collisions : [...trial.collisions, ...collisions] })
}
