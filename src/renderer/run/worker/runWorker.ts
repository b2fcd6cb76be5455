import { transfer } from 'comlink'
import { suitedSpeed } from '../../../experiment/recording/pace'
import { createSimulation } from '../../../physics/createSimulation'
import { forbiddenOverlaps } from '../../../physics/overlaps'
import { serve } from '../../workers/serve'
import type { Answer, Request } from '../protocol'
import { Runner } from './runner'

let runner: Runner

function work(request: Request): Answer {
  if (request.scene) {
    const [overlap] = forbiddenOverlaps(request.scene)
    if (overlap) return { overlap, suitedSpeed: suitedSpeed(request.scene) }
    runner = new Runner(createSimulation(request.scene))
  }
  const report = runner.work(request)
  return transfer(report, report.frame ? [report.frame.balls.buffer] : [])
}

export type Work = typeof work

serve(work)
