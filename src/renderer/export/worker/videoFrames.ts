import type { Experiment } from '../../../experiment/experiment'
import { Recording } from '../../../experiment/recording/recording'
import type { Frame } from '../../run/frames'
import type { Outlook } from '../../run/protocol'
import { Companions } from '../../run/worker/companions'
import { simulate, timed, type Job } from './job'

interface FramesRequest {
  readonly experiment: Experiment
  readonly outlook: Outlook
  readonly from: number
  /** The simulated time from one frame to the next. */
  readonly every: number
  readonly count: number
}

export function* videoFrames({ experiment, outlook, from, every, count }: FramesRequest): Job<Frame> {
  const recording = new Recording(simulate(experiment))
  const companions = new Companions(recording)
  companions.look(outlook)
  const until = from + count * every
  for (let index = 0; index < count; index++) {
    yield* timed(recording.seek(from + index * every), recording, until)
    const drawn = yield* timed(companions.catchUp(), recording, until)
    yield { share: recording.time / until, piece: { ...recording.present(), ...drawn } }
    if (recording.atStop) return
  }
}
