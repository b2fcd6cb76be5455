import type { Experiment } from '../experiment'
import { resizeArena, setBoundary, setGravity } from './arena'
import { fillRegion } from './fillRegion'
import { changeBalls, setRadii } from './many'
import { moveOrSayWhy } from './move'
import type { Outcome, Progress } from './outcome'
import { paste } from './paste'
import { reverseFromHere, startFromHere } from './present'
import { separateOrSayWhy } from './room/separate'
import { setTrack } from './track'
import { moveArena } from './typedPlace'

/** The edits that can take seconds in a crowd. They go by name, so that a worker can be asked for one. */
const JOBS = {
  separate: (experiment: Experiment, _: undefined, progress?: Progress) =>
    separateOrSayWhy(experiment, progress),
  setGravity,
  resizeArena,
  setBoundary,
  setTrack,
  moveArena,
  changeBalls,
  setRadii: (experiment: Experiment, { indices, radius }: { indices: readonly number[]; radius: number }) =>
    setRadii(experiment, indices, radius),
  startFromHere,
  reverseFromHere,
  move: moveOrSayWhy,
  paste,
  fillRegion
}

export type Job = keyof typeof JOBS
export type JobInput<Name extends Job> = Parameters<(typeof JOBS)[Name]>[1]

export const doJob = <Name extends Job>(
  job: Name,
  experiment: Experiment,
  input: JobInput<Name>,
  progress?: Progress
): Outcome => JOBS[job](experiment, input as never, progress)
