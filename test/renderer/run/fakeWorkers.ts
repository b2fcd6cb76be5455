// Stands in for workers/workerLink.ts, where there are no workers. The real one is tested in the app.
import { vi } from 'vitest'

const fake = { started: 0, script: undefined, kill: undefined }

/** `script` gives what each new worker serves. `kill` ends the latest in silence. */
export function fakeWorkers(script) {
  vi.stubGlobal('Worker', class {})
  return Object.assign(fake, { script })
}

export class WorkerLink {
  private readonly served = fake.script()
  private reject

  constructor(_worker, onDeath) {
    fake.started++
    fake.kill = () => onDeath(new Error('It ended.'))
  }

  call(job) {
    return new Promise((resolve, reject) => job(this.served).then(resolve, (this.reject = reject)))
  }

  close() {
    this.reject?.(new Error('Closed.'))
  }
}
