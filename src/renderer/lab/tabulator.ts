import { wrap } from 'comlink'
import { withNames } from '../../experiment/lab/collisionTable'
import type { Setup } from '../../experiment/experiment'
import { toScene } from '../../experiment/toScene'
import { showError } from '../state/notices'
import type { LabWorker } from './labWorker'
import { findTrial, updateTrial } from './trialStore'
import { startWorker, type Helper } from './labJob'

let helper: Helper | undefined
/** The set-up that the worker is running. */
let loaded: Setup | undefined
const waiting = new Set<number>()
const full = new WeakSet<Setup>()
let busy = false

/** Brings a trial's collisions up to where it has been played, in a worker that runs it beside the window. */
export async function tabulate(id: number): Promise<void> {
  waiting.add(id)
  if (busy) return
  busy = true
  for (const next of waiting) {
    waiting.delete(next)
    await catchUp(next).catch((error: Error) =>
      showError('The lab sheet could not be filled in.', error.message)
    )
  }
  busy = false
}

async function catchUp(id: number): Promise<void> {
  const trial = findTrial(id)
  if (!trial || full.has(trial.setup)) return
  const { setup, reach } = trial
  const isNew = setup !== loaded
  loaded = setup
  // Stays so if the worker fails, or it would fail again with every frame.
  full.add(setup)
  helper ??= wrap<LabWorker>(startWorker())
  const { briefs, isFull } = await helper.tabulate(isNew ? toScene(setup) : undefined, reach.played.duration)
  if (!isFull) full.delete(setup)
  if (briefs.length === 0) return
  const collisions = briefs.map((brief) => withNames(setup, brief))
  updateTrial(id, { collisions: isNew ? collisions : [...trial.collisions, ...collisions] })
}
