import type { Task } from '../../../experiment/recording/cursor'
import type { Recording } from '../../../experiment/recording/recording'
import { framesAt, SolverFrames } from '../../../experiment/recording/solverFrames'
import type { Collision } from '../../../physics/collision'

/** Steps through the stepped solver's frames. One with contacts takes two steps: the overlap, then its cure. */
export class Stepper {
  /** While the playhead is shown as it was before its frame's contacts, those contacts. */
  overlapping: readonly Collision[] | undefined
  private readonly frames: SolverFrames

  constructor(
    private readonly recording: Recording,
    private readonly timeStep: number
  ) {
    this.frames = new SolverFrames(recording.replay(), timeStep)
  }

  contacts(): Task<readonly Collision[]> {
    return this.frames.contactsAt(this.recording.time)
  }

  *forward(): Task {
    const { recording, timeStep, overlapping } = this
    if (overlapping) {
      this.overlapping = undefined
      recording.collision = overlapping[0]
      return
    }
    const frame = framesAt(recording.time, timeStep) + 1
    yield* recording.seek(frame * timeStep)
    // The stop may come first.
    if (framesAt(recording.time, timeStep) === frame) yield* this.showOverlap()
  }

  *back(): Task {
    const { recording, timeStep } = this
    const frame = framesAt(recording.time, timeStep)
    const between = recording.time / timeStep - frame > 1e-6
    if (!between && !this.overlapping && (yield* this.showOverlap())) return
    this.overlapping = undefined
    const earlier = between ? frame : frame - 1
    if (earlier <= 0) return recording.rewind()
    yield* recording.seek(earlier * timeStep)
    recording.collision = (yield* this.contacts())[0]
  }

  private *showOverlap(): Task<boolean> {
    const contacts = yield* this.contacts()
    if (contacts.length === 0) return false
    this.overlapping = contacts
    this.recording.collision = undefined
    return true
  }
}
