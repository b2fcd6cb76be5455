// Each setting and each object has a line of its own, with its keys in a fixed order, so that a diff
// shows just what changed. `depth` counts the brackets that enclose a piece of text.
import { SETUP_KEYS, type Setup } from './experiment'
import { ExperimentError } from './fault'
import { valueOf } from './setup/field'
import { asWritten } from './setup/ids'
import { KINDS, thingsIn, type KindKey } from './setup/kinds'
import { SECTIONS, type SectionKey } from './setup/settings'

const ALWAYS_LISTED = ['balls', 'walls', 'pegs', 'bursts']

/** Those of these keys that the set-up has, each with its value. */
export function setupEntries(
  setup: Setup,
  keys: readonly (keyof Setup)[],
  depth: number,
  keepsIds = true
): string[] {
  const written = asWritten(setup)
  function textOf(key: keyof Setup): string {
    if (key === 'joined') return block('[', written.joined.map(literal), ']', depth)
    if (key in KINDS) return block('[', objectLines(written, key as KindKey, keepsIds), ']', depth)
    return block('{', settingLines(written, key as SectionKey), '}', depth)
  }
  // A record lists even what it has none of, if version 1 knew of that.
  return keys
    .filter((key) =>
      key in KINDS && !ALWAYS_LISTED.includes(key) ? setup[key as KindKey].length > 0 : setup[key]
    )
    .map((key) => `"${key}": ${textOf(key)}`)
}

/** A whole set-up, as a record or an assignment holds it. */
export const setupEntry = (setup: Setup, depth: number): string =>
  `"setup": ${block('{', setupEntries(setup, SETUP_KEYS, depth + 1), '}', depth)}`

/** A smooth scene's file says nothing of friction. */
function settingLines(written: Setup, section: SectionKey): string[] {
  const described = SECTIONS[section].fields
  const isMute = (key: string) =>
    section === 'physics' &&
    described[key].isOfFriction &&
    valueOf(written.physics, key) === described[key].default
  return fields(
    written[section]!,
    Object.keys(described).filter((key) => !isMute(key))
  )
}

function objectLines(written: Setup, list: KindKey, keepsIds: boolean): string[] {
  const keys = Object.keys(KINDS[list].fields)
  return thingsIn(written, list).map(
    (thing) => `{ ${fields(thing, keepsIds && thing.id !== thing.name ? [...keys, 'id'] : keys).join(', ')} }`
  )
}

export function block(open: string, lines: readonly string[], close: string, depth: number): string {
  const margin = `\n${'  '.repeat(depth)}`
  return lines.length === 0
    ? open + close
    : `${open}${margin}  ${lines.join(`,${margin}  `)}${margin}${close}`
}

/** A key whose value has these lines between its brackets. With none, it is left out. */
export const unlessEmpty = (key: string, [open, close]: string, lines: readonly string[] = [], depth = 1) =>
  lines.length > 0 ? [`"${key}": ${block(open, lines, close, depth)}`] : []

export const bytesIn = (text: string): number => new TextEncoder().encode(text).length

export function fields(object: object, keys = Object.keys(object)): string[] {
  const values = object as Record<string, unknown>
  return keys.filter((key) => values[key] !== undefined).map((key) => `"${key}": ${literal(values[key])}`)
}

/** A value on one line. */
export function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`
  if (typeof value === 'object' && value !== null) return `{ ${fields(value).join(', ')} }`
  // It would be written as null, and the file would not reopen.
  if (typeof value === 'number' && !Number.isFinite(value))
    throw new ExperimentError(`A value has become ${value}, which a file cannot hold.`)
  // JSON.stringify drops the sign of −0, though JSON.parse reads it.
  return Object.is(value, -0) ? '-0' : JSON.stringify(value)
}
