import { transfer, type Remote } from 'comlink'
import type { Ball, Experiment } from '../../experiment/experiment'
import type { OfferedFile } from '../../preload/bridge'
import type { FileWorker } from './fileWorker'
import { inWorker } from './inWorker'

/** Copying objects to or from a worker holds up the window; this many balls take less than a frame. */
const BATCH = 2000

export function fileToExperiment(
  { name, bytes }: Pick<OfferedFile, 'name' | 'bytes'>,
  signal: AbortSignal
): Promise<Experiment> {
  return inFileWorker(signal, async (worker) => {
    const withoutBalls = await worker.read(name, transfer(bytes, [bytes.buffer]))
    const balls: Ball[] = []
    for (;;) {
      const batch = await worker.getBalls(balls.length, balls.length + BATCH)
      balls.push(...batch)
      if (batch.length < BATCH) return { ...withoutBalls, balls }
    }
  })
}

export function experimentToBytes(experiment: Experiment, signal: AbortSignal): Promise<Uint8Array> {
  return inFileWorker(signal, async (worker) => {
    const { balls } = experiment
    for (let start = 0; start < balls.length; start += BATCH) {
      await worker.addBalls(balls.slice(start, start + BATCH))
    }
    return worker.write({ ...experiment, balls: [] })
  })
}

const inFileWorker = <Result>(signal: AbortSignal, job: (worker: Remote<FileWorker>) => Promise<Result>) =>
  inWorker(new Worker(new URL('./fileWorker.ts', import.meta.url), { type: 'module' }), signal, job)
