import { ExperimentError, faultAt, quote, valueAt } from './fault'
import { WHAT_OPENS } from './import/kinds'
import { COLON, COMMA, OPEN_OBJECT, QUOTE, Scanner } from './json/scanner'
import { HEADER, versionSchema } from './schema/file'

/** No version will have this many at its top. */
const MOST_KEYS = 1000

/** The `format` and `version` at the top of a file's text, whatever else it holds. */
export function headerOf(text: string): object {
  const header: { format?: string; version?: number | string } = {}
  const scanner = new Scanner(text)
  if (!scanner.take(OPEN_OBJECT)) return header
  for (let count = 0; count < MOST_KEYS && scanner.peek() === QUOTE; count++) {
    const keyStart = scanner.at
    scanner.skipValue()
    const keyEnd = scanner.at
    if (!scanner.take(COLON)) break
    scanner.peek()
    const start = scanner.at
    scanner.skipValue()
    const isKey = (key: string) => keyEnd - keyStart === key.length && text.startsWith(key, keyStart)
    if (isKey('"format"')) header.format ??= text.slice(start + 1, scanner.at - 1)
    if (isKey('"version"'))
      header.version ??= Number(text.slice(start, scanner.at)) || text.slice(start, scanner.at)
    if ((header.format && header.version) || !scanner.take(COMMA)) break
  }
  return header
}

/** Comes before all else, since a newer Carom's file can have any other keys, shape and limits. */
export function refuseNewer(file: unknown): void {
  const [format, version] = [valueAt(file, ['format']), valueAt(file, ['version'])]
  if (format !== HEADER.format || typeof version !== 'number' || version <= HEADER.version) return
  throw new ExperimentError(
    `A newer Carom made this file. Its version is ${version}, and this one reads up to version ${HEADER.version}. ` +
      'Update Carom to open it.'
  )
}

/** Comes before the schema, since another program's file has keys that mean nothing here. */
export function checkHeader(file: unknown): void {
  if (valueAt(file, ['format']) !== HEADER.format) {
    const rule = `it must have "format": "${HEADER.format}"`
    throw new ExperimentError(`This is not a Carom experiment: ${rule}. ${WHAT_OPENS}`)
  }
  refuseNewer(file)
  const version = valueAt(file, ['version'])
  const { error } = versionSchema.safeParse(version)
  if (!error) return
  const found = version === undefined ? 'missing' : quote(version)
  throw faultAt(file, ['version'], `is ${found}. It must be ${error.issues[0].message}.`)
}
