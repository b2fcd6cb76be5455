import { expose, transfer } from 'comlink'
import { createSimulation } from '../../../physics/createSimulation'
import { findOverlaps } from '../../../physics/overlaps'
import type { Answer, Request } from '../protocol'
import { Runner } from './runner'

let runner: Runner

function work(request: Request): Answer {
  if (request.scene) {
    const [overlap] = request.scene.stepped ? [] : findOverlaps(request.scene)
    if (overlap) return { overlap }
    runner = new Runner(createSimulation(request.scene))
  }
  const report = runner.work(request)
  return transfer(report, report.frame ? [report.frame.balls.buffer] : [])
}

export type Work = typeof work

expose(work)
