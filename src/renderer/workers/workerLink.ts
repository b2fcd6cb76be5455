import { wrap, type Remote } from 'comlink'
import type { Greeting } from './serve'

/** In milliseconds. A worker has no work before it greets the window, so this cannot catch a busy one. */
const LONGEST_START = 30_000

const NOT_STARTED = 'A background worker could not be started.'
const ENDED = 'A background worker ended unexpectedly.'

/**
 * The window's end of a worker that calls `serve`. No call to it hangs, however the worker dies.
 *
 * One that closes itself, or is ended from outside, fires no event. But the browser then frees its lock,
 * which the window is queuing for. A busy worker keeps its lock, so it is never taken for dead.
 */
export class WorkerLink<Api> {
  private readonly remote: Remote<Api>
  private readonly closing = new AbortController()
  private readonly rejections = new Set<(reason: unknown) => void>()
  private readonly starting = setTimeout(() => this.die(NOT_STARTED), LONGEST_START)
  /** Until the worker has greeted the window. */
  private greeting: Promise<void> | undefined

  /** `onDeath` is not called for a worker that the window closes. */
  constructor(
    private readonly worker: Worker,
    private readonly onDeath?: (cause: Error) => void
  ) {
    this.remote = wrap<Api>(worker)
    // A script that cannot be loaded gives an event with no message.
    worker.addEventListener('error', ({ message }) => this.die(message || NOT_STARTED))
    worker.addEventListener('messageerror', () => this.die('A background worker’s answer could not be read.'))
    this.greeting = new Promise((resolve) => {
      const greet = ({ data }: MessageEvent<Greeting>) => {
        clearTimeout(this.starting)
        if (data.lock) navigator.locks.request(data.lock, () => this.die(ENDED)).catch(() => {})
        this.greeting = undefined
        resolve()
      }
      worker.addEventListener('message', greet, { once: true })
    })
  }

  /**
   * Rejects if the job does, or if the worker dies or is closed first. A worker that is ready gets the job
   * before this returns, so that it works while the window draws.
   */
  call<Result>(job: (remote: Remote<Api>) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.closing.signal.throwIfAborted()
      const answer = this.greeting?.then(() => job(this.remote)) ?? job(this.remote)
      this.rejections.add(reject)
      answer.then(resolve, reject).finally(() => this.rejections.delete(reject))
    })
  }

  close(reason?: unknown): void {
    clearTimeout(this.starting)
    this.closing.abort(reason)
    this.worker.terminate()
    for (const reject of this.rejections) reject(this.closing.signal.reason)
  }

  private die(message: string): void {
    if (this.closing.signal.aborted) return
    const cause = new Error(message)
    this.close(cause)
    this.onDeath?.(cause)
  }
}
