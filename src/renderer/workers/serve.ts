import { expose } from 'comlink'
import { randomId } from '../../experiment/randomId'
import type { WorkerName } from './startWorker'

/** A worker's first message. It holds the lock of this name for as long as it lives, where there are locks. */
export interface Greeting {
  readonly lock?: string
}

/** Every worker's file ends with this. In a worker of that name, it offers the functions to the window's `WorkerLink`. */
export function serve(name: WorkerName, api: object): void {
  if (self.name !== name) return
  expose(api)
  // Plain http has no locks, and a browser that forbids storage refuses them.
  holdLock().catch(() => greet({}))
}

const greet = (greeting: Greeting) => postMessage(greeting)

async function holdLock(): Promise<void> {
  const lock = randomId()
  await navigator.locks.request(lock, () => {
    greet({ lock })
    return new Promise(() => {})
  })
}
