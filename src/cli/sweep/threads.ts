import { once } from 'node:events'
import { parentPort, Worker, workerData } from 'node:worker_threads'
import type { Plan, Reading } from '../../experiment/sweep/plan'
import { takeReading } from '../../experiment/sweep/takeReading'
import { whenRunnable } from '../../experiment/code/startRun'

/** Takes a plan's readings on another core. The command is built as one script, which the thread runs too. */
export class SweepThread {
  private readonly worker: Worker

  constructor(plan: Plan) {
    this.worker = new Worker(new URL(import.meta.url), { workerData: plan })
  }

  /** One at a time. */
  readonly read = async (value: number): Promise<Reading> => {
    this.worker.postMessage(value)
    const [reading] = await once(this.worker, 'message')
    return reading
  }

  close(): void {
    void this.worker.terminate()
  }
}

/** What that script does in a thread. */
export function serveReadings(): void {
  parentPort!.on('message', (value: number) =>
    whenRunnable(workerData.setup, () => parentPort!.postMessage(takeReading(workerData, value)))
  )
}
