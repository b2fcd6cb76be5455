import type { Ball, Experiment } from '../experiment'
import { setRadius } from './balls'
import type { List } from './objects'
import { describeMoves, type Outcome } from './outcome'
import { separate } from './room/separate'

/** Of an object's fields, only vectors are not plain values. */
const isSame = (a: unknown, b: unknown) =>
  a === b || (Array.isArray(a) && Array.isArray(b) && a[0] === b[0] && a[1] === b[1])

/** Sets fields of several objects of one list. An undefined value removes its key. */
export function updateMany<Key extends List>(
  experiment: Experiment,
  list: Key,
  indices: Iterable<number>,
  fieldsOf: (item: Experiment[Key][number], index: number) => Partial<Experiment[Key][number]>
): Experiment {
  const items = [...experiment[list]]
  let changed = false
  for (const index of indices) {
    const item: Record<string, unknown> = { ...items[index] }
    for (const [key, value] of Object.entries(fieldsOf(items[index], index))) {
      if (isSame(value, item[key])) continue
      if (value === undefined) delete item[key]
      else item[key] = value
      items[index] = item as never
      changed = true
    }
  }
  return changed ? { ...experiment, [list]: items } : experiment
}

/** `updateMany` for a worker, which can be sent values but not a function. The fields go by ball index. */
export function changeBalls(experiment: Experiment, fields: ReadonlyMap<number, Partial<Ball>>): Outcome {
  return {
    experiment: updateMany(experiment, 'balls', fields.keys(), (_, index) => fields.get(index)!),
    adjustments: []
  }
}

/** Balls that grow onto something move to where they have room. */
export function setRadii(experiment: Experiment, indices: readonly number[], radius: number): Outcome {
  if (indices.length === 1) return setRadius(experiment, indices[0], radius)
  const settled = separate(updateMany(experiment, 'balls', indices, () => ({ radius })))
  if (!settled) return { refusal: 'There is no room for balls that large.' }
  return { experiment: settled, adjustments: describeMoves(experiment, settled) }
}
