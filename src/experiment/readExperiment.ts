import { readSchoolwork } from './assignment/file'
import type { Experiment } from './experiment'
import { ExperimentError } from './fault'
import { checkHeader, headerOf, refuseNewer } from './header'
import { parseJson } from './json/parseJson'
import { findMisfit } from './json/survey'
import { readKeptWork } from './lab/readKeptWork'
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from './limits'
import { readMeasured } from './measured/readMeasured'
import { migrated } from './migrate'
import { readSetup } from './readSetup'
import { fileSchema } from './schema/file'
import { parseAt } from './schema/parseAt'

/** In characters. A text this short is quick to parse, whatever it holds. */
const SHORT = 500_000

/** Reads the text of a `.carom` file. Throws an `ExperimentError` for its first fault. */
export function readExperiment(text: string): Experiment {
  if (text.length > MAX_FILE_BYTES) throw new ExperimentError(FILE_TOO_LARGE)
  const header = headerOf(text)
  refuseNewer(header)
  const misfit = findMisfit(text)
  if (misfit && text.length > SHORT) {
    checkHeader(header)
    throw misfit
  }
  // The parsed file has the better message: it can call a ball by its name.
  const experiment = experimentFrom(parseJson(text))
  if (misfit) throw misfit
  return experiment
}

/** Checks a file's parsed JSON, of any version, and fills in its defaults. */
export function experimentFrom(file: unknown): Experiment {
  const outline = parseAt(fileSchema, migrated(file), [])
  const { $schema, title, notes, view, sheet } = outline
  return {
    ...($schema !== undefined && { $schema }),
    ...{ title, notes, view, sheet },
    ...(outline.plots && { plots: outline.plots }),
    ...readSetup(outline),
    ...readSchoolwork(outline),
    ...(outline.measured && { measured: readMeasured(outline) }),
    ...readKeptWork(outline)
  }
}
