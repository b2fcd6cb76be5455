import { PILE_BODIES } from '../tolerances'
import type { World } from '../world/world'
import { ballsOf, Gatherer } from './cluster'
import { ImpulseSolver } from './impulseSolver'
import { Instant } from './instant'
import { LastingContact } from './lasting'
import { stepFor } from './stepLength'

/**
 * Resolves every event that is more than two free balls bouncing: gathers the cluster in contact, plays
 * out the rounds of the instant, and hands what is left to lasting contact.
 */
export class Resolver {
  private instant: Instant | undefined = undefined
  private readonly gatherer: Gatherer
  private readonly solver: ImpulseSolver
  private readonly lasting: LastingContact

  constructor(private readonly world: World) {
    this.gatherer = new Gatherer(world)
    this.solver = new ImpulseSolver(world.clock)
    this.lasting = new LastingContact(world, this.solver)
  }

  get busy(): boolean {
    return this.instant !== undefined
  }

  begin(seeds: readonly number[]): void {
    const { balls, wear, clock } = this.world
    let pile = false
    for (const ball of seeds) {
      const island = balls.bodies[ball]?.island
      // A step that ran to its end has made progress, and its balls get a fresh start.
      if (island && island.end <= clock.now && island.start < clock.now) {
        for (const member of ballsOf(island.bodies)) wear.mend(member)
      }
      wear.visit(ball)
      pile ||=
        wear.worn(ball) || (island !== undefined && !island.elastic && island.bodies.length > PILE_BODIES)
    }
    this.gather(seeds, pile)
  }

  private gather(seeds: readonly number[], pile: boolean): void {
    const cluster = this.gatherer.gather(seeds, pile)
    const step = pile ? stepFor(this.world, cluster.contacts, true) : 0
    this.instant = new Instant(this.world, this.solver, cluster, step)
  }

  /** Does one piece of work. After the last, returns the balls that it has given new paths. */
  proceed(): number[] | undefined {
    const { cluster } = this.instant!
    const ending = this.instant!.proceed()
    if (!ending) return undefined
    const balls = ballsOf(cluster.bodies)
    if (ending === 'stuck') {
      this.gather(balls, cluster.pile)
      return undefined
    }
    this.lasting.settle(cluster, ending)
    this.instant = undefined
    return balls
  }
}
