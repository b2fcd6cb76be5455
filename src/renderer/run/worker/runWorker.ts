import { transfer } from 'comlink'
import { suitedSpeed } from '../../../experiment/recording/pace'
import { forbiddenOverlaps } from '../../../physics/overlaps'
import { serve } from '../../workers/serve'
import type { Answer, Request } from '../protocol'
import { Runner } from './runner'
import { startRun, whenRunnable } from '../../../experiment/code/startRun'

let runner: Runner

function work(request: Request): Answer {
  if (request.scene) {
    const [overlap] = forbiddenOverlaps(request.scene)
    if (overlap) return { overlap, suitedSpeed: suitedSpeed(request.scene) }
    runner = new Runner(startRun(request.scene))
  }
  const report = runner.work(request)
  return transfer(report, report.frame ? [report.frame.balls.buffer] : [])
}

const workWhenRunnable = (request: Request) => whenRunnable(request.scene, () => work(request))

export type Work = typeof work

serve('runWorker', workWhenRunnable)
