import { expose, transfer } from 'comlink'
import { findFault } from '../../experiment/check'
import type { Ball, Experiment } from '../../experiment/experiment'
import { decodeFile } from '../../experiment/import/decodeFile'
import { writeExperiment } from '../../experiment/writeExperiment'

/** Of the one experiment that this worker reads or writes. They cross to and from the window in batches. */
let balls: Ball[] = []

const fileWorker = {
  read(name: string, bytes: Uint8Array): Experiment {
    const experiment = decodeFile(name, bytes)
    balls = [...experiment.balls]
    return { ...experiment, balls: [] }
  },

  getBalls: (start: number, end: number): Ball[] => balls.slice(start, end),

  addBalls: (batch: readonly Ball[]): void => void balls.push(...batch),

  write(withoutBalls: Experiment): Uint8Array {
    const experiment = { ...withoutBalls, balls }
    // A file that cannot be reopened must never replace one that can.
    const fault = findFault(experiment)
    if (fault) throw fault
    const bytes = new TextEncoder().encode(writeExperiment(experiment))
    return transfer(bytes, [bytes.buffer])
  }
}

export type FileWorker = typeof fileWorker
expose(fileWorker)
