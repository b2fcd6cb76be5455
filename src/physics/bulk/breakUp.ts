import { MOST_CLUSTER_BODIES } from '../tolerances'
import type { World } from '../world'

/**
 * Heaps know nothing of links, so once one meets a linked ball the run goes on without them. Returns all the
 * balls that must be resolved as clusters, the `taken` among them; or ends the run if they are too many for that.
 */
export function breakUpHeaps(world: World, taken: readonly number[]): number[] {
  const heaps = [...world.islands()].filter(({ kind }) => kind === 'heap')
  const balls = [...new Set([...taken, ...heaps.flatMap((heap) => heap.balls)])]
  if (balls.filter((ball) => !world.links.anyAmong([ball])).length > MOST_CLUSTER_BODIES)
    world.end('linkInHeap')
  for (const heap of heaps) world.endIsland(heap)
  world.mayHeap = false
  return balls
}
