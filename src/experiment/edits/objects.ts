import type { Experiment } from '../experiment'

export const LISTS = ['balls', 'walls', 'pegs'] as const
export type List = (typeof LISTS)[number]

/** One ball, wall or peg of an experiment. */
export interface ObjectRef {
  readonly list: List
  readonly index: number
}

/** Any number of them, as indices into each list. */
export type Objects = Readonly<Record<List, ReadonlySet<number>>>

export const NOTHING: Objects = { balls: new Set(), walls: new Set(), pegs: new Set() }

export const only = ({ list, index }: ObjectRef): Objects => ({ ...NOTHING, [list]: new Set([index]) })
export const includes = (objects: Objects, { list, index }: ObjectRef): boolean => objects[list].has(index)
export const countOf = ({ balls, walls, pegs }: Objects): number => balls.size + walls.size + pegs.size

export const everything = ({ balls, walls, pegs }: Experiment): Objects => ({
  balls: new Set(balls.keys()),
  walls: new Set(walls.keys()),
  pegs: new Set(pegs.keys())
})

/** The objects that an edit has added, which come after those that were there. */
export function addedSince(before: Experiment, after: Experiment): Objects {
  const added = (list: List) => new Set([...after[list].keys()].slice(before[list].length))
  return { balls: added('balls'), walls: added('walls'), pegs: added('pegs') }
}

export function toggled(objects: Objects, { list, index }: ObjectRef): Objects {
  const indices = new Set(objects[list])
  if (!indices.delete(index)) indices.add(index)
  return { ...objects, [list]: indices }
}

/** The object, if there is exactly one. */
export function soleObject(objects: Objects): ObjectRef | undefined {
  if (countOf(objects) !== 1) return undefined
  const list = LISTS.find((list) => objects[list].size === 1)!
  const [index] = objects[list]
  return { list, index }
}

/** Of an object's fields, only pairs are not plain values. */
const isSame = (a: unknown, b: unknown) =>
  a === b || (Array.isArray(a) && Array.isArray(b) && a[0] === b[0] && a[1] === b[1])

/** Sets fields of several objects of one list. An undefined value removes its key. */
export function updateMany<Key extends List | 'bursts'>(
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

export const updateObject = <Key extends List | 'bursts'>(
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
  const { joined, bursts } = experiment
  const balls = experiment.balls.filter((_, index) => isKept('balls', index))
  const names = new Set(joined.length + bursts.length > 0 ? balls.map(({ name }) => name) : [])
  return {
    ...experiment,
    balls,
    walls: experiment.walls.filter((_, index) => isKept('walls', index)),
    pegs: experiment.pegs.filter((_, index) => isKept('pegs', index)),
    joined: joined.map((group) => group.filter((name) => names.has(name))).filter(({ length }) => length > 1),
    bursts: bursts.filter((burst) => burst.balls.every((name) => names.has(name)))
  }
}

export const deleteObjects = (experiment: Experiment, objects: Objects): Experiment =>
  countOf(objects) === 0 ? experiment : keepObjects(experiment, (list, index) => !objects[list].has(index))
