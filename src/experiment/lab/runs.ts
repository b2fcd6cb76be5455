// The lab sheet's rows are the document's runs. A run is repeatable, so each set-up has only one.
import type { Experiment, Setup } from '../experiment'
import { MAX_KEPT_BYTES, MAX_RUNS } from '../limits'
import { isSameTrial } from '../setup/alike'
import { countPlaced } from '../setup/kinds'
import { isBetweenBalls, type LabRun, type RunRecord, type Sealed } from './records'
import { hasSeries, unseal } from './sealed'

type Runs = readonly LabRun[]

/** Each row holds its whole set-up, so in a larger scene every press of Play would swell the file. */
const MOST_OBJECTS = 1000

export const getsRowByPlaying = (setup: Setup): boolean => countPlaced(setup) <= MOST_OBJECTS

/** Keeping a run adds its lines against time. */
export const isKept = ({ record }: LabRun): boolean => hasSeries(record)

export const isRunOf = ({ record }: LabRun, setup: Setup): boolean => isSameTrial(unseal(record).setup, setup)

export const runOf = (runs: Runs, setup: Setup): LabRun | undefined => runs.find((run) => isRunOf(run, setup))

export const haveBallsMet = (record: Sealed<RunRecord>): boolean =>
  unseal(record).collisions.some(isBetweenBalls)

/** `Run 4`, after the highest such name so far. */
export function nextName(runs: Runs): string {
  const numbers = runs.map(({ name }) => Number(/^Run (\d{1,9})$/.exec(name)?.[1] ?? 0))
  return `Run ${Math.max(runs.length, ...numbers) + 1}`
}

/** At the end, and under another name if its own is taken. */
export function withNewRun(runs: Runs, run: LabRun): Runs {
  const isTaken = runs.some(({ name }) => name === run.name)
  return [...runs, isTaken ? { ...run, name: nextName(runs) } : run]
}

/** It goes on reading the collision that was chosen, if the new record has that. */
export function withRecord({ collision, ...run }: LabRun, record: Sealed<RunRecord>): LabRun {
  const isListed = unseal(record).collisions.some(({ number }) => number === collision)
  return { ...run, ...(isListed && { collision }), record }
}

/** A record takes the place of a shorter one of the same set-up, if both have lines or neither has. */
export function withProgress(runs: Runs, record: Sealed<RunRecord>): Runs {
  const { setup, duration, collisions } = unseal(record)
  const run = runOf(runs, setup)
  if (!run || isKept(run) !== hasSeries(record)) return runs
  const old = unseal(run.record)
  const gained = collisions.length - old.collisions.length
  const isFurther = gained > 0 || (gained === 0 && duration > old.duration)
  return isFurther ? runs.with(runs.indexOf(run), withRecord(run, record)) : runs
}

export const keptBytes = ({ runs, sweeps }: Pick<Experiment, 'runs' | 'sweeps'>): number =>
  [...runs.map(({ record }) => record), ...sweeps].reduce((sum, { bytes }) => sum + bytes, 0)

export const fitsInFile = (experiment: Experiment): boolean =>
  experiment.runs.length <= MAX_RUNS && keptBytes(experiment) <= MAX_KEPT_BYTES

/**
 * Whether playing has put anything on the sheet, since its runs were `saved`, that would be missed. A row of
 * the present set-up would not, if it stands alone or the user has done nothing else: Play gives it again.
 */
export function hasGainedRows(experiment: Experiment, saved: Runs, wasOnlyPlayed: boolean): boolean {
  const { runs } = experiment
  return runs.some((run, index) => {
    const old = saved.at(index)?.record
    if (!old) return !((runs.length === 1 || wasOnlyPlayed) && isRunOf(run, experiment))
    return run.record !== old && (isKept(run) || haveBallsMet(run.record) !== haveBallsMet(old))
  })
}
