import { proxy, type Remote } from 'comlink'
import { createStore } from 'zustand/vanilla'
import { doJob, type Job, type JobInput } from '../../../experiment/edits/jobs'
import type { Outcome, Progress } from '../../../experiment/edits/outcome'
import type { Experiment } from '../../../experiment/experiment'
import { capitalised } from '../../../experiment/wording'
import { fetchBalls, sendBalls } from '../../workers/ballBatches'
import { inWorker } from '../../workers/inWorker'
import { keepEdit, tryEdit } from './checkedEdits'
import { currentExperiment, documentStore, endGesture } from '../document'
import type { EditWorker } from './editWorker'
import { showNotice } from '../notices'

/** With up to this many objects, any edit takes a fraction of a second. */
const MOST_AT_ONCE = 300

interface Work {
  readonly label: string
  /** Absent while the job has not said how far it is. */
  readonly share?: number
  cancel(): void
}

/** The edit that a worker is making, if any. */
export const workStore = createStore<{ readonly work?: Work }>(() => ({}))

/** Edits that were asked for meanwhile. Each is made in its turn, or else cancelled with the one under way. */
const waiting: { start(): void; drop(): void }[] = []
/** The last that `tryLongEdit` was asked for, until that is made or cancelled. */
let lastTried: string | undefined

export const isEditUnderWay = (): boolean => workStore.getState().work !== undefined

/** In a large scene a worker makes the edit, so a value that was just typed is not yet in the experiment. */
export async function editsMade(): Promise<void> {
  while (isEditUnderWay()) {
    await new Promise<void>((resolve) => {
      const stop = workStore.subscribe(() => {
        stop()
        resolve()
      })
    })
  }
}

export const isSmall = ({ balls, walls, pegs }: Experiment): boolean =>
  balls.length + walls.length + pegs.length <= MOST_AT_ONCE

/** As `tryEdit` in a small scene. In a large one it returns at once, and a refusal comes later as a notice. */
export function tryLongEdit<Name extends Job>(
  label: string,
  job: Name,
  input?: JobInput<Name>
): string | undefined {
  if (isSmall(currentExperiment())) return tryEdit(label, (experiment) => doJob(job, experiment, input))
  // A key that is held down asks for the same edit again and again.
  const request = JSON.stringify([job, input], (_key, value) => (ArrayBuffer.isView(value) ? 0 : value))
  if (request === lastTried) return
  lastTried = request
  void editInWorker(label, job, input).then((refusal) => {
    if (request === lastTried) lastTried = undefined
    if (refusal) showNotice(refusal)
  })
}

export function longEditOrSayWhy<Name extends Job>(label: string, job: Name, input?: JobInput<Name>): void {
  const refusal = tryLongEdit(label, job, input)
  if (refusal) showNotice(refusal)
}

/** Resolves once the edit is made or cancelled, or to why it was refused. An edit in the window cancels it. */
export function editInWorker<Name extends Job>(
  label: string,
  job: Name,
  input?: JobInput<Name>
): Promise<string | undefined> {
  return new Promise((resolve) => {
    const start = () => resolve(makeEdit(label, job, input))
    if (isEditUnderWay()) waiting.push({ start, drop: () => resolve(undefined) })
    else start()
  })
}

async function makeEdit(label: string, job: Job, input: JobInput<Job>): Promise<string | undefined> {
  endGesture()
  const working = new AbortController()
  const stopWatching = documentStore.subscribe((now, before) => {
    if (now.experiment === before.experiment) return
    cancel()
    showNotice(`The set-up changed, so “${label}” was cancelled.`)
  })
  function finish(): void {
    if (working.signal.aborted) return
    working.abort()
    stopWatching()
    workStore.setState({ work: undefined })
  }
  function cancel(): void {
    finish()
    for (const { drop } of waiting.splice(0)) drop()
  }
  function show(share?: number): void {
    if (!working.signal.aborted) workStore.setState({ work: { label, share, cancel } })
  }

  show()
  const worker = new Worker(new URL('./editWorker.ts', import.meta.url), { type: 'module' })
  const outcome = await inWorker(worker, working.signal, (remote: Remote<EditWorker>) =>
    ask(remote, job, input, show)
  ).catch(({ message }: Error) => ({ refusal: `“${capitalised(label)}” did not work. ${message}` }))
  if (working.signal.aborted) return
  finish()
  if (!('refusal' in outcome)) keepEdit(label, outcome)
  // At once, so that a save which is waiting never finds a gap between the two.
  waiting.shift()?.start()
  if ('refusal' in outcome) return outcome.refusal
}

async function ask(
  remote: Remote<EditWorker>,
  job: Job,
  input: JobInput<Job>,
  show: Progress
): Promise<Outcome> {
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
