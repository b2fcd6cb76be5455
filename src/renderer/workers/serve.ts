import { expose } from 'comlink'
import { randomId } from '../../experiment/randomId'

/** A worker's first message. It holds the lock of this name for as long as it lives, where there are locks. */
export interface Greeting {
  readonly lock?: string
}

/** Every worker ends its script with this, which offers its functions to the window's `WorkerLink`. */
export function serve(api: object): void {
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
