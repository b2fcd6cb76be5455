import type { Scene } from '../scene'
import { CHATTER_STEP } from '../tolerances'
import { Balls } from './balls'
import { Clock } from './clock'
import { FixedObjects } from './fixedObjects'
import { Gauge } from './gauge'
import { Grid } from './grid'
import type { Island } from './island'
import { Ledger } from './ledger'
import { Neighbours } from './neighbours'
import { Recorder } from './recorder'
import { Wear } from './wear'

/** The state of a run, which the event loop and the contact rules both work on. */
export class World {
  readonly clock = new Clock()
  readonly balls: Balls
  readonly fixed: FixedObjects
  readonly grid: Grid
  readonly neighbours: Neighbours
  readonly wear: Wear
  readonly gauge: Gauge
  readonly ledger: Ledger
  readonly recorder: Recorder

  constructor(readonly scene: Scene) {
    this.balls = new Balls(scene, this.clock)
    this.fixed = new FixedObjects(scene)
    this.grid = new Grid(scene.arena, this.fixed.clear, this.balls, this.clock, scene.balls.radius)
    this.neighbours = new Neighbours(scene.arena, this.grid, scene.balls.count)
    this.wear = new Wear(this.balls, this.clock)
    this.gauge = new Gauge(this.balls, this.fixed, this.wear, scene.track)
    this.ledger = new Ledger(this.balls, this.clock, scene.balls.mass)
    this.recorder = new Recorder(scene, this.clock, this.balls, this.fixed, this.ledger)
  }

  /** The restitution between a ball and another ball, or `~index` of a fixed object. */
  restitution(ball: number, other: number): number {
    const { restitution, fixedRestitution } = this.scene.balls
    return other >= 0
      ? Math.min(restitution[ball], restitution[other])
      : Math.min(fixedRestitution[ball], this.fixed.objects[~other].restitution)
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
