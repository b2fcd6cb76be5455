import type { Ball, Experiment } from '../../../experiment/experiment'
import { ballPort } from '../../workers/ballBatches'
import { serve } from '../../workers/serve'
import { findings } from './findings'
import { AVERAGED, displacements, regions, speeds } from './gasJobs'
import { ending, type Job, type Step } from './job'
import { collisions, samples, trajectory } from './textJobs'
import { videoFrames } from './videoFrames'
import { whenRunnable } from '../../../experiment/code/startRun'

const JOBS = {
  samples,
  collisions,
  trajectory,
  ...AVERAGED,
  regions,
  speeds,
  displacements,
  videoFrames,
  findings
}

export type Jobs = typeof JOBS

/** Nothing more is made until the window has taken a turn's work, so this also bounds the memory. */
const TURN_MILLISECONDS = 50

const balls: Ball[] = []
let job: Job<unknown>

const exportWorker = {
  ...ballPort(balls),
  ending,

  /** The experiment's balls have come beforehand. */
  begin(name: keyof Jobs, request: { experiment: Experiment }) {
    return whenRunnable(request.experiment, () => {
      job = JOBS[name]({ ...request, experiment: { ...request.experiment, balls } } as never)
    })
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

serve('exportWorker', exportWorker)
