import { doJob, type Job, type JobInput } from '../../../experiment/edits/jobs'
import type { Outcome, Progress } from '../../../experiment/edits/outcome'
import { admitted } from '../../../experiment/edits/refusal'
import type { Ball, Experiment } from '../../../experiment/experiment'
import { ballPort, replaceBalls } from '../../workers/ballBatches'
import { serve } from '../../workers/serve'

/** Of the one experiment that this worker edits. They cross to and from the window in batches. */
const balls: Ball[] = []

const editWorker = {
  ...ballPort(balls),

  edit(job: Job, withoutBalls: Experiment, input: JobInput<Job>, progress: Progress): Outcome {
    const before = { ...withoutBalls, balls }
    let told = 0
    const made = doJob(job, before, input, (share) => {
      if (share > told + 0.01) progress((told = share))
    })
    const outcome = 'refusal' in made ? made : admitted(made, before)
    if ('refusal' in outcome) return outcome
    replaceBalls(balls, outcome.experiment.balls)
    return { ...outcome, experiment: { ...outcome.experiment, balls: [] } }
  }
}

export type EditWorker = typeof editWorker
serve('editWorker', editWorker)
