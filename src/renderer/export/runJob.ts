import { describeEnd } from '../../experiment/wording'
import { formatShort } from '../numbers/formatNumber'
import { sendBalls } from '../workers/ballBatches'
import { inWorker } from '../workers/inWorker'
import type { Output } from '../files/exportFile'
import type { ExportWorker, Jobs } from './worker/exportWorker'
import type { Job, Step } from './worker/job'

type PieceOf<Name extends keyof Jobs> = ReturnType<Jobs[Name]> extends Job<infer Piece> ? Piece : never

/** Does a job in a worker of its own. The worker waits while `take` deals with each turn's steps. */
export function runJob<Name extends keyof Jobs>(
  name: Name,
  request: Parameters<Jobs[Name]>[0],
  { signal, showProgress, remark }: Output,
  take: (steps: Step<PieceOf<Name>>[]) => unknown
): Promise<void> {
  return inWorker<ExportWorker, void>('exportWorker', signal, async (remote) => {
    const { experiment } = request
    await sendBalls(remote, experiment.balls)
    await remote.begin(name, { ...request, experiment: { ...experiment, balls: [], runs: [], sweeps: [] } })
    for (let steps; (steps = await remote.nextSteps()).length > 0;) {
      await take(steps as Step<PieceOf<Name>>[])
      showProgress(steps.at(-1)!.share)
    }
    const ended = await remote.ending()
    if (ended) remark(describeEnd(ended, formatShort(ended.time)))
  })
}
