import type { Scene } from './scene'
import { CHATTER_STEP } from './tolerances'
import { Balls } from './state/balls'
import { Clock } from './state/clock'
import { Surfaces } from './space/surfaces'
import { ImpactFinder } from './space/impactFinder'
import { Grid } from './space/grid'
import type { Body } from './state/body'
import type { Ended, Pocketed } from './simulation'
import { Spins } from './state/spins'
import { LastingForces } from './state/lastingForces'
import { Island, NO_FORCES, type Forces, type IslandKind } from './state/island'
import { Ledger } from './ledger/ledger'
import { Links } from './linked/links'
import { Touches } from './linked/touches'
import { Neighbours } from './space/neighbours'
import { Events } from './ledger/events'
import { ShakingWall } from './state/movingWall'
import type { Piston } from './state/piston'
import { Random } from './state/random'
import { QuickHits } from './state/quickHits'

/** The state of a run, which the event loop and the contact rules both work on. */
export class World {
  readonly clock = new Clock()
  readonly balls: Balls
  readonly surfaces: Surfaces
  readonly grid: Grid
  readonly neighbours: Neighbours
  readonly quickHits: QuickHits
  readonly lasting: LastingForces
  readonly finder: ImpactFinder
  readonly spins: Spins
  readonly ledger: Ledger
  readonly events: Events
  readonly links: Links
  readonly touches: Touches
  /** For thermal walls. */
  readonly random: Random
  ended: Ended | undefined = undefined
  /** The balls that have fallen in pockets, in order. */
  readonly pocketed: Pocketed[] = []
  /** The size of the accelerations that can press balls together: gravity's, a table's friction, or a wall's. */
  readonly push: number
  /** Balls that stick become one body, and those on a table are not pressed together for long. Heaps know no links or soft contact. */
  mayHeap: boolean
  /** Nothing rubs or turns, so a ball's bounce off one thing can take a fast way of its own. */
  readonly isSmooth: boolean

  constructor(readonly scene: Scene) {
    this.balls = new Balls(scene, this.clock)
    this.surfaces = new Surfaces(scene)
    this.grid = new Grid(scene.arena, this.surfaces.clear, this.balls, this.clock, scene.balls.radius)
    this.neighbours = new Neighbours(scene.arena, this.grid, scene.balls.count)
    this.quickHits = new QuickHits(this.balls, this.clock)
    this.lasting = new LastingForces(scene.balls.count)
    this.push = Math.max(
      scene.table ? scene.table.friction * scene.table.gravity : this.balls.g,
      this.pushOfWalls()
    )
    this.random = new Random(scene.seed ?? 1)
    this.mayHeap = !scene.stick && !scene.table && !scene.stiffness
    this.spins = new Spins(scene, this.balls, this.clock)
    this.isSmooth = !scene.balls.friction && !scene.table && !this.spins.isOn && !scene.stiffness
    this.links = new Links(scene, this.balls)
    this.touches = new Touches(this)
    this.finder = new ImpactFinder(
      this.balls,
      this.surfaces,
      this.quickHits,
      this.links,
      scene.track,
      this.push
    )
    this.ledger = new Ledger(this.balls, this.spins, this.clock, scene.balls.mass)
    this.events = new Events(scene, this.clock, this.balls, this.spins, this.surfaces, this.ledger)
  }

  /** The most that a shaken wall accelerates, or a piston with one ball before it. */
  private pushOfWalls(): number {
    const { moving, pistons } = this.surfaces
    const lightest = this.scene.balls.mass.reduce((least, mass) => Math.min(least, mass), Infinity)
    return Math.max(
      0,
      ...moving.map((wall) => (wall instanceof ShakingWall ? wall.scale * wall.rate * wall.rate : 0)),
      ...pistons.map(({ load, mass }) => (Math.abs(load) * mass) / (mass + lightest))
    )
  }

  /** Ends the run now. */
  end(cause: Ended['cause']): void {
    this.ended ??= { time: this.events.time, cause }
  }

  /** The restitution between a ball and another ball, or `~index` of a fixed object. */
  restitution(ball: number, other: number): number {
    const { restitution, fixedRestitution } = this.scene.balls
    if (other >= 0) return Math.min(restitution[ball], restitution[other])
    const surface = this.surfaces.objects[~other]
    // A thermal wall sends a ball off as fast after many hits as after one, as an elastic wall does.
    return surface.temperature > 0 ? 1 : Math.min(fixedRestitution[ball], surface.restitution)
  }

