import type { Vector } from '../../physics/vector'
import type { Setup } from '../experiment'
import { BALL } from './ball'
import { BURST } from './burst'
import { isPlace, keysWhere, mapValues, valueOf, type Identified, type Kind } from './field'
import { LINK, type End } from './link'
import { PEG } from './peg'
import { POCKET } from './pocket'
import { REGION } from './region'
import { WALL } from './wall'

const FIXED = { walls: WALL, pegs: PEG, pockets: POCKET, regions: REGION }

/** Those that stand on the canvas, to be selected and moved. */
const PLACED = { balls: BALL, ...FIXED, links: LINK }

const ALL = { ...PLACED, bursts: BURST }

/** The keys of a set-up's lists of objects. A stuck group is no object, but only a list of balls. */
export type KindKey = keyof typeof ALL

/** A set-up has a list for each kind. */
export type Lists = { readonly [Key in KindKey]: readonly ItemOf<(typeof ALL)[Key]>[] }
type ItemOf<Described> = Described extends Kind<infer Item> ? Item : never

export const KINDS: Record<KindKey, Kind> = ALL

export type List = keyof typeof PLACED
export type FixedList = keyof typeof FIXED

export const KIND_KEYS = Object.keys(KINDS) as KindKey[]
export const LISTS = Object.keys(PLACED) as List[]
export const FIXED_LISTS = Object.keys(FIXED) as FixedList[]

/** Those that have no place of their own, and are known by the balls that they hold. */
export const TIE_LISTS = KIND_KEYS.filter((list): list is Exclude<KindKey, List> => !(list in PLACED))

/** All of a set-up's lists, in the file's order. */
export const LIST_KEYS = [...new Set([...LISTS, 'joined' as const, ...KIND_KEYS])]
export type ListKey = (typeof LIST_KEYS)[number]

/** An object of any kind. */
export interface Thing extends Identified {
  readonly name?: string
  readonly radius?: number
}

export const thingsIn = (setup: Lists, list: KindKey): readonly Thing[] => setup[list]

export const filledIn = (setup: Setup, list: KindKey, thing: Thing): object =>
  KINDS[list].filledIn?.(thing as never, setup) ?? thing

/** Something for each list of placed objects. */
export const byList = <Value>(make: (list: List) => Value): Record<List, Value> =>
  mapValues(PLACED, (_, list) => make(list))

/** A set-up or an experiment, with some of its lists made anew. */
export const withLists = <Some extends Setup, Key extends ListKey>(
  setup: Some,
  keys: readonly Key[],
  make: (list: Key) => readonly object[]
): Some => ({ ...setup, ...Object.fromEntries(keys.map((list) => [list, make(list)])) })

export const byFixedList = <Value>(make: (list: FixedList) => Value): Record<FixedList, Value> =>
  mapValues(FIXED, (_, list) => make(list))

export const countPlaced = (setup: Setup): number => LISTS.reduce((sum, list) => sum + setup[list].length, 0)

/** The keys of the points that say where an object is. A link's end that is on a ball is no point. */
export const POINT_KEYS = byList((list) => keysWhere(KINDS[list].fields, isPlace))

export const endsOf = (list: List, thing: Thing): End[] =>
  POINT_KEYS[list].map((key) => valueOf(thing, key) as End)

export const pointsOf = (list: List, thing: Thing): Vector[] =>
  endsOf(list, thing).filter((end) => typeof end !== 'string')

export function withPointsMoved<Item extends Thing>(
  list: List,
  thing: Item,
  move: (point: Vector) => Vector
): Item {
  const moved: Record<string, unknown> = { ...(thing as object) }
  for (const key of POINT_KEYS[list])
    if (typeof moved[key] !== 'string') moved[key] = move(moved[key] as Vector)
  return moved as Item
}
