import { CHATTER_BODIES, CHATTER_STEPS, FALSE_WORK, PILE_BODIES } from '../tolerances'
import type { World } from '../world'
import { ballsOf } from './cluster'
import { Gatherer } from './gatherer'
import { ImpulseSolver } from './impulseSolver'
import { Instant } from './instant'
import { LastingContact } from './lasting'
import { stepFor } from './stepLength'

/**
 * Resolves every event that is more than one free ball's plain bounce: gathers the cluster in contact,
 * plays out the rounds of the instant, and hands what is left to lasting contact.
 */
export class Resolver {
  private instant: Instant | undefined = undefined
  /** Finite while a step is being planned again, to end at an impact. */
  private longestStep = Infinity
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
    const { balls, quickHits, clock } = this.world
    for (const ball of seeds) {
      const island = balls.bodies[ball]?.island
      // A step that ran to its end has made progress, and its balls get a fresh start.
      if (island && island.end <= clock.now && island.start < clock.now) {
        for (const member of ballsOf(island.bodies)) quickHits.mend(member)
      }
      quickHits.visit(ball)
    }
    this.longestStep = Infinity
    this.gather(
      seeds,
      seeds.some((ball) => this.needsPile(ball))
    )
  }

  /** Exact events would never end for a worn ball, and cost a whole solve each in a large or busy island. */
  private needsPile(ball: number): boolean {
    if (this.world.quickHits.collapsing(ball)) return true
    const body = this.world.balls.bodies[ball]
    if (!body?.island || body.island.elastic) return false
    const { length } = body.island.bodies
    return length > PILE_BODIES || (length > CHATTER_BODIES && body.shortSteps > CHATTER_STEPS)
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
    this.lasting.settle(cluster, ending, this.longestStep)
    this.instant = undefined
    return balls
  }

  /**
   * A step's forces do no false work only over the whole of it. So if the predictions for these balls show
   * that an impact will cut a new step short, this begins to plan it again, once, to end at that impact.
   */
  fitStep(changed: readonly number[], impactOf: (ball: number) => number): void {
    if (this.longestStep < Infinity) return
    const { balls, clock } = this.world
    let seed = -1
    for (const ball of changed) {
      const body = balls.bodies[ball]
      const wait = impactOf(ball) - clock.now
      if (body?.island?.kind !== 'step' || !(wait < this.longestStep)) continue
      const { power, powerRate, end } = body.island
      const work = Math.abs((power + 0.5 * powerRate * wait) * wait)
      if (impactOf(ball) >= end || work <= FALSE_WORK * body.mass * balls.g * body.smallestRadius) continue
      seed = ball
      this.longestStep = wait
    }
    if (seed >= 0) this.gather([seed], false)
  }
}
