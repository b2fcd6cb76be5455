import { expose } from 'comlink'
import { findings } from './findings'
import { averages, displacements, speeds } from './gasJobs'
import type { Job, Step } from './job'
import { collisions, samples, trajectory } from './textJobs'
import { videoFrames } from './videoFrames'

const JOBS = { samples, collisions, trajectory, averages, speeds, displacements, videoFrames, findings }

export type Jobs = typeof JOBS

/** Nothing more is made until the window has taken a turn's work, so this also bounds the memory. */
const TURN_MILLISECONDS = 50

let job: Job<unknown>

const exportWorker = {
  begin(name: keyof Jobs, request: unknown): void {
    job = JOBS[name](request as never)
  },

  /** None once the job is done. */
  nextSteps(): Step<unknown>[] {
    const steps = []
    for (const end = performance.now() + TURN_MILLISECONDS; steps.length === 0 || performance.now() < end;) {
      const next = job.next()
      if (next.done) break
      steps.push(next.value)
    }
    return steps
  }
}

export type ExportWorker = typeof exportWorker

expose(exportWorker)
