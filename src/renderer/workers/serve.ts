import { expose } from 'comlink'

/** A worker's first message. It holds the lock of this name for as long as it lives. */
export interface Greeting {
  readonly lock: string
}

/** Every worker ends its script with this, which offers its functions to the window's `WorkerLink`. */
export function serve(api: object): void {
  expose(api)
  const lock = crypto.randomUUID()
  void navigator.locks.request(lock, () => {
    postMessage({ lock } satisfies Greeting)
    return new Promise(() => {})
  })
}
