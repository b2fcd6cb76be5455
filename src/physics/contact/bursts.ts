import type { Burst } from '../scene'
import { RECORD, X, Y } from '../world/balls'
import { Contact } from '../world/contact'
import { nearestImage } from '../world/flight'
import type { World } from '../world/world'
import { ballsOf } from './cluster'
import { detach } from './groups'

/** Fires the scene's bursts, in order of time. */
export class Bursts {
  /** When the next one is due, on the run's own time scale. */
  nextTime: number
  private readonly bursts: readonly Burst[]
  private fired = 0

  constructor(private readonly world: World) {
    this.bursts = Object.freeze(world.scene.bursts.toSorted((a, b) => a.time - b.time))
    this.nextTime = this.bursts[0]?.time ?? Infinity
  }

  /** Fires all that are due at `nextTime`, and returns the balls whose contacts must now be resolved. */
  fire(): number[] {
    const affected = new Set<number>()
    const time = this.nextTime
    while (this.nextTime === time) {
      const burst = this.bursts[this.fired++]
      for (const ball of burst.balls) {
        const island = this.world.balls.bodies[ball]?.island
        if (island) this.world.endIsland(island)
        for (const member of island ? ballsOf(island.bodies) : [ball]) affected.add(member)
        detach(this.world, ball)
      }
      this.push(burst)
      this.nextTime = this.bursts[this.fired]?.time ?? Infinity
    }
    return [...affected]
  }

  private push({ balls: [first, second], energy }: Burst): void {
    const { balls, recorder, ledger, grid, scene } = this.world
    const [a, b] = [balls.bodyOf(first), balls.bodyOf(second)]
    const apart = (field: number, period: number) => {
      const difference = balls.records[first * RECORD + field] - balls.records[second * RECORD + field]
      return grid.periodic ? nearestImage(difference, period) : difference
    }
    const [dx, dy] = [apart(X, scene.arena.width), apart(Y, scene.arena.height)]
    const distance = Math.sqrt(dx * dx + dy * dy)
    const contact = Object.assign(new Contact(a, b), {
      ball: first,
      other: second,
      nx: dx / distance,
      ny: dy / distance
    })

    // An impulse J on a pair parting at u adds Ju + J²/2μ, so they come to part at √(u² + 2E/μ).
    const reducedMass = 1 / (a.inverseMass + b.inverseMass)
    const before = contact.refresh().speed
    const after = Math.sqrt(before * before + (2 * energy) / reducedMass)
    contact.impulse = before > 0 ? (2 * energy) / (after + before) : reducedMass * (after - before)

    const opening = recorder.listener && recorder.open([first, second])
    contact.applyImpulse()
    ledger.release(energy)
    recorder.close(opening, [contact], {
      kind: 'burst',
      exact: true,
      restitution: 0,
      dissipated: 0,
      released: energy
    })
  }
}
