import { Random } from '../../physics/state/random'

/** Repeatable numbers in (0, 1). */
export function seededRandom(seed: number): () => number {
  const random = new Random(seed)
  return () => random.next()
}

export function shuffled<Item>(items: readonly Item[], random: () => number): Item[] {
  return items
    .map((item) => ({ item, rank: random() }))
    .sort((a, b) => a.rank - b.rank)
    .map(({ item }) => item)
}
