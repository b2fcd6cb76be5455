import { groupBy } from '../../collections'
import type { Experiment } from '../../experiment'
import { indexById } from '../../setup/ids'
import { overlapping } from './makeRoom'
import { Obstacles } from './obstacles'

/** Balls closer than this, in sums of their radii, were put together on purpose. */
const TOGETHER = 1 + 1e-6

/** The sets of balls that touch or are joined, such as a rack, a row or a pair of carts. Edits keep each whole. */
export function shapesOf(experiment: Experiment): number[][] {
  const { arena, balls, joined } = experiment
  const leaders = Int32Array.from(balls.keys())
  function leaderOf(index: number): number {
    while (leaders[index] !== index) index = leaders[index] = leaders[leaders[index]]
    return index
  }
  const members = new Set<number>()
  function link(a: number, b: number): void {
    leaders[leaderOf(a)] = leaderOf(b)
    members.add(a).add(b)
  }

  // A heap of overlapping balls is no shape, and has too many pairs to list.
  const heaped = new Set(overlapping(experiment))
  const clear = [...balls.keys()].filter((index) => !heaped.has(index))
  const grown = clear.map((i) => ({ position: balls[i].position, radius: TOGETHER * balls[i].radius }))
  const pairs = new Obstacles(arena, grown).pairs()
  for (let k = 0; k < pairs.length; k += 2) link(clear[pairs[k]], clear[pairs[k + 1]])
  const indexOf = indexById(balls)
  for (const ids of joined) for (const id of ids) link(indexOf(id), indexOf(ids[0]))

  return [...groupBy(members, leaderOf).values()]
}
