import { transfer, wrap } from 'comlink'
import type { Answer, Request } from './protocol'
import type { Work } from './worker/runWorker'

/** The window's end of a worker. A call fails, and does not hang, if the worker breaks outside it. */
export class WorkerLink {
  private readonly worker = new Worker(new URL('./worker/runWorker.ts', import.meta.url), { type: 'module' })
  private readonly remote = wrap<Work>(this.worker)
  private failure: Error | undefined
  private failCall: ((error: Error) => void) | undefined

  constructor() {
    this.worker.addEventListener('error', ({ message }) => {
      this.failure = new Error(message || 'The physics worker could not be started.')
      this.failCall?.(this.failure)
    })
  }

  /** One call at a time. */
  work(request: Request): Promise<Answer> {
    return new Promise((resolve, reject) => {
      if (this.failure) return reject(this.failure)
      this.failCall = reject
      this.remote(transfer(request, request.spare ? [request.spare.buffer] : [])).then(resolve, reject)
    })
  }

  close(): void {
    this.worker.terminate()
  }
}
