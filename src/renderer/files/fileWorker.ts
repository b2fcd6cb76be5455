import { transfer } from 'comlink'
import { checkExperiment } from '../../experiment/check'
import type { Ball, Experiment } from '../../experiment/experiment'
import type { Surroundings } from '../../experiment/import/ballTable'
import { decodeAnyFile, decodeClipboard } from '../../experiment/import/decodeFile'
import { isMotion, type Decoded } from '../../experiment/import/imported'
import { writeExperiment } from '../../experiment/writeExperiment'
import { ballPort, replaceBalls } from '../workers/ballBatches'
import { serve } from '../workers/serve'

/** Of the one experiment that this worker reads or writes. They cross to and from the window in batches. */
const balls: Ball[] = []

function holdingBalls(decoded: Decoded): Decoded {
  if (isMotion(decoded)) return decoded
  const { experiment, remarks } = decoded
  replaceBalls(balls, experiment.balls)
  return { experiment: { ...experiment, balls: [] }, remarks }
}

const fileWorker = {
  ...ballPort(balls),

  readFile: (name: string, bytes: Uint8Array) => holdingBalls(decodeAnyFile(name, bytes)),
  readClipboard: (text: string, surroundings: Surroundings) =>
    holdingBalls(decodeClipboard(text, surroundings)),

  write(withoutBalls: Experiment): Uint8Array {
    const experiment = { ...withoutBalls, balls }
    // A file that cannot be reopened must never replace one that can.
    checkExperiment(experiment)
    const bytes = new TextEncoder().encode(writeExperiment(experiment))
    return transfer(bytes, [bytes.buffer])
  }
}

export type FileWorker = typeof fileWorker
serve('fileWorker', fileWorker)
