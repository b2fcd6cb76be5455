import type { Reference } from '../../../physics/measure/reference'
import type { Task } from '../cursor'
import { ballPaths, type BallPath, type Path, type Traced } from './path'
import { Tracer } from './tracer'
import { FEW_BALLS, Recorder } from '../recorder'
import type { Recording } from '../recording'
import type { Scene } from '../../../physics/scene'
import type { Replay } from '../replay'

/** A trail's length in seconds of playback at the suited speed, and its regular samples. */
const AMONG_FEW = { seconds: 5, samples: 300 }
const IN_A_CROWD = { seconds: 2, samples: 40 }

/** The marks that whole trails share. Drawing more would slow every frame. */
const MOST_MARKS = 8000

function samplingOf({ balls, stepped }: Scene, suitedSpeed: number) {
  const { seconds, samples } = balls.count <= FEW_BALLS ? AMONG_FEW : IN_A_CROWD
  const span = seconds * suitedSpeed
  // The stepped solver's balls stand still between its frames.
  return { span, interval: Math.max(span / samples, stepped?.timeStep ?? 0) }
}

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
    const { span, interval } = samplingOf(recording.scene, recording.suitedSpeed)
    this.replay = recording.replay()
    this.span = span
    this.interval = interval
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
    return { trails: tracer.withRolling(ballPaths(paths), time), centrePath: paths.get('centre') }
  }
}

/** The paths of some balls from the start. They are recorded with the run, so that a seek need not replay it all. */
export class WholeTrails {
  private readonly tracer: Tracer | undefined
  private readonly joining: Generator<number, void, void>

  /** Takes the place of any others that the recording has. */
  constructor(
    private readonly recording: Recording,
    balls: readonly number[],
    reference: Reference
  ) {
    const { scene, suitedSpeed } = recording
    const { interval } = samplingOf(scene, suitedSpeed)
    this.tracer = balls.length > 0 ? new Tracer(scene, balls, reference, interval, MOST_MARKS) : undefined
    this.joining = recording.observe('trails', this.tracer)
  }

  /** The trails up to the playhead. If this is dropped half done, the next call carries on. */
  *upToPlayhead(): Task<BallPath[]> {
    while (!this.joining.next().done) yield
    const { tracer, recording } = this
    return tracer ? tracer.withRolling(ballPaths(tracer.pathsUpTo(recording)), recording.time) : []
  }
}
