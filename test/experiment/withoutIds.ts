import { relinked } from '../../src/experiment/setup/ids'

/** All that a save must keep: groups and bursts hold balls by name. */
export const asSaved = (experiment) => withoutIds(relinked(experiment, 'id', 'name'))

/** The same data, less the ids that objects have only in memory. */
export function withoutIds(value) {
  if (Array.isArray(value)) return value.map(withoutIds)
  if (typeof value !== 'object' || value === null) return value
  const { id, ...rest } = value
  return Object.fromEntries(Object.entries(rest).map(([key, inner]) => [key, withoutIds(inner)]))
}