  /** Coulomb's μ, likewise. */
  friction(ball: number, other: number): number {
    const { friction, fixedFriction } = this.scene.balls
    if (!friction) return 0
    return other >= 0
      ? Math.min(friction[ball], friction[other])
      : Math.min(fixedFriction![ball], this.surfaces.objects[~other].friction)
  }

  /** The ball's body. One in flight is given one of its own. */
  bodyOf(ball: number): Body {
    const held = this.balls.bodies[ball]
    if (held) return held
    this.spins.catchUp(ball)
    const body = this.balls.bodyOf(ball)
    this.spins.lendTo(body)
    return body
  }

  /** Sets the balls of an up-to-date body free. Each keeps its velocity and its turning. */
  release(body: Body): void {
    for (const ball of body.balls) this.spins.catchUp(ball)
    this.balls.release(body)
  }

  /** Takes an up-to-date ball in flight out of the run. */
  drop(ball: number): void {
    this.ledger.remove(ball)
    this.balls.drop(ball)
    this.grid.remove(ball)
    if (this.spins.isOn) this.spins.stop(ball)
    this.pocketed.push(Object.freeze({ ball, time: this.events.time }))
  }

  islands(): Set<Island> {
    const { balls } = this
    const islands = new Set<Island | undefined>()
    if (balls.held > 0) for (let ball = 0; ball < balls.count; ball++) islands.add(balls.islandOf(ball))
    islands.delete(undefined)
    return islands as Set<Island>
  }

  /** Starts an island that lasts for `duration` at most. Its balls have the accelerations that its forces cause. */
  startIsland(
    kind: IslandKind,
    balls: readonly number[],
    bodies: readonly Body[],
    duration: number,
    forces: Forces
  ): Island {
    const island = new Island(kind, balls, bodies, forces)
    let lasts = duration
    for (const body of bodies) {
      body.island = island
      if (kind !== 'curved') lasts = Math.min(lasts, body.turningTime)
    }
    if (kind === 'heap') this.balls.joinHeap(island)
    else for (const ball of balls) this.quickHits.startStep(ball)
    island.start = this.clock.now
    island.end = this.clock.now + lasts
    this.ledger.changeRates(island, 1)
    return island
  }

  /** Makes the paths of up-to-date pistons end with an island. They have the accelerations that its forces cause. */
  lendPistons(island: Island, pistons: readonly Piston[]): void {
    island.pistons = pistons
    for (const piston of pistons) piston.island = island
  }

  /** Lets an up-to-date body fly. A group keeps an island of its own, whose steps follow its turning. */
  letGo(body: Body): void {
    Object.assign(body, { ax: this.balls.gx, ay: this.balls.gy, spinRate: 0, rollRateX: 0, rollRateY: 0 })
    if (body.reach > 0) this.startIsland('step', body.balls, [body], Infinity, NO_FORCES).elastic = true
    else this.release(body)
  }

  /** Ends an island's forces now, and brings its balls up to the present. */
  endIsland(island: Island): void {
    const { balls, clock } = this
    this.ledger.changeRates(island, -1)
    if (this.spins.isOn) for (const ball of island.balls) this.spins.catchUp(ball)
    if (island.kind === 'curved') this.ledger.settle(island.curved!)
    island.curved?.finish(this)
    for (const body of island.bodies) {
      body.rollX += body.rollRateX * (clock.now - body.time)
      body.rollY += body.rollRateY * (clock.now - body.time)
      body.rollRateX = body.rollRateY = 0
      balls.catchUpBody(body)
      body.island = undefined
      body.lastStep = clock.now - island.start
      const short = body.lastStep < CHATTER_STEP * Math.sqrt(body.smallestRadius / balls.g)
      body.shortSteps = short ? body.shortSteps + 1 : body.shortSteps >> 1
    }
    for (const piston of island.pistons) {
      piston.catchUp(clock.now)
      piston.letGo()
      if (this.surfaces.isGone(piston.index)) piston.halt(clock.now)
    }
    if (island.kind !== 'heap') return
    balls.leaveHeap(island)
    for (const ball of island.balls) this.grid.place(ball)
  }
}
