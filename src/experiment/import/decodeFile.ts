import { ExperimentError } from '../fault'
import { isMotionTable, readMotionTable } from '../measured/read/motionTable'
import { readTrackerFile } from '../measured/read/trackerFile'
import { readExperiment } from '../readExperiment'
import { readBallTable, type Surroundings } from './ballTable'
import { decodeText } from './decodeText'
import { isMotion, type Decoded, type Imported } from './imported'
import { importKindOf, titleFrom, WHAT_OPENS } from './kinds'
import { readParticleList } from './particleList'
import { findHeader } from './spreadsheet'
import { isTrajectory, readTrajectory } from './trajectory'

/** The experiment in a file, where measurements will not do. */
export function decodeFile(name: string, bytes: Uint8Array): Imported {
  const decoded = decodeAnyFile(name, bytes)
  if (!isMotion(decoded)) return decoded
  const advice = 'Make one from them with "carom fit FILE --out NEW.carom".'
  throw new ExperimentError(`These are positions against time, and not a set-up. ${advice}`)
}

/** What is in a file of any kind that Carom opens. Throws an `ExperimentError`. */
export function decodeAnyFile(name: string, bytes: Uint8Array): Decoded {
  const kind = importKindOf(name)
  if (!kind) return { experiment: readExperiment(experimentText(name, bytes)), remarks: [] }
  const decoded = decodeText(bytes)
  if (!decoded) throw new ExperimentError(`This is not a text file, or it is damaged. ${WHAT_OPENS}`)
  const read = readText(kind, decoded.text)
  const remarks = [...decoded.remarks, ...read.remarks]
  return isMotion(read)
    ? { ...read, remarks }
    : { experiment: { ...read.experiment, title: titleFrom(name) }, remarks }
}

/** What is on the clipboard: an experiment's own text, a table or a trajectory. */
export function decodeClipboard(text: string, surroundings: Surroundings): Decoded {
  if (text.trimStart().startsWith('{')) return { experiment: readExperiment(text), remarks: [] }
  return readText('table', text, surroundings)
}

function readText(kind: ReturnType<typeof importKindOf>, text: string, surroundings?: Surroundings): Decoded {
  if (kind === 'tracker') return readTrackerFile(text)
  if (kind === 'trajectory' || isTrajectory(text)) return readTrajectory(text)
  if (isMotionTable(text)) return readMotionTable(text)
  // Spreadsheets save tables as .txt too. A particle list begins with its count, and has no header.
  if (kind === 'text' && /^\s*\d/.test(text) && !findHeader(text))
    return { experiment: readParticleList(text), remarks: [] }
  return readBallTable(text, surroundings)
}

const WORKBOOK = /\.(xlsx?|xlsm|ods|numbers)$/i

function experimentText(name: string, bytes: Uint8Array): string {
  // Its first letters, in whatever encoding.
  const opening = String.fromCharCode(...bytes.subarray(0, 1000).filter((byte) => byte > 32 && byte < 127))
  if (bytes.length > 0 && !/^\{("|\}|$)|"format":"carom"/.test(opening)) {
    const advice = WORKBOOK.test(name) ? ' Save the sheet as CSV, or copy its cells and paste them.' : ''
    throw new ExperimentError(`This is not a Carom experiment. ${WHAT_OPENS}${advice}`)
  }
  try {
    // Up to its last ASCII byte, so that a file which is cut inside a character is told as cut.
    const end = bytes.findLastIndex((byte) => byte < 128) + 1
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes.subarray(0, end))
  } catch {
    throw new ExperimentError(
      'The file is damaged, or is not UTF-8 text. If it was edited, save it as UTF-8.'
    )
  }
}
