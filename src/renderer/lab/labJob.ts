import type { Remote } from 'comlink'
import { createStore } from 'zustand/vanilla'
import { documentStore } from '../state/document'
import { showError } from '../state/notices'
import { inWorker } from '../workers/inWorker'
import type { LabWorker } from './labWorker'

export type Lab = Remote<LabWorker>

export const startLabWorker = () => new Worker(new URL('./labWorker.ts', import.meta.url), { type: 'module' })

/** Long work of one kind, in workers of its own, so that ending them cancels it and frees their memory. */
export class LabJob {
  /** While it is under way, the share that is done. */
  readonly store = createStore<{ readonly share: number | undefined }>(() => ({ share: undefined }))
  private control: AbortController | undefined

  constructor(private readonly failure: string) {
    // Its result belongs to the experiment that it was begun in.
    documentStore.subscribe((now, before) => now.opened !== before.opened && this.cancel())
  }

  get isUnderWay(): boolean {
    return this.store.getState().share !== undefined
  }

  readonly cancel = (): void => this.control?.abort()

  /** Gives undefined if it was cancelled, or failed and the user was told why. */
  async run<Result>(
    count: number,
    work: (labs: Lab[], report: (share: number) => void) => Promise<Result>
  ): Promise<Result | undefined> {
    if (this.isUnderWay) return
    const { signal } = (this.control = new AbortController())
    const report = (share: number) => void (signal.aborted || this.store.setState({ share }))
    const gather = (labs: Lab[]): Promise<Result> =>
      labs.length < count
        ? inWorker(startLabWorker(), signal, (lab: Lab) => gather([...labs, lab]))
        : work(labs, report).then(afterGesture)
    report(0)
    try {
      return await gather([])
    } catch (error) {
      if (!signal.aborted) showError(this.failure, (error as Error).message)
    } finally {
      this.cancel()
      this.store.setState({ share: undefined })
    }
  }
}

/** The result becomes an edit, which would cut short a drag. */
function afterGesture<Result>(result: Result): Promise<Result> | Result {
  if (!documentStore.getState().gesture) return result
  return new Promise((resolve) => {
    const stop = documentStore.subscribe(({ gesture }) => {
      if (gesture) return
      stop()
      resolve(result)
    })
  })
}
