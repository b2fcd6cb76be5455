import type { Remote } from 'comlink'
import { startWorker, type WorkerName } from './startWorker'
import { WorkerLink } from './workerLink'

/** In milliseconds: how long a call whose answer is no longer wanted may keep the next one waiting. */
const PATIENCE = 2000

/**
 * A worker that stays between calls, which it takes one at a time. After it fails, the next call starts another,
 * until the `signal` ends it for good.
 */
export class ResidentWorker<Api> {
  private link: WorkerLink<Api> | undefined
  private busy = false
  private ultimatum: ReturnType<typeof setTimeout> | undefined

  /** `onFailure` hears of a death, in a call or between two, and of a call that throws. The worker is then gone. */
  constructor(
    private readonly name: WorkerName,
    private readonly onFailure: (cause: Error) => void,
    private readonly signal: AbortSignal
  ) {
    signal.addEventListener('abort', () => this.drop())
  }

  /** Gives undefined if the worker failed, or was dropped. */
  async call<Result>(job: (remote: Remote<Api>) => Promise<Result>): Promise<Result | undefined> {
    if (this.signal.aborted) return
    const link = (this.link ??= new WorkerLink<Api>(startWorker(this.name), (cause) => this.fail(cause)))
    this.busy = true
    try {
      return await link.call(job)
    } catch (error) {
      if (link === this.link) this.fail(error as Error)
    } finally {
      this.busy = false
      clearTimeout(this.ultimatum)
      this.ultimatum = undefined
    }
  }

  /** For when the call in flight is no longer wanted. Unless it ends soon, the worker is ended. */
  dropIfStuck(onDropped?: () => void): void {
    if (!this.busy) return
    this.ultimatum ??= setTimeout(() => {
      this.drop()
      onDropped?.()
    }, PATIENCE)
  }

  private drop(): void {
    this.link?.close()
    this.link = undefined
  }

  private fail(cause: Error): void {
    this.drop()
    this.onFailure(cause)
  }
}
