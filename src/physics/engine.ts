import { Bulk, type Changes } from './bulk/bulk'
import { breakUpHeaps } from './bulk/breakUp'
import { Bursts } from './cluster/bursts'
import { setOffOnTable } from './cluster/onTable'
import { dropBall } from './cluster/pockets'
import { joinAtStart } from './cluster/groups'
import { Resolver, type Handover } from './cluster/resolver'
import { setOffLinked } from './linked/linked'
import { endIfTooStiff } from './linked/stiffness'
import { Readings } from './readings'
import type { Scene } from './scene'
import { listenerOf, type AdvanceOptions, type Simulation } from './simulation'
import { CHATTER_BODIES, CHATTER_STEPS, CLUSTER_BODIES, MOST_CLUSTER_BODIES, ROUNDING } from './tolerances'
import { BULK, RECORD, STAMP } from './state/balls'
import { TICKS_PER_MICROSECOND } from './state/clock'
import { bounceOffFixed, bouncePair } from './flight/plainBounces'
import { NOTHING } from './flight/plans'
import { Predictor } from './flight/predictor'
import { Upkeep } from './flight/upkeep'
import { WallEvents } from './flight/wallEvents'
import { Squeeze } from './squeeze'
import { Watchdog } from './watchdog'

/** The event-driven solver: predict each ball's next event, take the earliest, resolve it, and repeat. */
export class Engine extends Readings implements Simulation {
  private readonly predictor: Predictor
  private readonly resolver: Resolver
  private readonly bulk: Bulk
  private readonly bursts: Bursts
  private readonly upkeep: Upkeep
  private readonly watchdog: Watchdog
  private readonly walls: WallEvents
  private readonly squeeze: Squeeze

  constructor(scene: Scene) {
    super(scene)
    this.predictor = new Predictor(this.world)
    this.resolver = new Resolver(this.world)
    this.bulk = new Bulk(this.world)
    this.bursts = new Bursts(this.world)
    this.upkeep = new Upkeep(this.world, this.predictor)
    this.watchdog = new Watchdog(this.world)
    this.walls = new WallEvents(this.world, this.predictor)
    this.squeeze = new Squeeze(this.world)
    joinAtStart(this.world)
    if (scene.table) setOffOnTable(this.world)
    setOffLinked(this.world)
    this.world.ended = endIfTooStiff(this.world)
    this.keepUp()
  }

  private keepUp(): void {
    this.upkeep.run()
    this.walls.plan()
    this.squeeze.look()
  }

  advance(until: number, options: AdvanceOptions = {}): boolean {
    if (this.ended || !(until >= this.time)) return true
    const { clock, events } = this.world
    const workLimit = clock.work + (options.budget ?? Infinity) * TICKS_PER_MICROSECOND
    events.listener = listenerOf(options)
    events.onPlainBounce = options.onPlainBounce
    events.onTouch = options.onTouch
    events.onPocket = options.onPocket
    events.stopped = false
    let reached = this.runEvents(until, workLimit)
    if (events.stopped && !this.ended) {
      until = Math.min(until, events.time)
      reached = this.runEvents(until, workLimit, true)
    }
    events.listener = events.onPlainBounce = events.onTouch = events.onPocket = undefined
    if (this.ended) this.moveTo(events.time, clock.now)
    else if (reached) this.moveTo(until, until - clock.origin)
    else if (events.time > this.time) this.moveTo(Math.min(events.time, until), clock.now)
    else this.moveTo(this.time, this.time - clock.origin)
    return reached
  }

  private moveTo(time: number, localTime: number): void {
    this.time = time
    this.localTime = Math.max(localTime, this.world.clock.now)
  }

