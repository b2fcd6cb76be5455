import { readFile, stat } from 'node:fs/promises'
import { basename } from 'node:path'
import { isSealed } from '../experiment/assignment/assignment'
import type { Experiment } from '../experiment/experiment'
import { ExperimentError, orFault } from '../experiment/fault'
import { decodeFile } from '../experiment/import/decodeFile'
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../experiment/limits'
import { withOverrides, type Override } from '../experiment/override'
import { Refusal, refuseFile, warn } from './refusal'

/**
 * The experiment in a `.carom` file, or in one that is imported, with the changes of `--set`. What an import
 * assumed goes to standard error.
 */
export async function readInput(file: string, overrides?: readonly Override[]): Promise<Experiment> {
  const bytes = await readBytes(file)
  const { experiment, remarks } = blaming(file, () => decodeFile(basename(file), bytes))
  for (const remark of remarks) warn(`${file}: ${remark}`)
  if (isSealed(experiment) && experiment.assignment!.hidden.length > 0)
    warn(`${file}: This is a student’s copy, whose hidden values are stand-ins until it is answered.`)
  return overridden(experiment, overrides)
}

export const overridden = (experiment: Experiment, overrides: readonly Override[] = []): Experiment =>
  blaming('--set', () => withOverrides(experiment, overrides))

/** Turns a fault in an experiment into a refusal that names its source. */
export function blaming<Result>(source: string, read: () => Result): Result {
  const result = orFault(read)
  if (result instanceof ExperimentError) throw new Refusal(`${source}: ${result.message}`)
  return result
}

export async function readBytes(file: string): Promise<Uint8Array> {
  const found = await stat(file).catch(refuseFile(file))
  // These have no size to check, and may never end.
  if (!found.isFile() && !found.isDirectory())
    throw new Refusal(`${file}: It is a pipe or a device, not a file.`)
  if (found.size > MAX_FILE_BYTES) throw new Refusal(`${file}: ${FILE_TOO_LARGE}`)
  return readFile(file).catch(refuseFile(file))
}
