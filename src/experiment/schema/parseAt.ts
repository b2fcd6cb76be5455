import type * as z from 'zod'
import { faultAt, quote, valueAt, type Path } from '../fault'
import { formatCount } from '../wording'

/** Checks the value at `path` and fills in its defaults, or throws an `ExperimentError`. */
export function parseAt<Schema extends z.ZodType>(
  schema: Schema,
  root: unknown,
  path: Path
): z.output<Schema> {
  const { data, error } = schema.safeParse(valueAt(root, path))
  if (!error) return data

  // A mistyped key comes first: it is also the reason why the right one is missing.
  const issue = error.issues.find(({ code }) => code === 'unrecognized_keys') ?? error.issues[0]
  // A fault in one part of a pair is told of the whole pair.
  const place = [...path, ...issue.path.filter((key) => typeof key === 'string')]
  const value = valueAt(root, place)
  const found =
    issue.code === 'unrecognized_keys' ? `has the unknown key ${quote(issue.keys[0])}` : describe(value)
  throw faultAt(root, place, `${found}. It must be ${issue.message}.`)
}

function describe(value: unknown): string {
  if (Array.isArray(value) && value.length > 100) return `has ${formatCount(value.length)} items`
  return `is ${value === undefined ? 'missing' : quote(value)}`
}

/** As `parseAt`, for each item of the list at `path`, if there is one. */
export function parseItemsAt<Item>(schema: z.ZodType<Item>, root: unknown, path: Path): Item[] {
  const list = (valueAt(root, path) ?? []) as unknown[]
  return list.map((_, index) => parseAt(schema, root, [...path, index]))
}
