import { mapValues } from './setup/field'
import { KINDS } from './setup/kinds'
import { capitalised } from './wording'

/** Keys and indices from the top of the file, such as `['balls', 1, 'mass']`. */
export type Path = readonly PropertyKey[]

/** What is wrong with a file or an experiment. The message names the object, the field and what would be right. */
export class ExperimentError extends Error {
  constructor(
    message: string,
    readonly path: Path = [],
    /** The same without a file's keys and brackets, where an edit can bring it about. */
    readonly inWindow?: string
  ) {
    super(message)
  }
}

/** What some work gives, or else the `ExperimentError` that it throws. */
export function orFault<Result>(work: () => Result): Result | ExperimentError {
  try {
    return work()
  } catch (error) {
    if (error instanceof ExperimentError) return error
    throw error
  }
}

const NOUNS: Record<PropertyKey, string> = {
  ...mapValues(KINDS, ({ noun }) => capitalised(noun)),
  joined: 'Joined group',
  runs: 'Kept run',
  vary: 'Range',
  questions: 'Question',
  answers: 'The answer to question',
  marking: 'Hand-in',
  sweeps: 'Sweep'
}

const NEWLINE = 10

export const valueAt = (root: unknown, path: Path): unknown =>
  path.reduce((value, key) => (value as Record<PropertyKey, unknown> | undefined)?.[key], root)

/** A fault that opens with its place, as in `Ball "B": mass` or `arena.width`, and goes on with `complaint`. */
export function faultAt(root: unknown, path: Path, complaint: string, inWindow?: string): ExperimentError {
  return new ExperimentError(`${placeOf(root, path)} ${complaint}`, path, inWindow)
}

function placeOf(root: unknown, path: Path): string {
  const [list, index, ...field] = path
  if (typeof index !== 'number') return path.join('.') || 'The file'
  const name = valueAt(root, [list, index, 'name'])
  const isNamed = typeof name === 'string' && name !== '' && field[0] !== 'name'
  const object = `${NOUNS[list]} ${isNamed ? quote(name) : index + 1}`
  return field.length > 0 ? `${object}: ${field.join('.')}` : object
}

/** A value as it would stand in a file, cut short if it is long or deep. */
export function quote(value: unknown, isNested = false): string {
  if (typeof value === 'string') return JSON.stringify(value.length > 40 ? `${value.slice(0, 40)}…` : value)
  if (typeof value !== 'object' || value === null) return String(value)
  if (!Array.isArray(value)) return '{…}'
  if (isNested) return '[…]'
  const shown = value.slice(0, 4).map((item) => quote(item, true))
  return `[${shown.join(', ')}${value.length > shown.length ? ', …' : ''}]`
}

/** Counted from 1. */
export function lineAt(text: string, position: number): number {
  let line = 1
  for (let index = 0; index < position; index++) if (text.charCodeAt(index) === NEWLINE) line++
  return line
}
