import { proxy, type Remote } from 'comlink'
import { createStore } from 'zustand/vanilla'
import { doJob, type Job, type JobInput } from '../../../experiment/edits/jobs'
import type { Outcome, Progress } from '../../../experiment/edits/outcome'
import { SETUP_KEYS, withSetup, type Experiment } from '../../../experiment/experiment'
import { capitalised } from '../../../experiment/wording'
import { fetchBalls, sendBalls } from '../../workers/ballBatches'
import { inWorker } from '../../workers/inWorker'
import { keepEdit, tryEdit } from './checkedEdits'
import { currentExperiment, documentStore, endGesture } from '../document'
import type { EditWorker } from './editWorker'
import { showNotice } from '../notices'
import { dropTurns, holdTurns, inOrder, turnsTaken } from './turns'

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

export const isEditUnderWay = (): boolean => workStore.getState().work !== undefined

/** In a large scene a worker makes the edit, so a value that was just typed is not yet in the experiment. */
export const editsMade = turnsTaken

export const isSmall = ({ balls, walls, pegs }: Experiment): boolean =>
  balls.length + walls.length + pegs.length <= MOST_AT_ONCE

/** As `tryEdit` in a small scene, and as `editInWorker` in a large one. */
export const tryLongEdit = <Name extends Job>(label: string, job: Name, input?: JobInput<Name>) =>
  isSmall(currentExperiment())
    ? tryEdit(label, (experiment) => doJob(job, experiment, input))
    : editInWorker(label, job, input)

/** For a control that has no place of its own to show a refusal. The edit waits its turn. */
export function longEditOrSayWhy<Name extends Job>(label: string, job: Name, input?: JobInput<Name>): void {
  const say = (refusal: string | undefined) => refusal && showNotice(refusal)
  void inOrder(() => {
    const refusal = tryLongEdit(label, job, input)
    return refusal instanceof Promise ? refusal.then(say) : say(refusal)
  })
}

/** Resolves once the edit is made or cancelled, or to why it was refused. What is asked for meanwhile waits. */
export const editInWorker = async <Name extends Job>(label: string, job: Name, input?: JobInput<Name>) =>
  await inOrder(() => makeEdit(label, job, input))

function makeEdit(label: string, job: Job, input: JobInput<Job>): Promise<string | undefined> {
  endGesture()
  const working = new AbortController()
  const stopWatching = documentStore.subscribe((now, before) => {
    if (SETUP_KEYS.every((key) => now.experiment[key] === before.experiment[key])) return
    cancel()
    showNotice(`The set-up changed, so “${label}” was cancelled.`)
  })
  function finish(): void {
    working.abort()
    stopWatching()
    workStore.setState({ work: undefined })
  }
  function cancel(): void {
    finish()
    if (dropTurns()) showNotice(`“${capitalised(label)}” was cancelled, and so was all that waited for it.`)
  }
  function show(share?: number): void {
    if (!working.signal.aborted) workStore.setState({ work: { label, share, cancel } })
  }

  show()
  const worker = new Worker(new URL('./editWorker.ts', import.meta.url), { type: 'module' })
  const asked = inWorker(worker, working.signal, (remote: Remote<EditWorker>) =>
    ask(remote, job, input, show)
  ).catch(({ message }: Error) => ({ refusal: `“${capitalised(label)}” did not work. ${message}` }))
  return holdTurns(asked, (outcome) => {
    if (working.signal.aborted) return
    finish()
    if ('refusal' in outcome) return outcome.refusal
    keepEdit(label, outcome)
  })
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
  // An edit is told by comparing references, so what came back unchanged must stay the object that it is.
  const unchanged = SETUP_KEYS.filter(
    (key) => key !== 'balls' && JSON.stringify(before[key]) === JSON.stringify(outcome.experiment[key])
  )
  const kept = Object.fromEntries(unchanged.map((key) => [key, before[key]]))
  // Notes may have been written meanwhile, or a run kept.
  return { ...outcome, experiment: withSetup(currentExperiment(), { ...outcome.experiment, ...kept, balls }) }
}
