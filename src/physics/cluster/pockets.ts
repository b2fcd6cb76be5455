import type { World } from '../world'
import { detach } from './groups'

/** Takes a ball out of the run. Returns the others that it leaves with no path: those of its group and its island. */
export function dropBall(world: World, ball: number): number[] {
  const island = world.balls.islandOf(ball)
  if (island) world.endIsland(island)
  const { links, touches, clock } = world
  const stored = links
    .of(ball)
    .reduce((sum, link) => sum + links.energyOf(link, clock.now), touches.leave(ball))
  world.ledger.removeStored(stored)
  world.lasting.forget(ball)
  detach(world, new Set([ball]))
  world.release(world.bodyOf(ball))
  world.drop(ball)
  return island?.balls.filter((member) => member !== ball) ?? []
}
