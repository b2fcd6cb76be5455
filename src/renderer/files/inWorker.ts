import { wrap, type Remote } from 'comlink'

/** Each job has a worker of its own, so that ending it cancels the job and frees its memory. */
export function inWorker<Api, Result>(
  worker: Worker,
  signal: AbortSignal,
  job: (remote: Remote<Api>) => Promise<Result>
): Promise<Result> {
  return new Promise<Result>((resolve, reject) => {
    signal.throwIfAborted()
    signal.addEventListener('abort', () => reject(signal.reason))
    worker.addEventListener('error', ({ message }) => reject(new Error(message)))
    job(wrap<Api>(worker)).then(resolve, reject)
  }).finally(() => worker.terminate())
}
