import { transfer, type Remote } from 'comlink'
import type { Experiment } from '../../experiment/experiment'
import type { OfferedFile } from '../../preload/bridge'
import { fetchBalls, sendBalls } from '../workers/ballBatches'
import { inWorker } from '../workers/inWorker'
import type { FileWorker } from './fileWorker'

export function fileToExperiment(
  { name, bytes }: Pick<OfferedFile, 'name' | 'bytes'>,
  signal: AbortSignal
): Promise<Experiment> {
  return inFileWorker(signal, async (worker) => {
    const withoutBalls = await worker.read(name, transfer(bytes, [bytes.buffer]))
    return { ...withoutBalls, balls: await fetchBalls(worker) }
  })
}

export function experimentToBytes(experiment: Experiment, signal: AbortSignal): Promise<Uint8Array> {
  return inFileWorker(signal, async (worker) => {
    await sendBalls(worker, experiment.balls)
    return worker.write({ ...experiment, balls: [] })
  })
}

const inFileWorker = <Result>(signal: AbortSignal, job: (worker: Remote<FileWorker>) => Promise<Result>) =>
  inWorker(new Worker(new URL('./fileWorker.ts', import.meta.url), { type: 'module' }), signal, job)
