import type { ZodType } from 'zod'
import { checkCounts } from './check'
import { checkConsistency, checkReferences } from './consistency'
import type { Experiment } from './experiment'
import { ExperimentError, faultAt, quote, valueAt } from './fault'
import { checkKeysDiffer, parseJson } from './json'
import { readKeptWork } from './lab/readKeptWork'
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from './limits'
import { freeNames } from './names'
import { FORMAT, itemSchemas, outlineSchema, parseAt, VERSION, type ListKey } from './schema'

/** A file's bytes must be UTF-8. Throws an `ExperimentError`. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch {
    const advice = 'Save it with the encoding UTF-8; in a spreadsheet, as “CSV UTF-8”.'
    throw new ExperimentError('syntax', `The file is not UTF-8 text. ${advice}`)
  }
}

/** Reads the text of a `.carom` file. Throws an `ExperimentError` for its first fault. */
export function readExperiment(text: string): Experiment {
  if (text.length > MAX_FILE_BYTES) throw new ExperimentError('limit', FILE_TOO_LARGE)
  const experiment = experimentFrom(parseJson(text))
  checkKeysDiffer(text)
  return experiment
}

/** Checks a file's parsed JSON, and fills in its defaults. */
export function experimentFrom(file: unknown): Experiment {
  checkHeader(file)
  const outline = parseAt(outlineSchema, file, [])
  checkCounts(outline)

  const items = <Item>(key: ListKey, schema: ZodType<Item>) =>
    outline[key].map((_, index) => parseAt(schema, file, [key, index]))
  const written = {
    balls: items('balls', itemSchemas.balls),
    walls: items('walls', itemSchemas.walls),
    pegs: items('pegs', itemSchemas.pegs),
    joined: items('joined', itemSchemas.joined),
    bursts: items('bursts', itemSchemas.bursts)
  }
  // Before default names are given: one of those would point at another ball once the list was edited.
  checkReferences(written)

  const names = freeNames(written.balls)
  const balls = written.balls.map((ball) => Object.assign(ball, { name: ball.name ?? names.next().value }))
  const { $schema, title, notes, arena, physics, stepped, stop, view, sheet } = outline
  const optional = { ...($schema !== undefined && { $schema }), ...(stop && { stop }) }
  const kept = readKeptWork(file, outline, (setup) =>
    experimentFrom({ format: FORMAT, version: VERSION, ...setup })
  )
  const settings = { title, notes, arena, physics, stepped, view, sheet, ...optional }
  const experiment = { ...settings, ...written, balls, ...kept }
  checkConsistency(experiment)
  return experiment
}

/** Comes before the schema, since another program's file or a newer one has keys that mean nothing here. */
function checkHeader(file: unknown): void {
  if (valueAt(file, ['format']) !== FORMAT) {
    throw new ExperimentError('format', `This is not a Carom experiment: it must have "format": "${FORMAT}".`)
  }
  const version = valueAt(file, ['version'])
  if (version === VERSION) return
  const advice =
    typeof version === 'number' && version > VERSION
      ? `A newer Carom made this file; this one reads version ${VERSION}.`
      : `It must be ${VERSION}.`
  throw faultAt(
    file,
    ['version'],
    `is ${version === undefined ? 'missing' : quote(version)}. ${advice}`,
    'version'
  )
}
