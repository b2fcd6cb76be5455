import { createStore } from 'zustand/vanilla'
import type { Experiment } from '../../experiment/experiment'
import type { Preview, PreviewRequest } from '../../experiment/recording/paths/preview'
import { sameRun } from '../../experiment/recording/sameRun'
import { toScene } from '../../experiment/toScene'
import { currentExperiment, documentStore } from '../state/document'
import { showError } from '../state/notices'
import { currentSelection, selectionStore } from '../state/selection'
import { showStore } from '../state/view/show'
import { ResidentWorker } from '../workers/residentWorker'
import { concealmentStore, isConcealed } from './concealment'
import { currentReference, referenceStore } from './reference'
import { playbackStore } from './runState'
import type { MakePreview } from './worker/previewWorker'

interface PreviewState {
  /** Always of the set-up as it is now. */
  readonly preview: Preview | undefined
  /** One is moments away. A canvas that waits for it, and then draws at once, does not blink in a drag. */
  readonly imminent: boolean
}

export const previewStore = createStore<PreviewState>(() => ({ preview: undefined, imminent: false }))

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

/** Previews have a worker of their own, so that one never waits for a frame of the run, or a frame for it. */
const worker = new ResidentWorker<MakePreview>(
  () => new Worker(new URL('./worker/previewWorker.ts', import.meta.url), { type: 'module' }),
  ({ message }) => showError('The preview stopped.', `${message}\nIt starts again at the next edit.`)
)

let wanted: Job | undefined
let working = false
let settling: ReturnType<typeof setTimeout> | undefined
let waiting: ReturnType<typeof setTimeout> | undefined

export function startPreviewing(): void {
  for (const store of [
    documentStore,
    selectionStore,
    showStore,
    concealmentStore,
    playbackStore,
    referenceStore
  ]) {
    store.subscribe(refresh)
  }
  refresh()
}

function currentJob(): Job | undefined {
  const { preview, laterPaths } = showStore.getState()
  const { atStart, playing } = playbackStore.getState()
  if (!preview || !atStart || playing || isConcealed()) return
  const experiment = currentExperiment()
  const { length } = experiment.balls
  const selected = [...currentSelection().balls].filter((ball) => ball < length)
  const balls = length <= MOST_PATHS ? [...experiment.balls.keys()] : selected
  if (balls.length > 0 && balls.length <= MOST_PATHS)
    return { experiment, request: { balls, later: laterPaths, reference: currentReference() } }
}

const isSameJob = (a: Job | undefined, b: Job | undefined) =>
  a && b
    ? JSON.stringify(a.request) === JSON.stringify(b.request) && sameRun(a.experiment, b.experiment)
    : a === b

function refresh(): void {
  const job = currentJob()
  if (isSameJob(job, wanted)) return
  wanted = job
  worker.dropIfStuck()
  clearTimeout(settling)
  settling = undefined
  if (!job) return show(undefined)
  const { balls, walls, pegs } = job.experiment
  if (balls.length + walls.length + pegs.length > CROWD) {
    show(undefined)
    settling = setTimeout(() => {
      settling = undefined
      void work()
    }, SETTLING)
    return
  }
  // A worker that is still busy with an older set-up is not keeping up, and is not worth waiting for.
  if (working) return show(undefined)
  waiting = setTimeout(() => show(undefined), IMMINENT)
  previewStore.setState({ preview: undefined, imminent: true })
  void work()
}

function show(preview: Preview | undefined): void {
  clearTimeout(waiting)
  const shown = previewStore.getState()
  if (shown.imminent || shown.preview !== preview) previewStore.setState({ preview, imminent: false })
}

/** One job is in flight at a time, and the answer to any but the latest is dropped. */
async function work(): Promise<void> {
  const job = wanted
  if (!job || working || settling) return
  working = true
  const preview = await worker.call((make) => make(toScene(job.experiment), job.request, BUDGET))
  working = false
  if (job === wanted) show(preview)
  else void work()
}
