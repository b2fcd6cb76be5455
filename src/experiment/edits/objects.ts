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

/** Sets fields of one object. An undefined value removes its key. */
export function updateObject<Key extends List | 'bursts'>(
  experiment: Experiment,
  list: Key,
  index: number,
  fields: Partial<Experiment[Key][number]>
): Experiment {
  const items: readonly object[] = experiment[list]
  const entries = Object.entries({ ...items[index], ...fields }).filter(([, value]) => value !== undefined)
  const updated = Object.fromEntries(entries)
  if (JSON.stringify(updated) === JSON.stringify(items[index])) return experiment
  return { ...experiment, [list]: items.with(index, updated) }
}

/** Also takes deleted balls out of their stuck groups, and drops their bursts. */
export function deleteObjects(experiment: Experiment, objects: Objects): Experiment {
  if (countOf(objects) === 0) return experiment
  const { balls, walls, pegs, joined, bursts } = experiment
  const gone = new Set([...objects.balls].map((index) => balls[index].name))
  return {
    ...experiment,
    balls: balls.filter((_, index) => !objects.balls.has(index)),
    walls: walls.filter((_, index) => !objects.walls.has(index)),
    pegs: pegs.filter((_, index) => !objects.pegs.has(index)),
    joined: joined
      .map((group) => group.filter((name) => !gone.has(name)))
      .filter((group) => group.length > 1),
    bursts: bursts.filter((burst) => !burst.balls.some((name) => gone.has(name)))
  }
}
