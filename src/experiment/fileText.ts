// Each setting and each object has a line of its own, with its keys in the schema's order, so that a diff
// shows just what changed. `depth` counts the brackets that enclose a piece of text.
import type { Setup } from './experiment'
import { ExperimentError } from './fault'
import { itemSchemas, sectionSchemas } from './schema/setup'

/** Those of these keys that the set-up has, each with its value. */
export function setupEntries(setup: Setup, keys: readonly (keyof Setup)[], depth: number): string[] {
  return keys.filter((key) => setup[key]).map((key) => `"${key}": ${setupPart(setup, key, depth)}`)
}

function setupPart(setup: Setup, key: keyof Setup, depth: number): string {
  if (key === 'joined') return block('[', setup.joined.map(literal), ']', depth)
  if (key === 'arena' || key === 'physics' || key === 'stepped' || key === 'stop') {
    return block('{', fields(setup[key]!, Object.keys(sectionSchemas[key].shape)), '}', depth)
  }
  const keys = Object.keys(itemSchemas[key].shape)
  const lines = setup[key].map((item) => `{ ${fields(item, keys).join(', ')} }`)
  return block('[', lines, ']', depth)
}

export function block(open: string, lines: readonly string[], close: string, depth: number): string {
  const margin = `\n${'  '.repeat(depth)}`
  return lines.length === 0
    ? open + close
    : `${open}${margin}  ${lines.join(`,${margin}  `)}${margin}${close}`
}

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
    throw new ExperimentError('value', `A value has become ${value}, which a file cannot hold.`)
  // JSON.stringify drops the sign of −0, though JSON.parse reads it.
  return Object.is(value, -0) ? '-0' : JSON.stringify(value)
}
