import type { Experiment, Setup } from '../experiment'
import { isSame } from '../setup/field'
import { indicesNow, relinked, withIds, type New } from '../setup/ids'
import { byList, LISTS, thingsIn, withLists, type KindKey, type List, type Thing } from '../setup/kinds'

/** One ball, wall or peg of an experiment. */
export interface ObjectRef {
  readonly list: List
  readonly index: number
}

/** Any number of them, as indices into each list. */
export type Objects = Readonly<Record<List, ReadonlySet<number>>>

export const NOTHING: Objects = byList(() => new Set())

export const only = ({ list, index }: ObjectRef): Objects => ({ ...NOTHING, [list]: new Set([index]) })
/** The object that is referred to, which the caller knows to have this shape. */
export const objectIn = <Shape = Thing>(setup: Setup, { list, index }: ObjectRef) =>
  setup[list][index] as Shape

export const includes = (objects: Objects, { list, index }: ObjectRef): boolean => objects[list].has(index)
export const countOf = (objects: Objects): number => LISTS.reduce((sum, list) => sum + objects[list].size, 0)

export const everything = (experiment: Experiment): Objects =>
  byList((list) => new Set(experiment[list].keys()))

/** The objects that an edit has added, which come after those that were there. */
export const addedSince = (before: Experiment, after: Experiment): Objects =>
  byList((list) => new Set([...after[list].keys()].slice(before[list].length)))

/** The same objects after an edit, wherever it has left them in their lists, less any that it has deleted. */
export function objectsNow(objects: Objects, before: Setup, now: Setup): Objects {
  const found = byList((list) => {
    const indices = before[list] === now[list] ? [] : [...objects[list]]
    const moved = indicesNow(indices, before[list], now[list])
    return moved === indices ? objects[list] : new Set(moved)
  })
  return LISTS.every((list) => found[list] === objects[list]) ? objects : found
}

export function toggled(objects: Objects, { list, index }: ObjectRef): Objects {
  const indices = new Set(objects[list])
  if (!indices.delete(index)) indices.add(index)
  return { ...objects, [list]: indices }
}

/** The first of some objects, which stands for them all. */
export function firstOf(objects: Objects): ObjectRef {
  const list = LISTS.find((list) => objects[list].size > 0)!
  const [index] = objects[list]
  return { list, index }
}

/** The object, if there is exactly one. */
export const soleObject = (objects: Objects): ObjectRef | undefined =>
  countOf(objects) === 1 ? firstOf(objects) : undefined

/** Adds objects at the end of a list, and gives them ids. */
export const addObjects = <Key extends KindKey>(
  experiment: Experiment,
  list: Key,
  items: readonly New<Experiment[Key][number]>[]
): Experiment =>
  items.length === 0
    ? experiment
    : { ...experiment, [list]: [...experiment[list], ...withIds<object>(items, experiment[list])] }

export const removeAt = (experiment: Experiment, list: KindKey | 'joined', index: number): Experiment => ({
  ...experiment,
  [list]: experiment[list].toSpliced(index, 1)
})

/** Sets fields of several objects of one list. An undefined value removes its key. */
export function updateMany<Key extends KindKey>(
  experiment: Experiment,
  list: Key,
  indices: Iterable<number>,
  fieldsOf: (item: Experiment[Key][number]) => Partial<Experiment[Key][number]>
): Experiment {
  const items = [...experiment[list]]
  let changed = false
  for (const index of indices) {
    const item: Record<string, unknown> = { ...items[index] }
    for (const [key, value] of Object.entries(fieldsOf(items[index]))) {
      if (isSame(value, item[key])) continue
      if (value === undefined) delete item[key]
      else item[key] = value
      items[index] = item as never
      changed = true
    }
  }
  return changed ? { ...experiment, [list]: items } : experiment
}

export const updateObject = <Key extends KindKey>(
  experiment: Experiment,
  list: Key,
  index: number,
  fields: Partial<Experiment[Key][number]>
): Experiment => updateMany(experiment, list, [index], () => fields)

/** Keeps some of the objects, with the stuck groups and the bursts that are left among them. */
export function keepObjects(
  experiment: Experiment,
  isKept: (list: List, index: number) => boolean
): Experiment {
  const kept = withLists(experiment, LISTS, (list) =>
    thingsIn(experiment, list).filter((_, index) => isKept(list, index))
  )
  return relinked(kept, 'id', 'id')
}

export const deleteObjects = (experiment: Experiment, objects: Objects): Experiment =>
  countOf(objects) === 0 ? experiment : keepObjects(experiment, (list, index) => !objects[list].has(index))
