import type { Experiment } from '../../experiment/experiment'
import { hasCue } from '../../experiment/pool/cue'
import type { Preview, PreviewRequest } from '../../experiment/recording/paths/preview'
import { sameRun } from '../../experiment/setup/alike'
import { toScene } from '../../experiment/toScene'
import { Store, watch } from '../state/store'
import { ResidentWorker } from '../workers/residentWorker'
import { freeBodyIn } from './outlook'
import type { Running } from './runState'
import type { MakePreview } from './worker/previewWorker'
import { countPlaced } from '../../experiment/setup/kinds'

export interface PreviewState {
  /** Of the set-up as it is now; or, while a shot is being aimed, as it was moments ago. */
  readonly preview: Preview | undefined
  /** One is moments away. A canvas that waits for it, and then draws at once, does not blink in a drag. */
  readonly imminent: boolean
}

/** Among more balls than this, only those that are selected have paths. */
const MOST_PATHS = 30
/** A scene of more balls and fixed objects than this is previewed only once its edits have paused. */
const CROWD = 300

/** In milliseconds: that pause, the most that a canvas is asked to wait, and the worker's budget. */
const SETTLING = 150
const IMMINENT = 40
const BUDGET = 250

interface Job {
  readonly experiment: Experiment
  readonly request: PreviewRequest
}

const isSameJob = (a: Job | undefined, b: Job | undefined) =>
  a && b
    ? JSON.stringify(a.request) === JSON.stringify(b.request) && sameRun(a.experiment, b.experiment)
    : a === b

/** Previews have a worker of their own, so that one never waits for a frame of the run, or a frame for it. */
export class Previews extends Store<PreviewState> {
  private readonly worker = new ResidentWorker<MakePreview>(
    'previewWorker',
    ({ message }) =>
      this.running.notices.error('The preview stopped.', `${message}\nIt starts again at the next edit.`),
    this.running.signal
  )
  private wanted: Job | undefined
  private working = false
  private settling: ReturnType<typeof setTimeout> | undefined
  private waiting: ReturnType<typeof setTimeout> | undefined

  constructor(private readonly running: Running) {
    super({ preview: undefined, imminent: false })
    const { app, selection, playback, reference, signal } = running
    watch([app.show, selection, playback, reference], () => this.refresh(), signal)
    this.refresh()
  }

  refresh(): void {
    const job = this.currentJob()
    if (isSameJob(job, this.wanted)) return
    this.wanted = job
    this.worker.dropIfStuck()
    clearTimeout(this.settling)
    this.settling = undefined
    if (!job) return this.show(undefined)
    if (countPlaced(job.experiment) > CROWD) {
      this.show(undefined)
      this.settling = setTimeout(() => {
        this.settling = undefined
        void this.work()
      }, SETTLING)
      return
    }
    if (this.isAiming && this.state.preview) return void this.work()
    // A worker that is still busy with an older set-up is not keeping up, and is not worth waiting for.
    if (this.working) return this.show(undefined)
    this.waiting = setTimeout(() => this.show(undefined), IMMINENT)
    this.set({ preview: undefined, imminent: true })
    void this.work()
  }

  /** A break takes a few frames to work out. Its paths follow the pointer that far behind, and do not blink. */
  private get isAiming(): boolean {
    const { gesture, experiment } = this.running.document.state
    return gesture?.experiment.balls.length === experiment.balls.length && hasCue(experiment)
  }

  private currentJob(): Job | undefined {
    const { app, playback, document, selection, reference } = this.running
    const { preview, laterPaths } = app.show.state
    if (!preview || !playback.state.atStart || playback.state.playing) return
    const { experiment } = document
    const balls = [
      ...(experiment.balls.length <= MOST_PATHS ? experiment.balls.keys() : selection.state.balls)
    ]
    const later = laterPaths || (hasCue(experiment) && selection.state.balls.size === 1)
    if (balls.length > 0 && balls.length <= MOST_PATHS)
      return { experiment, request: { balls, later, freeBody: freeBodyIn(this.running), ...reference.state } }
  }

  private show(preview: Preview | undefined): void {
    clearTimeout(this.waiting)
    this.set({ preview, imminent: false })
  }

  /** One job is in flight at a time, and the answer to any but the latest is dropped, except in aiming. */
  private async work(): Promise<void> {
    const job = this.wanted
    if (!job || this.working || this.settling) return
    this.working = true
    const preview = await this.worker.call((make) => make(toScene(job.experiment), job.request, BUDGET))
    this.working = false
    const isRecent = this.isAiming && job.experiment.balls.length === this.wanted?.experiment.balls.length
    if (job === this.wanted || isRecent) this.show(preview)
    if (job !== this.wanted) void this.work()
  }
}
