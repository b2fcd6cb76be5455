// Stands in for workers/workerLink.ts, where there are no workers. The real one is tested in the app.
const fake = { started: 0, name: undefined, script: undefined, kill: undefined }

/** `script` gives what each new worker of this name serves; others never answer. `kill` ends the latest in silence. */
export const fakeWorkers = (name, script) => Object.assign(fake, { name, script })

export class WorkerLink {
  private served
  private reject

  constructor(worker, onDeath) {
    if (worker.options.name !== fake.name) return
    this.served = fake.script()
    fake.started++
    fake.kill = () => onDeath(new Error('It ended.'))
  }

  call(job) {
    return new Promise((resolve, reject) => {
      this.reject = reject
      if (this.served) job(this.served).then(resolve, reject)
    })
  }

  close() {
    this.reject?.(new Error('Closed.'))
  }
}
