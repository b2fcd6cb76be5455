import { shallow } from 'zustand/vanilla/shallow'
import { setupOf, type Experiment } from '../../experiment/experiment'
import { isSameTrial } from '../../experiment/lab/differences'
import type { Played } from '../../experiment/lab/recordRun'
import { runStore, type RunState } from '../run/runState'
import { documentStore } from '../state/document'
import { tabulate } from './tabulator'
import {
  changeTrials,
  findTrial,
  keptRunOf,
  nextName,
  trialStore,
  updateTrial,
  type WindowTrial
} from './trialStore'

/** Up to this many balls, a kept run has every line of each; among more, those of the first few plotted. */
const MOST_FOLLOWED = 6

/** Among more balls than this, playing a run again to keep it could take as long as watching it did. */
const CROWD = 30

/** The trial of the run on show, and what the experiment's balls were when that was found. */
let present: { readonly id: number; readonly balls: Experiment['balls'] } | undefined
let lastId = 0

/** Gives every set-up that is played a row in the lab sheet. It must hear of an edit after the run does. */
export function watchTrials(): void {
  runStore.subscribe((now, before) => {
    if (now.id !== before.id) {
      const trial = findTrial(present?.id)
      if (trial) extend(trial, before, true)
      present = undefined
    } else if (now.series !== before.series || (now.end > 0 && before.end === 0)) {
      const trial = presentTrial()
      if (trial) extend(trial, now, now.collisionCount !== before.collisionCount)
    }
    if (now.end > before.end) revive(findTrial(present?.id))
  })
  documentStore.subscribe(({ experiment: { runs } }, before) => {
    // A ball's new name leaves the run as it is, but not its row.
    if (present) presentTrial()
    if (runs.length <= before.experiment.runs.length) return
    for (const trial of trialStore.getState().trials)
      if (trial.deleted && keptRunOf(trial.setup, runs)) revive(trial)
  })
}

/** A deleted row comes back when its set-up is played further, or its kept run returns. */
function revive(trial: WindowTrial | undefined): void {
  if (trial?.deleted) updateTrial(trial.id, { deleted: false })
}

export const hasBeenPlayed = ({ end, collisionCount }: RunState = runStore.getState()): boolean =>
  end > 0 || collisionCount > 0

/** The trial of the run on show, up to this moment. */
export function trialSoFar(): WindowTrial | undefined {
  const trial = presentTrial()
  if (trial) extend(trial, runStore.getState(), true)
  return trial
}

function presentTrial(): WindowTrial | undefined {
  if (!hasBeenPlayed()) return
  const { experiment, opened } = documentStore.getState()
  const last = findTrial(present?.id)
  if (last && present?.balls === experiment.balls) return last

  const setup = setupOf(experiment)
  const trials = trialStore.getState().trials.filter((trial) => trial.opened === opened)
  const same = trials.find((trial) => isSameTrial(trial.setup, setup))
  const renamed = last && !keptRunOf(last.setup, experiment.runs) ? last : undefined
  const id = (same ?? renamed)?.id ?? ++lastId
  present = { id, balls: experiment.balls }
  if (same) {
    // Its first stop must not cut short what is played under another.
    if (same.setup.stop && !shallow(same.setup.stop, setup.stop))
      updateTrial(id, { setup: { ...setup, stop: undefined } })
  } else if (renamed) updateTrial(id, { setup })
  else {
    const others = trials.filter((trial) => !keptRunOf(trial.setup, experiment.runs))
    const kept = keptRunOf(setup, experiment.runs)
    const name = kept?.name ?? nextName([...others, ...experiment.runs])
    const reach = { played: { duration: 0, followed: [] } }
    changeTrials((all) => [
      ...all,
      { id, opened, name, setup, collisions: [], wasKept: kept !== undefined, reach }
    ])
  }
  const trial = findTrial(id)!
  extend(trial, runStore.getState(), true)
  return trial
}

function extend({ id, setup, reach }: WindowTrial, run: RunState, hasNewCollisions: boolean): void {
  if (run.end < reach.played.duration) return
  reach.played = playedSoFar(setup.balls.length, run)
  if (hasNewCollisions) void tabulate(id)
}

function playedSoFar(count: number, { end, series, collisionCount }: RunState): Omit<Played, 'setup'> {
  const plotted = [...(series?.balls.keys() ?? [])].slice(0, MOST_FOLLOWED)
  const followed = count <= MOST_FOLLOWED ? Array.from({ length: count }, (_, i) => i) : plotted
  const seenUntil = series?.totals.kinetic.times.at(-1)
  if (count <= CROWD || series?.reference !== 'lab' || !seenUntil) return { duration: end, followed }
  return { duration: seenUntil, followed, seen: { series, collisionCount } }
}
