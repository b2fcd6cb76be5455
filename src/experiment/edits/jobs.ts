import type { Vector } from '../../physics/vector'
import type { Experiment } from '../experiment'
import type { Imported } from '../import/imported'
import { moveArena, resizeArena, setBoundary, setGravity } from './arena'
import { setRadii } from './balls'
import { setValue, type Typed } from './values'
import { centreOn } from './centre'
import { fillRegion } from './fillRegion'
import { withPart } from './geometry'
import { moveObjects } from './move'
import type { ObjectRef, Objects } from './objects'
import { alsoAdjusted, roomMade, type Outcome, type Progress } from './outcome'
import { duplicate, paste } from './paste'
import { reverseFromHere, startFromHere } from './present'
import { separate } from './room/separate'
import { setSituation } from './situation'
import { setTrack } from './track'

const CANNOT_SEPARATE = 'No way was found to separate them. Enlarge the arena, or delete some balls.'

/** Just what was typed of a vector, since an earlier edit may yet change the rest. */
interface Part {
  readonly axis: number
  readonly value: number
}

/** The edits that can take seconds in a crowd. They go by name, so that a worker can be asked for one. */
const JOBS = {
  setGravity: (before: Experiment, { axis, value }: Part) =>
    setGravity(before, withPart(before.physics.gravity, axis, value)),
  resizeArena,
  setBoundary,
  setTrack,
  setSituation,
  moveArena: (before: Experiment, { axis, value }: Part) =>
    moveArena(before, withPart(before.arena.origin, axis, value)),
  setRadii,
  centreOn,
  startFromHere,
  reverseFromHere,
  paste: (before: Experiment, { experiment, remarks }: Imported, progress?: Progress) =>
    alsoAdjusted(remarks, paste(before, experiment, progress)),
  duplicate,
  fillRegion,
  separate: (before: Experiment, _: undefined, progress?: Progress) =>
    roomMade(before, separate(before, progress), CANNOT_SEPARATE),
  setValue: (before: Experiment, typed: Typed) => ({ experiment: setValue(before, typed), adjustments: [] }),
  move(before: Experiment, { objects, held, to }: { objects: Objects; held: ObjectRef; to: Vector }) {
    const experiment = moveObjects(before, objects, held, to)
    return experiment ? { experiment, adjustments: [] } : { refusal: 'There is no room for them there.' }
  }
}

export type Job = keyof typeof JOBS
export type JobInput<Name extends Job> = Parameters<(typeof JOBS)[Name]>[1]

export const doJob = <Name extends Job>(
  job: Name,
  experiment: Experiment,
  input: JobInput<Name>,
  progress?: Progress
): Outcome => JOBS[job](experiment, input as never, progress)
