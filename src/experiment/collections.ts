// What the language lacks for lists and records.

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0)

export const sumOf = <Item>(items: readonly Item[], of: (item: Item) => number): number =>
  items.reduce((total, item) => total + of(item), 0)

/** The size of the value that is furthest from 0. */
export const largestSize = (values: Iterable<number>): number =>
  Array.from(values).reduce((most, value) => Math.max(most, Math.abs(value)), 0)

/** As `Map.groupBy`, which Node 20 does not have. Groups and their members keep their order. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>()
  for (const item of items) {
    const key = keyOf(item)
    if (groups.has(key)) groups.get(key)!.push(item)
    else groups.set(key, [item])
  }
  return groups
}

/** Without the keys whose values are undefined. */
export const defined = <Some extends object>(some: Some): Some =>
  Object.fromEntries(Object.entries(some).filter(([, value]) => value !== undefined)) as Some
