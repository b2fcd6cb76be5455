import { RECORD, TIME } from '../state/balls'
import type { Island } from '../state/island'
import type { World } from '../world'
import type { Predictor } from './predictor'

/** The work between two upkeeps, in ticks: about 64 events a ball, so upkeep adds about 3% to a run. */
const WORK_PER_BALL = 2048
const LEAST_WORK = 32768
/** One step of a long chain costs as much as that. */
const LEAST_WITH_LINKS = 32 * LEAST_WORK

/** A cell crossing costs about as much as trying this many neighbours. */
const TESTS_PER_CROSSING = 8

/** A first cell that meets more surfaces than this is made narrower. */
const MOST_SURFACES = 8
const SAMPLED_BALLS = 15

/**
 * Now and then rebases the clock, suits the grid to the scene as it has become, and predicts afresh.
 * It falls due by counted work, so it comes at the same event however a run is sliced.
 */
export class Upkeep {
  due = 0

  constructor(
    private readonly world: World,
    private readonly predictor: Predictor
  ) {}

  run(): void {
    const { world, predictor } = this
    const width = this.betterWidth()
    const islands = world.islands()
    this.rebase(islands)
    if (![...islands].some(({ kind }) => kind === 'heap')) world.grid.stride = 0
    world.grid.rebuild(width)
    const before = world.clock.work
    predictor.predictAll()
    world.grid.crossings = world.grid.tests = 0
    // Crowded cells make the prediction dear, but are also the reason to come back soon.
    const cost = world.clock.work - before
    const least = world.links.all.length > 0 ? LEAST_WITH_LINKS : LEAST_WORK
    this.due = world.clock.work + Math.max(least, WORK_PER_BALL * world.balls.count, 4 * cost)
  }

  /** Wider cells mean fewer crossings and more neighbours. The best width spends about as much on each. */
  private betterWidth(): number {
    const { crossings, tests, width } = this.world.grid
    if (crossings + tests === 0) return this.widthAmongSurfaces()
    const ratio = (TESTS_PER_CROSSING * crossings) / tests
    if (ratio > 1 && ratio < 4) return width
    return width * Math.min(Math.max(Math.sqrt(Math.sqrt(ratio / 2)), 0.5), 4)
  }

  /** With nothing counted yet, cells are as wide as the balls are far apart. That can be hundreds of walls. */
  private widthAmongSurfaces(): number {
    const { balls, grid, surfaces } = this.world
    const counts: number[] = []
    for (let ball = 0; ball < balls.count; ball += Math.ceil(balls.count / SAMPLED_BALLS)) {
      counts.push(surfaces.search(grid.reachOf(ball)))
    }
    const typical = counts.sort((a, b) => a - b)[counts.length >> 1]
    return typical > MOST_SURFACES ? (grid.width * MOST_SURFACES) / (2 * typical) : grid.width
  }

  private rebase(islands: Set<Island>): void {
    const { balls, clock, quickHits, ledger } = this.world
    ledger.recount(islands)
    for (let ball = 0; ball < balls.count; ball++) if (balls.isFree(ball)) balls.catchUp(ball)
    const shift = clock.rebase()
    for (let ball = 0; ball < balls.count; ball++) balls.records[ball * RECORD + TIME] -= shift
    for (const island of islands) {
      island.start -= shift
      island.end -= shift
      for (const body of island.bodies) body.time -= shift
    }
    for (const wall of this.world.surfaces.moving) wall.rebase(shift)
    quickHits.rebase(shift)
    ledger.rebase(shift)
  }
}
