import type { Collision } from '../../physics/collision'
import { actingGravity, type Scene } from '../../physics/scene'
import type { Simulation } from '../../physics/simulation'
import type { Cursor, Task } from './cursor'

/** Something that takes notes on a run, once, from its start onwards. */
export interface Observer {
  collide(collision: Collision): void
  sample?(simulation: Simulation): void
}

/** Up to this many balls, each collision is sampled too, which puts the corners of curves in their places. */
const FEW_BALLS = 32

/** Moves a cursor forward, and shows observers every collision and a sample at regular times. */
export class Recorder {
  readonly observers = new Set<Observer>()
  private readonly samplesCollisions: boolean
  /** The time between samples grows to this share of the run so far. */
  private readonly coarsest: number
  private nextSample: number

  constructor(
    readonly cursor: Cursor,
    private readonly frameTime: number,
    observers: readonly Observer[]
  ) {
    const { simulation } = cursor
    const curved = hasCurves(simulation.scene)
    this.samplesCollisions = curved && simulation.scene.balls.count <= FEW_BALLS
    this.coarsest = curved ? 2 ** -16 : 2 ** -8
    this.nextSample = frameTime
    for (const observer of observers) this.observers.add(observer)
    this.sample()
  }

  /** As `Cursor.advance`. Where the samples fall does not depend on how the run is cut into calls. */
  *advance(until: number, stopsAt?: (collision: Collision) => boolean): Task<boolean> {
    let stopped = false
    const onCollision = (collision: Collision) => {
      for (const observer of this.observers) observer.collide(collision)
      if (stopsAt?.(collision)) stopped = true
      return stopped || this.samplesCollisions
    }
    for (;;) {
      const collided = yield* this.cursor.advance(Math.min(until, this.nextSample), onCollision)
      const { time } = this.cursor
      const due = time >= this.nextSample
      if (due) this.nextSample += Math.max(this.frameTime, time * this.coarsest)
      if (due || (collided && this.samplesCollisions)) this.sample()
      if (stopped || time >= until) return stopped
      yield
    }
  }

  private sample(): void {
    const { simulation } = this.cursor
    for (const observer of this.observers) observer.sample?.(simulation)
  }
}

/** Whether velocities can change between collisions, as they do in a fall or in a group that turns. */
const hasCurves = (scene: Scene): boolean =>
  actingGravity(scene).some((part) => part !== 0) || scene.stick || scene.joined.length > 0
