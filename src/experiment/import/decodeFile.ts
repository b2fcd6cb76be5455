import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js'
import type { Experiment } from '../experiment'
import { ExperimentError, lineAt } from '../fault'
import { MAX_LABEL_LENGTH } from '../limits'
import { readExperiment } from '../readExperiment'
import { readTableExperiment } from './ballTable'
import { importKindOf } from './kinds'
import { readParticleList } from './particleList'

/** The experiment in a file of any kind that Carom opens. Throws an `ExperimentError`. */
export function decodeFile(name: string, bytes: Uint8Array): Experiment {
  const kind = importKindOf(name)
  if (!kind) return readExperiment(jsonText(bytes))
  const text = tableText(bytes)
  // Spreadsheets save tab-separated tables as .txt too, and a particle list has no header.
  const isParticleList = kind === 'text' && !/\b(r|radius)\b/i.test(text.slice(0, 10_000))
  const experiment = isParticleList ? readParticleList(text) : readTableExperiment(text)
  return { ...experiment, title: name.replace(/\.\w+$/, '').slice(0, MAX_LABEL_LENGTH) }
}

const notText = (place: string) =>
  new ExperimentError(
    'syntax',
    `${place} is not UTF-8 text. Save it with the encoding UTF-8; in a spreadsheet, as “CSV UTF-8”.`
  )

function jsonText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    throw notText('The file')
  }
}

/** UTF-8, or the UTF-16 of a spreadsheet's "Unicode text". A file in an older code page does not say which. */
function tableText(bytes: Uint8Array): string {
  const text = legacyHookDecode(bytes)
  const unreadable = text.search(/[\0\ufffd]/)
  if (unreadable >= 0) throw notText(`Line ${lineAt(text, unreadable)} of the file`)
  return text
}
