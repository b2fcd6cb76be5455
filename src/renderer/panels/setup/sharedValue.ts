/** The value that these objects all have, or undefined if they differ. */
export function sharedValue<Item, Value>(
  items: readonly Item[],
  read: (item: Item) => Value
): Value | undefined {
  const first = read(items[0])
  return items.every((item) => read(item) === first) ? first : undefined
}
