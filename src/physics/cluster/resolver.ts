import { Linked } from '../linked/linked'
import { FALSE_WORK, MOST_CLUSTER_BODIES, ROUGH } from '../tolerances'
import { ballsOf } from '../state/body'
import type { World } from '../world'
import { bodiesOf } from './cluster'
import { RowSolver } from '../rows/rowSolver'
import { RoughRows } from './roughRows'
import { Gatherer } from './gatherer'
import { ContactSolver } from './contactSolver'
import { isCrushed } from './crush'
import { Instant } from './instant'
import { LastingContact } from './lasting'

/** Balls that have their new paths, or that are too many to be given them here. */
export type Handover = { readonly changed: number[] } | { readonly heap: number[] }

/**
 * Resolves every event that is more than one free ball's plain bounce: gathers the cluster in contact,
 * plays out the rounds of the instant, and hands what is left to lasting contact.
 */
export class Resolver {
  private instant: Instant | undefined = undefined
  /** Finite while a step is being planned again, to end at an impact. */
  private longestStep = Infinity
  private collapsing = false
  /** How many collisions had been recorded as this one began. */
  private records = 0
  private readonly linked: Linked
  private readonly gatherer: Gatherer
  private readonly solver: ContactSolver
  private readonly rough: RoughRows
  private readonly lasting: LastingContact

  constructor(private readonly world: World) {
    this.gatherer = new Gatherer(world)
    const rowSolver = new RowSolver(world.clock)
    this.solver = new ContactSolver(rowSolver)
    this.rough = new RoughRows(world, rowSolver)
    this.linked = new Linked(world, this.solver)
    this.lasting = new LastingContact(world, this.solver, this.rough)
  }

  get busy(): boolean {
    return this.instant !== undefined
  }

  begin(seeds: readonly number[]): Handover | undefined {
    const { balls, quickHits, clock } = this.world
    for (const ball of seeds) {
      const island = balls.bodies[ball]?.island
      // A step that ran to its end has made progress, and its balls get a fresh start.
      if (island && island.end <= clock.now && island.start < clock.now) {
        for (const member of island.balls) quickHits.mend(member)
      }
      quickHits.visit(ball)
    }
    this.longestStep = Infinity
    this.collapsing = seeds.some(
      (ball) => quickHits.collapsing(ball) || (balls.bodies[ball]?.chatter ?? 0) > ROUGH.after
    )
    this.records = this.world.events.records
    return this.gather(seeds)
  }

  private gather(seeds: readonly number[]): Handover | undefined {
    const gathered = this.gatherer.gather(seeds, this.collapsing)
    this.instant = undefined
    if ('heap' in gathered) return gathered
    if (isCrushed(this.world, this.solver, gathered.contacts)) this.world.end('crushed')
    else this.instant = new Instant(this.world, this.solver, this.rough, gathered)
    return undefined
  }

  /** Does one piece of work. After the last, says what is to become of the balls. */
  proceed(): Handover | undefined {
    const { cluster } = this.instant!
    const ending = this.instant!.proceed()
    if (!ending) return undefined
    const balls = ballsOf(cluster.bodies)
    if (ending === 'stuck') return this.gather(balls)
    this.instant = undefined
    const { scene, events } = this.world
    const rest =
      scene.stiffness || cluster.links.length > 0
        ? this.linked.settle(
            cluster,
            cluster.collapsing || ending !== 'resolved',
            events.records > this.records
          )
        : cluster
    const contacts = this.lasting.choose(rest, ending)
    if (bodiesOf(contacts).length > MOST_CLUSTER_BODIES && this.world.mayHeap) return { heap: balls }
    this.lasting.settle(rest, contacts, this.longestStep)
    return { changed: balls }
  }

  /**
   * A step's forces do no false work only over the whole of it. So if the predictions for these balls show
   * that an impact will cut a new step short, this begins to plan it again, once, to end at that impact.
   */
  fitStep(changed: readonly number[], impactOf: (ball: number) => number): Handover | undefined {
    if (this.longestStep < Infinity) return undefined
    const { balls, clock } = this.world
    let seed = -1
    for (const ball of changed) {
      const body = balls.bodies[ball]
      const wait = impactOf(ball) - clock.now
      if (body?.island?.kind !== 'step' || !(wait < this.longestStep)) continue
      const { end } = body.island
      const { power, powerRate, dragPower, dragPowerRate, wallPower, wallPowerRate } = body.island.forces
      const work = Math.abs(
        (power + dragPower - wallPower + 0.5 * (powerRate + dragPowerRate - wallPowerRate) * wait) * wait
      )
      if (impactOf(ball) >= end || work <= FALSE_WORK * body.mass * this.world.push * body.smallestRadius)
        continue
      seed = ball
      this.longestStep = wait
    }
    return seed >= 0 ? this.gather([seed]) : undefined
  }
}
