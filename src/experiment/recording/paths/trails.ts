import type { Reference } from '../../../physics/measure/reference'
import type { Task } from '../cursor'
import { ballPaths, Tracer, type BallPath, type Path, type Traced } from './path'
import { FEW_BALLS, Recorder } from '../recorder'
import type { Recording } from '../recording'
import type { Replay } from '../replay'

/** A trail's length in seconds of playback at the suited speed, and its regular samples. */
const AMONG_FEW = { seconds: 5, samples: 300 }
const IN_A_CROWD = { seconds: 2, samples: 40 }

/** The recent paths of some balls. They are replayed, so they are the same however the playhead got there. */
export class Trails {
  private readonly replay: Replay
  private readonly span: number
  private readonly interval: number
  private traced: { readonly tracer: Tracer; readonly recorder: Recorder } | undefined

  constructor(
    private readonly recording: Recording,
    private readonly subjects: readonly Traced[],
    private readonly reference: Reference
  ) {
    const { scene, suitedSpeed } = recording
    const { seconds, samples } = scene.balls.count <= FEW_BALLS ? AMONG_FEW : IN_A_CROWD
    this.replay = recording.replay()
    this.span = seconds * suitedSpeed
    // The stepped solver's balls stand still between its frames.
    this.interval = Math.max(this.span / samples, scene.stepped?.timeStep ?? 0)
  }

  /** The trails up to a recorded time. If this is dropped half done, the next call carries on. */
  *upTo(time: number): Task<{ trails: BallPath[]; centrePath: Path | undefined }> {
    const { replay, interval } = this
    const from = time - this.span
    if (!this.traced || replay.cursor.time < from || replay.cursor.time > time) {
      this.traced = undefined
      yield* replay.goTo(from < 0 ? -1 : Math.min(time, Math.ceil(from / interval) * interval))
      const tracer = new Tracer(this.recording.scene, this.subjects, this.reference, interval)
      this.traced = { tracer, recorder: new Recorder(replay.cursor, () => interval, [tracer]) }
    }
    const { tracer, recorder } = this.traced
    yield* recorder.advance(time)
    tracer.forgetBefore(from)
    const paths = tracer.pathsUpTo(replay.cursor.simulation)
    return { trails: ballPaths(paths), centrePath: paths.get('centre') }
  }
}
