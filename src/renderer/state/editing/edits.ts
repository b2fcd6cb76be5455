import { proxy, type Remote } from 'comlink'
import { doJob, type Job, type JobInput } from '../../../experiment/edits/jobs'
import type { Outcome, Progress } from '../../../experiment/edits/outcome'
import { SETUP_KEYS, withSetup, type Experiment } from '../../../experiment/experiment'
import { countPlaced } from '../../../experiment/setup/kinds'
import { capitalised } from '../../../experiment/wording'
import { fetchBalls, sendBalls } from '../../workers/ballBatches'
import { inWorker } from '../../workers/inWorker'
import type { Attempt, OpenDocument } from '../document'
import type { Notices } from '../notices'
import { Store } from '../store'
import type { EditWorker } from './editWorker'
import type { Commit, Refusal } from './entries'
import type { Turns } from './turns'

/** With up to this many objects, any edit takes a fraction of a second. */
const MOST_AT_ONCE = 300

interface Work {
  readonly label: string
  /** Absent while the job has not said how far it is. */
  readonly share?: number
  cancel(): void
}

export const isSmall = (experiment: Experiment): boolean => countPlaced(experiment) <= MOST_AT_ONCE

/** An open document, as the parts of its workspace know it. */
export interface Editing {
  readonly document: OpenDocument
  readonly turns: Turns
  readonly notices: Notices
  /** Aborted once the document has made way for another. */
  readonly signal: AbortSignal
}

/** Edits that wait their turn, or may take seconds in a crowd. Its state is the one that a worker is making. */
export class Edits extends Store<{ readonly work?: Work }> {
  constructor(private readonly editing: Editing) {
    super({})
  }

  get isUnderWay(): boolean {
    return this.state.work !== undefined
  }

  /** Makes an edit in its turn, or says why not. */
  ask(label: string, attempt: Attempt): void {
    const { turns, document } = this.editing
    void turns.inOrder(() => document.edit(label, attempt))
  }

  /** As `ask`, for a job. */
  askJob<Name extends Job>(label: string, job: Name, input?: JobInput<Name>): void {
    this.askTo(() => this.commitJob(label, job, input))
  }

  /** As `ask`, for any way of committing an edit. */
  askTo(commit: () => ReturnType<Commit<never>>): void {
    const { turns, notices } = this.editing
    const say = (refusal: Refusal | void) =>
      notices.say(typeof refusal === 'object' ? refusal.reason : (refusal ?? ''))
    void turns.inOrder(() => {
      const refusal = commit()
      return refusal instanceof Promise ? refusal.then(say) : say(refusal)
    })
  }

  /** At once in a small scene, and in a worker in a large one. Gives the reason if it is refused. */
  commitJob<Name extends Job>(label: string, job: Name, input?: JobInput<Name>) {
    const { document } = this.editing
    return isSmall(document.experiment)
      ? document.commit(label, (experiment) => doJob(job, experiment, input))
      : this.commitInWorker(label, job, input)
  }

  /** Resolves once the edit is made or cancelled, or to why it was refused. What is asked for meanwhile waits. */
  async commitInWorker<Name extends Job>(label: string, job: Name, input?: JobInput<Name>) {
    return await this.editing.turns.inOrder(() => this.make(label, job, input))
  }

  private make(label: string, job: Job, input: JobInput<Job>): Promise<string | undefined> {
    const { document, turns, notices } = this.editing
    document.endGesture()
    const working = new AbortController()
    const signal = AbortSignal.any([working.signal, this.editing.signal])
    const stopWatching = document.subscribe((now, before) => {
      if (SETUP_KEYS.every((key) => now.experiment[key] === before.experiment[key])) return
      cancel()
      notices.say(`The set-up changed, so “${label}” was cancelled.`)
    })
    const finish = () => {
      working.abort()
      stopWatching()
      this.set({ work: undefined })
    }
    function cancel(): void {
      finish()
      if (turns.drop())
        notices.say(`“${capitalised(label)}” was cancelled, and so was all that waited for it.`)
    }
    const show = (share?: number) => void (signal.aborted || this.set({ work: { label, share, cancel } }))

    show()
    const asked = inWorker('editWorker', signal, (remote: Remote<EditWorker>) =>
      askWorker(remote, document, job, input, show)
    ).catch(({ message }: Error) => ({ refusal: `“${capitalised(label)}” did not work. ${message}` }))
    return turns.hold(asked, (outcome) => {
      if (signal.aborted) return
      finish()
      return document.commit(label, () => outcome, { isWithinLimits: true })
    })
  }
}

async function askWorker(
  remote: Remote<EditWorker>,
  document: OpenDocument,
  job: Job,
  input: JobInput<Job>,
  show: Progress
): Promise<Outcome> {
  const before = document.experiment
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
  return { ...outcome, experiment: withSetup(document.experiment, { ...outcome.experiment, ...kept, balls }) }
}
