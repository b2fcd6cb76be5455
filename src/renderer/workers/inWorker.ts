import type { Remote } from 'comlink'
import { startWorker, type WorkerName } from './startWorker'
import { WorkerLink } from './workerLink'

/**
 * Does one job in a worker of its own, so that ending the worker cancels the job and frees its memory.
 * If the worker dies, it rejects with an error whose message can be shown to the user.
 */
export async function inWorker<Api, Result>(
  name: WorkerName,
  signal: AbortSignal,
  job: (remote: Remote<Api>) => Promise<Result>
): Promise<Result> {
  const link = new WorkerLink<Api>(startWorker(name))
  const cancel = () => link.close(signal.reason)
  signal.addEventListener('abort', cancel)
  try {
    signal.throwIfAborted()
    return await link.call(job)
  } finally {
    signal.removeEventListener('abort', cancel)
    link.close()
  }
}
