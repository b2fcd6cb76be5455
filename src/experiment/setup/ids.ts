// Groups, bursts, the selection and the lab know an object by its id, so a new name changes none of them. A
// ball's id is the name that it was first given. So a file, which calls balls by name, needs to give an id only
// for one that has been renamed.
import type { Physics, Setup } from '../experiment'
import { keysWhere, mapValues, valueOf, type Identified } from './field'
import { KIND_KEYS, KINDS, thingsIn, withLists, type KindKey, type Thing } from './kinds'
import { defaultsOf } from './settings'

/** An object that is not yet in a set-up. It has the id that it would like, if any. */
export type New<Item> = Item extends Identified ? Omit<Item, 'id'> & Partial<Identified> : never

/** Gives each object an id that differs from the others', and from those of its neighbours to be. */
export function withIds<Item extends object>(
  items: readonly (Item & Partial<Thing>)[],
  neighbours: readonly Identified[] = []
): (Item & Identified)[] {
  const taken = new Set(neighbours.map(({ id }) => id))
  let count = 0
  return items.map((item) => {
    let id = item.id ?? item.name
    while (id === undefined || taken.has(id)) id = `${item.name?.slice(0, 20) ?? ''}#${++count}`
    taken.add(id)
    // A key added after a spread would give each object a hidden class of its own, at 200 bytes apiece.
    return Object.assign({}, item, { id })
  })
}

/** The keys of each kind's fields that hold balls. */
export const BALL_KEYS = mapValues(KINDS, ({ fields }) =>
  keysWhere(fields, ({ type }) => type === 'balls' || type === 'end')
)

const HOLDERS = KIND_KEYS.filter((list) => BALL_KEYS[list].length > 0)

/** Of such a field's value. A fixed point holds none. */
export const ballsIn = (value: unknown): string[] => [value].flat().filter((part) => typeof part === 'string')

export const ballsHeldBy = (list: KindKey, thing: Thing): string[] =>
  BALL_KEYS[list].flatMap((key) => ballsIn(valueOf(thing, key)))

/** Most crowds hold no ball, and are spared a map of them all. */
export const holdsBalls = (setup: Setup): boolean =>
  setup.joined.length > 0 || HOLDERS.some((list) => setup[list].length > 0)

/**
 * Wherever a ball is held `from` its id, its name or an old id that is listed, holds it by another key. An object
 * that holds one that is not there goes too, as does a group that is left with fewer than two.
 */
export function relinked<Some extends Setup>(
  setup: Some,
  from: 'id' | 'name' | readonly string[],
  to: 'id' | 'name'
): Some {
  if (!holdsBalls(setup)) return setup
  const map = new Map(
    setup.balls.map((ball, i) => [typeof from === 'string' ? ball[from] : from[i], ball[to]])
  )
  const anew = (value: unknown): unknown =>
    Array.isArray(value) ? value.map(anew) : typeof value === 'string' ? map.get(value) : value
  const linked = withLists(setup, HOLDERS, (list) =>
    thingsIn(setup, list).flatMap((thing) => {
      const held = BALL_KEYS[list].map((key) => [key, anew(valueOf(thing, key))])
      return held.flat(2).includes(undefined) ? [] : { ...thing, ...Object.fromEntries(held) }
    })
  )
  const joined = setup.joined.map((group) => group.flatMap((ball) => map.get(ball) ?? []))
  return { ...linked, joined: joined.filter(({ length }) => length > 1) }
}

/** A set-up as a file has it, with an id for each object, and the defaults that a file may omit. */
export function identified(written: Setup): Setup {
  const filled = { ...written, physics: { ...defaultsOf<Physics>('physics'), ...written.physics } }
  const setup = withLists(filled, KIND_KEYS, (list) => withIds(thingsIn(written, list) ?? []))
  return relinked(setup, 'name', 'id')
}

/** The way back: balls are held by their names, and only they have ids. */
export function asWritten(setup: Setup): Setup {
  const named = relinked(setup, 'id', 'name')
  const others = KIND_KEYS.filter((list) => list !== 'balls')
  return withLists(named, others, (list) => thingsIn(named, list).map(({ id, ...thing }) => thing))
}

/** Finds an object's place in a list by its id. It is −1 for one that is not there. */
export function indexById(things: readonly Identified[]): (id: string) => number {
  let indices: Map<string, number> | undefined
  return (id) => (indices ??= new Map(things.map((thing, index) => [thing.id, index]))).get(id) ?? -1
}

/** Where some objects of a list stand after an edit, less any that it has deleted. */
export function indicesNow(
  indices: readonly number[],
  before: readonly Identified[],
  now: readonly Identified[]
): readonly number[] {
  if (indices.every((index) => index < now.length && now[index].id === before[index]?.id)) return indices
  const indexOf = indexById(now)
  return indices.map((index) => indexOf(before[index]?.id)).filter((index) => index >= 0)
}
