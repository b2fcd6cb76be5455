import { ShakingWall, type MovingWall } from './state/movingWall'
import { SQUEEZE_HITS, SQUEEZE_TRAVEL } from './tolerances'
import type { World } from './world'

/**
 * Foresees the crushing of lively balls, which would take endless collisions to reach. As their room runs out,
 * their energy grows as the inverse square of it. So each doubling takes 1/√2 of the travel of the one before, and
 * all that is left is 2.4 times the last.
 */
export class Squeeze {
  /** As the present doubling began. */
  private since = { time: 0, hits: 0, kinetic: 0, work: 0 }

  constructor(private readonly world: World) {}

  /** Call now and then, by counted work. */
  look(): void {
    const { world, since } = this
    const { surfaces, events, scene, clock } = world
    if (surfaces.moving.length === surfaces.pistons.length) return
    const { kinetic, work } = world.ledger.totals(clock.now)
    if (kinetic >= since.kinetic && kinetic < 2 * since.kinetic) return
    this.since = { time: events.time, hits: events.records, kinetic, work }
    if (
      kinetic < since.kinetic ||
      work - since.work < since.kinetic ||
      events.records - since.hits < SQUEEZE_HITS
    )
      return

    const span = events.time - since.time
    const driven = surfaces.moving.filter((wall) => !wall.isStill && scene.walls[wall.index].motion)
    const smallest = scene.balls.radius.reduce((least, radius) => Math.min(least, radius))
    const allowed = SQUEEZE_TRAVEL * smallest * Math.sqrt(scene.balls.count)
    const hardlyMoved = (wall: MovingWall) =>
      wall.scale * span * (wall instanceof ShakingWall ? wall.rate : 1) < allowed
    if (driven.every(hardlyMoved) && driven.some((wall) => this.timeLeft(wall) > 3 * span))
      world.end('crushed')
  }

  /** For how long a driven wall will go on as it is going. */
  private timeLeft(wall: MovingWall): number {
    const { scene, clock, events } = this.world
    const { motion, until = Infinity } = scene.walls[wall.index]
    const stop = motion && 'stop' in motion ? (motion.stop ?? Infinity) : Infinity
    return Math.min(
      Math.min(stop, until) - events.time,
      wall instanceof ShakingWall ? wall.timeToTurn(clock.now) : Infinity
    )
  }
}
