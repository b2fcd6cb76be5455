import type { Cluster } from '../cluster/cluster'
import { LINK_NOISE } from '../tolerances'
import type { World } from '../world'

/**
 * Completes a cluster that has links or soft contacts, whose bodies have all been taken. It measures the links,
 * and widens the tolerances: links press as gravity does, and series have more noise than parabolas.
 */
export function gatherLinks(world: World, cluster: Cluster): void {
  const { balls, links, quickHits } = world
  const { bodies, contacts } = cluster
  if (links.all.length === 0 && !world.scene.stiffness) return
  for (const body of bodies) {
    for (const ball of body.balls) {
      for (const index of links.of(ball)) {
        const { from, to } = links.all[index]
        const other = typeof to === 'number' ? balls.bodies[to] : undefined
        if (from === ball && other !== body && links.holds(index))
          cluster.links.push(links.contactOf(index, body, other))
      }
    }
  }
  if (cluster.links.length === 0 && !world.scene.stiffness) return

  let pull = 0
  for (const { link, force, gap, a, b } of cluster.links) {
    const tension = Math.max(Math.abs(force), Math.abs(gap) * links.all[link].stiffness)
    pull = Math.max(pull, tension / Math.max(a.mass, b?.mass ?? 0))
  }
  const fallSpeed = (size: number) => Math.sqrt((world.push + pull) * size)
  let pace = 0
  for (const body of bodies) {
    const { vx, vy, spin, rollX, rollY, reach, smallestRadius } = body
    const turning = (Math.abs(spin) + Math.abs(rollX) + Math.abs(rollY)) * (reach || smallestRadius)
    pace = Math.max(pace, body.pace, Math.abs(vx) + Math.abs(vy) + turning + fallSpeed(smallestRadius))
  }
  for (const body of bodies) {
    body.pace = pace
    for (const ball of body.balls) quickHits.noise[ball] = LINK_NOISE * pace
  }
  for (const contact of [...contacts, ...cluster.links]) {
    contact.noise = LINK_NOISE * pace
    // A string that swings round is pressed taut by that, as a contact on a curve is pulled open.
    contact.fallSpeed = fallSpeed(contact.size) + (contact.link < 0 ? 0 : contact.relativeSpeed)
  }
}
