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
