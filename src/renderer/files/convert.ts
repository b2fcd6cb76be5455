import { transfer, type Remote } from 'comlink'
import type { Experiment } from '../../experiment/experiment'
import type { Surroundings } from '../../experiment/import/ballTable'
import { isMotion, type Decoded } from '../../experiment/import/imported'
import type { OfferedFile } from '../../host/host'
import { fetchBalls, sendBalls } from '../workers/ballBatches'
import { inWorker } from '../workers/inWorker'
import type { FileWorker } from './fileWorker'

export const fileToExperiment = ({ name, bytes }: Pick<OfferedFile, 'name' | 'bytes'>, signal: AbortSignal) =>
  readInWorker(signal, (worker) => worker.readFile(name, transfer(bytes, [bytes.buffer])))

export const clipboardToExperiment = (text: string, surroundings: Surroundings, signal: AbortSignal) =>
  readInWorker(signal, (worker) => worker.readClipboard(text, surroundings))

function readInWorker(
  signal: AbortSignal,
  read: (worker: Remote<FileWorker>) => Promise<Decoded>
): Promise<Decoded> {
  return inFileWorker(signal, async (worker) => {
    const decoded = await read(worker)
    if (isMotion(decoded)) return decoded
    const { experiment, remarks } = decoded
    return { experiment: { ...experiment, balls: await fetchBalls(worker) }, remarks }
  })
}

export function experimentToBytes(experiment: Experiment, signal: AbortSignal): Promise<Uint8Array> {
  return inFileWorker(signal, async (worker) => {
    await sendBalls(worker, experiment.balls)
    return worker.write({ ...experiment, balls: [] })
  })
}

const inFileWorker = <Result>(signal: AbortSignal, job: (worker: Remote<FileWorker>) => Promise<Result>) =>
  inWorker('fileWorker', signal, job)
