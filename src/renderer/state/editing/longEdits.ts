import { proxy, wrap } from 'comlink'
import { createStore } from 'zustand/vanilla'
import { doJob, type Job, type JobInput } from '../../../experiment/edits/jobs'
import type { Outcome } from '../../../experiment/edits/outcome'
import type { Experiment } from '../../../experiment/experiment'
import { fetchBalls, sendBalls } from '../ballBatches'
import { tryEdit } from './checkedEdits'
import { currentExperiment, documentStore, edit, endGesture } from '../document'
import type { EditWorker } from './editWorker'
import { showNotice } from '../notices'

/** With up to this many objects, any edit takes a fraction of a second. */
const MOST_AT_ONCE = 300

export interface Work {
  readonly label: string
  /** Absent while the job has not said how far it is. */
  readonly share?: number
  cancel(): void
}

/** The edit that a worker is making, if any. */
export const workStore = createStore<{ readonly work?: Work }>(() => ({}))

export const isSmall = ({ balls, walls, pegs }: Experiment): boolean =>
  balls.length + walls.length + pegs.length <= MOST_AT_ONCE

/** As `tryEdit` in a small scene. In a large one it returns at once, and a refusal comes later as a notice. */
export function tryLongEdit<Name extends Job>(
  label: string,
  job: Name,
  input?: JobInput<Name>
): string | undefined {
  if (isSmall(currentExperiment())) return tryEdit(label, (experiment) => doJob(job, experiment, input))
  void editInWorker(label, job, input).then((refusal) => refusal && showNotice(refusal))
}

export function longEditOrSayWhy<Name extends Job>(label: string, job: Name, input?: JobInput<Name>): void {
  const refusal = tryLongEdit(label, job, input)
  if (refusal) showNotice(refusal)
}

/** Resolves once the edit is made or cancelled, or to why it was refused. Any other edit cancels it. */
export async function editInWorker<Name extends Job>(
  label: string,
  job: Name,
  input?: JobInput<Name>
): Promise<string | undefined> {
  workStore.getState().work?.cancel()
  endGesture()
  const worker = new Worker(new URL('./editWorker.ts', import.meta.url), { type: 'module' })
  const outcome = await new Promise<Outcome | undefined>((resolve) => {
    let isOver = false
    const stopWatching = documentStore.subscribe((now, before) => {
      if (now.experiment === before.experiment) return
      finish(undefined)
      showNotice(`The set-up changed, so “${label}” was cancelled.`)
    })
    function finish(outcome: Outcome | undefined): void {
      if (isOver) return
      isOver = true
      stopWatching()
      worker.terminate()
      workStore.setState({ work: undefined })
      resolve(outcome)
    }
    const show = (share?: number) =>
      isOver || workStore.setState({ work: { label, share, cancel: () => finish(undefined) } })
    const fail = ({ message }: { message: string }) => finish({ refusal: `That did not work: ${message}` })
    show()
    worker.addEventListener('error', fail)
    ask(worker, job, input, show).then(finish, fail)
  })
  if (!outcome || 'refusal' in outcome) return outcome?.refusal
  edit(label, () => outcome.experiment)
  if (outcome.adjustments.length > 0) showNotice(outcome.adjustments.join(' '))
}

async function ask(worker: Worker, job: Job, input: JobInput<Job>, show: (share: number) => void) {
  const remote = wrap<EditWorker>(worker)
  const before = currentExperiment()
  await sendBalls(remote, before.balls)
  const outcome = await remote.edit(job, { ...before, balls: [] }, input, proxy(show))
  if ('refusal' in outcome) return outcome
  const balls = await fetchBalls(remote)
  // An edit is told by comparing references, so what came back unchanged must be the object that was sent.
  const entries = Object.entries(outcome.experiment).map(([key, value]) => {
    const sent = before[key as keyof Experiment]
    return [key, key !== 'balls' && JSON.stringify(sent) === JSON.stringify(value) ? sent : value]
  })
  return { ...outcome, experiment: { ...Object.fromEntries(entries), balls } as Experiment }
}
