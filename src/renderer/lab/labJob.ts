import type { Remote } from 'comlink'
import type { OpenDocument } from '../state/document'
import type { Editing } from '../state/editing/edits'
import { Store } from '../state/store'
import { inWorker } from '../workers/inWorker'
import type { LabWorker } from './labWorker'

export type Lab = Remote<LabWorker>

/**
 * Long work of one kind, in workers of its own, so that ending them cancels it and frees their memory.
 * While it is under way, its state is the share that is done.
 */
export class LabJob extends Store<{ readonly share?: number }> {
  private control: AbortController | undefined

  constructor(
    protected readonly editing: Editing,
    private readonly failure: string
  ) {
    super({})
  }

  get isUnderWay(): boolean {
    return this.state.share !== undefined
  }

  readonly cancel = (): void => this.control?.abort()

  /** Gives undefined if it was cancelled, or failed and the user was told why. */
  protected async run<Result>(
    count: number,
    work: (labs: Lab[], report: (share: number) => void) => Promise<Result>
  ): Promise<Result | undefined> {
    if (this.isUnderWay) return
    const { document, notices } = this.editing
    const signal = AbortSignal.any([(this.control = new AbortController()).signal, this.editing.signal])
    const report = (share: number) => void (signal.aborted || this.set({ share }))
    const gather = (labs: Lab[]): Promise<Result> =>
      labs.length < count
        ? inWorker('labWorker', signal, (lab: Lab) => gather([...labs, lab]))
        : work(labs, report).then((result) => afterGesture(document, result))
    report(0)
    try {
      return await gather([])
    } catch (error) {
      if (!signal.aborted) notices.error(this.failure, (error as Error).message)
    } finally {
      this.cancel()
      this.set({ share: undefined })
    }
  }
}

/** The result becomes an edit, which would cut short a drag. */
function afterGesture<Result>(document: OpenDocument, result: Result): Promise<Result> | Result {
  if (!document.state.gesture) return result
  return new Promise((resolve) => {
    const stop = document.subscribe(({ gesture }) => {
      if (gesture) return
      stop()
      resolve(result)
    })
  })
}
