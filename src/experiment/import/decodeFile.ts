import type { Experiment } from '../experiment'
import { MAX_LABEL_LENGTH } from '../limits'
import { decodeText, readExperiment } from '../readExperiment'
import { readTableExperiment } from './ballTable'
import { importKindOf } from './kinds'
import { readParticleList } from './particleList'

/** The experiment in a file of any kind that Carom opens. Throws an `ExperimentError`. */
export function decodeFile(name: string, bytes: Uint8Array): Experiment {
  const text = decodeText(bytes)
  const kind = importKindOf(name)
  if (!kind) return readExperiment(text)
  // Spreadsheets save tab-separated tables as .txt too, and a particle list has no header.
  const isParticleList = kind === 'text' && !/^.*\b(r|radius)\b/im.test(text.slice(0, 10_000))
  const experiment = isParticleList ? readParticleList(text) : readTableExperiment(text)
  return { ...experiment, title: name.replace(/\.\w+$/, '').slice(0, MAX_LABEL_LENGTH) }
}
