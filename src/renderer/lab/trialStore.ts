import { createStore } from 'zustand/vanilla'
import type { Setup } from '../../experiment/experiment'
import { isSameTrial } from '../../experiment/lab/differences'
import type { Played } from '../../experiment/lab/recordRun'
import type { KeptCollision, KeptRun } from '../../experiment/lab/records'
import { unseal } from '../../experiment/lab/sealed'

/** A set-up that has been played in this window. A run is repeatable, so each set-up has only one. */
export interface WindowTrial {
  readonly id: number
  /** The document's `opened` that it belongs to. */
  readonly opened: number
  readonly name: string
  readonly setup: Setup
  readonly collisions: readonly KeptCollision[]
  readonly collision?: number
  /** Whether its set-up was that of a kept run before it was played here. */
  readonly wasKept: boolean
  /** It has no row, but holds its place in case it is brought back. */
  readonly deleted?: boolean
  /** How far it has been played. This is changed in place, since it grows with every frame. */
  readonly reach: { played: Omit<Played, 'setup'> }
}

export const trialStore = createStore<{ readonly trials: readonly WindowTrial[] }>(() => ({ trials: [] }))

export const findTrial = (id: number | undefined) =>
  trialStore.getState().trials.find((trial) => trial.id === id)

/** Those of the experiments that this window had open before. */
export const earlierTrials = (trials: readonly WindowTrial[], opened: number): WindowTrial[] =>
  trials.filter((trial) => trial.opened !== opened && !trial.deleted)

export function changeTrials(change: (trials: readonly WindowTrial[]) => readonly WindowTrial[]): void {
  trialStore.setState(({ trials }) => ({ trials: change(trials) }))
}

export function updateTrial(id: number, change: Partial<WindowTrial>): void {
  changeTrials((trials) => trials.map((trial) => (trial.id === id ? { ...trial, ...change } : trial)))
}

/** Comparing two crowds is slow, and neither ever changes. */
const verdicts = new WeakMap<Setup, WeakMap<KeptRun['record'], boolean>>()

export function keptRunOf(setup: Setup, runs: readonly KeptRun[]): KeptRun | undefined {
  const known = verdicts.get(setup) ?? new WeakMap()
  verdicts.set(setup, known)
  return runs.find(({ record }) => {
    if (!known.has(record)) known.set(record, isSameTrial(setup, unseal(record).setup))
    return known.get(record)
  })
}

/** `Run 4`, after the highest such name so far. */
export function nextName(named: readonly { readonly name: string }[]): string {
  const numbers = named.map(({ name }) => Number(/^Run (\d{1,9})$/.exec(name)?.[1] ?? 0))
  return `Run ${Math.max(named.length, ...numbers) + 1}`
}
