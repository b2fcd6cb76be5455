import type { Scene } from './scene'
import { CHATTER_STEP } from './tolerances'
import { Balls } from './state/balls'
import { Clock } from './state/clock'
import { Surfaces } from './space/surfaces'
import { ImpactFinder } from './space/impactFinder'
import { Grid } from './space/grid'
import type { Island } from './state/island'
import { Ledger } from './ledger/ledger'
import { Neighbours } from './space/neighbours'
import { Events } from './ledger/events'
import { QuickHits } from './state/quickHits'

/** The state of a run, which the event loop and the contact rules both work on. */
export class World {
  readonly clock = new Clock()
  readonly balls: Balls
  readonly surfaces: Surfaces
  readonly grid: Grid
  readonly neighbours: Neighbours
  readonly quickHits: QuickHits
  readonly finder: ImpactFinder
  readonly ledger: Ledger
  readonly events: Events

  constructor(readonly scene: Scene) {
    this.balls = new Balls(scene, this.clock)
    this.surfaces = new Surfaces(scene)
    this.grid = new Grid(scene.arena, this.surfaces.clear, this.balls, this.clock, scene.balls.radius)
    this.neighbours = new Neighbours(scene.arena, this.grid, scene.balls.count)
    this.quickHits = new QuickHits(this.balls, this.clock)
    this.finder = new ImpactFinder(this.balls, this.surfaces, this.quickHits, scene.track)
    this.ledger = new Ledger(this.balls, this.clock, scene.balls.mass)
    this.events = new Events(scene, this.clock, this.balls, this.surfaces, this.ledger)
  }

  /** The restitution between a ball and another ball, or `~index` of a fixed object. */
  restitution(ball: number, other: number): number {
    const { restitution, fixedRestitution } = this.scene.balls
    return other >= 0
      ? Math.min(restitution[ball], restitution[other])
      : Math.min(fixedRestitution[ball], this.surfaces.objects[~other].restitution)
  }

  islands(): Set<Island> {
    const islands = new Set<Island>()
    if (this.balls.held > 0) for (const body of this.balls.bodies) if (body?.island) islands.add(body.island)
    return islands
  }

  /** Ends an island's forces now, and brings its bodies up to the present. */
  endIsland(island: Island): void {
    this.ledger.changeRates(island, -1)
    for (const body of island.bodies) {
      this.balls.catchUpBody(body)
      body.island = undefined
      body.lastStep = this.clock.now - island.start
      const short = body.lastStep < CHATTER_STEP * Math.sqrt(body.smallestRadius / this.balls.g)
      body.shortSteps = short ? body.shortSteps + 1 : body.shortSteps >> 1
    }
  }
}