  /** Returns true once no event is left up to `until`, and false if it had to stop before that. */
  private runEvents(until: number, workLimit: number, finishing = false): boolean {
    const { predictor, resolver, bursts, upkeep, watchdog, walls, world } = this
    const { clock, events } = world
    const { queue } = predictor
    // An event that rounding puts just after `until` is an event at `until`.
    const last = until * (1 + ROUNDING)

    do {
      if (clock.work >= watchdog.due) world.ended ??= watchdog.look()
      if (world.ended) return true
      if (resolver.busy) {
        this.handOver(resolver.proceed())
        continue
      }
      if (clock.work >= upkeep.due) {
        this.keepUp()
        if (world.ended) return true
      }

      const ball = predictor.first()
      const time = ball < 0 ? Infinity : queue.times[ball]
      const burstTime = bursts.nextTime - clock.origin
      const next = Math.min(time, burstTime)
      const end = last - clock.origin
      if (walls.due <= next && walls.time < Infinity) {
        if (walls.time > end) return true
        this.changeWalls()
        continue
      }
      if (next === Infinity) return true
      if (next > end && !(time === next && predictor.isDueBy(ball, end))) return true
      // At one instant, collisions come before bursts.
      const bursting = burstTime < time && !(ball >= 0 && predictor.isDueBy(ball, burstTime))
      const now = bursting ? burstTime : time
      if (now > clock.now) clock.now = now

      if (bursting) this.handOver(resolver.begin(bursts.fire()))
      else if (predictor.leavesCell(ball)) predictor.cross(ball)
      else this.collide(ball, predictor.partner(ball))
    } while (clock.work < workLimit && (finishing || !events.stopped))
    return world.ended !== undefined
  }

  private changeWalls(): void {
    const { clock } = this.world
    clock.now = Math.max(clock.now, this.walls.time)
    const held = this.walls.fire()
    if (held.length > 0) this.resolve(held)
    else this.walls.plan()
  }

  private collide(ball: number, partner: number): void {
    const { world, predictor } = this
    const { isSmooth } = world
    if (predictor.isStale(ball, partner)) predictor.predict(ball)
    else if (partner >= 0) {
      if (!(isSmooth && bouncePair(world, predictor, ball, partner))) this.resolve([ball, partner])
    } else if (partner === NOTHING) this.endStep(ball)
    else if (world.surfaces.objects[~partner].pocket) this.drop(ball)
    else if (!(isSmooth && bounceOffFixed(world, predictor, ball, partner))) this.resolve([ball])
  }

  private drop(ball: number): void {
    const { events, clock } = this.world
    if (events.onPocket) {
      this.moveTo(Math.max(this.time, events.time), clock.now)
      if (events.onPocket() === true) events.stopped = true
    }
    const fromHeap = this.world.balls.owners[ball] === BULK
    const left = dropBall(this.world, ball)
    this.repredict({ changed: [ball], bystanders: [] })
    if (left.length > 0) this.handOver(fromHeap ? { heap: left } : this.resolver.begin(left))
  }

  private endStep(ball: number): void {
    const island = this.world.balls.islandOf(ball)
    if (island?.kind !== 'heap') this.resolve([ball])
    else if (island.busy || island.balls.length > MOST_CLUSTER_BODIES) this.afterBulk(this.bulk.carryOn(ball))
    else {
      this.world.endIsland(island)
      this.handOver(this.resolver.begin(island.balls))
    }
  }

  /** For any event that is more than one free ball's plain bounce. */
  private resolve(balls: number[]): void {
    this.handOver(balls.some((ball) => this.isForBulk(ball)) ? { heap: balls } : this.resolver.begin(balls))
  }

  /** In a large or busy island that loses energy, each exact impact would cost a whole solve. */
  private isForBulk(ball: number): boolean {
    if (this.world.balls.owners[ball] === BULK) return true
    const body = this.world.balls.bodies[ball]
    if (!body?.island || body.island.elastic || body.island.curved || !this.world.mayHeap) return false
    const { length } = body.island.bodies
    const chatters = length > CHATTER_BODIES && body.shortSteps > CHATTER_STEPS
    return length > CLUSTER_BODIES || chatters
  }

  private handOver(handover: Handover | undefined): void {
    if (!handover) return
    if ('heap' in handover) {
      const regrids = this.world.grid.allowStride(this.bulk.rules.stride)
      this.afterBulk(this.bulk.disturb(handover.heap), regrids)
      return
    }
    const { changed } = handover
    this.repredict({ changed, bystanders: [] })
    this.handOver(this.resolver.fitStep(changed, (ball) => this.predictor.impact(ball)))
  }

  private afterBulk(changes: Changes, regrids = false): void {
    this.repredict(changes)
    if (regrids) this.predictor.predictAll()
    if (!this.world.links.anyAmong(changes.changed)) return
    this.handOver(this.resolver.begin(breakUpHeaps(this.world, changes.changed)))
  }

  private repredict({ changed, bystanders }: Changes): void {
    for (const ball of changed) this.world.balls.records[ball * RECORD + STAMP]++
    for (const ball of changed) this.predictor.predict(ball)
    for (const ball of bystanders) this.predictor.predict(ball)
    this.walls.plan()
  }
}
