import { DEFAULT_STEPPING, DEFAULT_VIEW } from './defaults'
import type { Experiment } from './experiment'
import { FORMAT, itemSchemas, LIST_KEYS, outlineSchema, VERSION, type ListKey } from './schema'

/**
 * The text of a `.carom` file. Each setting and each object has a line of its own, with its keys in the
 * schema's order, so that a diff shows just what changed.
 */
export function writeExperiment(experiment: Experiment): string {
  const { $schema, title, notes, arena, physics, stepped, stop, view } = experiment
  const { shape } = outlineSchema
  const section = (key: string, settings: object, schema: { shape: object }) =>
    `"${key}": ${block('{', fields(settings, Object.keys(schema.shape)), '}')}`
  const showsStepping = physics.solver === 'stepped' || differs(stepped, DEFAULT_STEPPING)
  const lists = LIST_KEYS.filter((key) => experiment[key].length > 0)
  const entries = [
    ...fields({ $schema, format: FORMAT, version: VERSION }),
    ...fields({ title: title || undefined, notes: notes || undefined }),
    section('arena', arena, shape.arena),
    section('physics', physics, shape.physics.unwrap()),
    ...(showsStepping ? [section('stepped', stepped, shape.stepped.unwrap())] : []),
    ...(stop ? [section('stop', stop, shape.stop.unwrap())] : []),
    ...(differs(view, DEFAULT_VIEW) ? [section('view', view, shape.view.unwrap())] : []),
    ...lists.map((key) => `"${key}": ${block('[', itemLines(experiment, key), ']')}`)
  ]
  return `{\n  ${entries.join(',\n  ')}\n}\n`
}

const differs = <Settings extends object>(settings: Settings, defaults: Settings) =>
  (Object.keys(defaults) as (keyof Settings)[]).some((key) => settings[key] !== defaults[key])

const block = (open: string, lines: string[], close: string) =>
  `${open}\n    ${lines.join(',\n    ')}\n  ${close}`

function itemLines(experiment: Experiment, list: ListKey): string[] {
  if (list === 'joined') return experiment.joined.map(literal)
  const keys = Object.keys(itemSchemas[list].shape)
  return experiment[list].map((item) => `{ ${fields(item, keys).join(', ')} }`)
}

function fields(object: object, keys = Object.keys(object)): string[] {
  const values = object as Record<string, unknown>
  return keys.filter((key) => values[key] !== undefined).map((key) => `"${key}": ${literal(values[key])}`)
}

function literal(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(literal).join(', ')}]`
  // JSON.stringify drops the sign of −0, though JSON.parse reads it.
  return Object.is(value, -0) ? '-0' : JSON.stringify(value)
}
