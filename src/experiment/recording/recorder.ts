import type { FlatCollision } from '../../physics/ledger/flatCollision'
import { actingGravity, type Scene } from '../../physics/scene'
import type { Listener, Simulation } from '../../physics/simulation'
import type { Cursor, Task } from './cursor'

/** Something that takes notes on a run, once, from its start onwards. */
export interface Observer {
  /** Return true for a sample as soon as this collision's instant is complete. */
  collide?(collision: FlatCollision): boolean | void
  sample?(simulation: Simulation): void
  /** When it wants its next sample, besides the regular ones. */
  readonly due?: number
}

/** Up to this many balls, a sample is cheap enough to take at every collision. */
export const FEW_BALLS = 32

/** Gives the time from one regular sample to the next. */
export type Spacing = (time: number) => number

/** A sample sums over all the balls, so a plot's samples take in no more than this many a frame. */
const BALLS_PER_FRAME = 20_000

/** For a plot: a frame or a few at first, and later a fixed share of the run so far. */
export function plotSpacing(scene: Scene, frameTime: number): Spacing {
  const coarsest = 1 / (hasCurves(scene) ? 65536 : 256)
  const finest = frameTime * Math.max(1, scene.balls.count / BALLS_PER_FRAME)
  return (time) => Math.max(finest, time * coarsest)
}

/** Whether velocities can change between collisions, as in a fall, on a table or in a group that turns. */
export const hasCurves = (scene: Scene): boolean =>
  actingGravity(scene).some((part) => part !== 0) ||
  scene.stick ||
  scene.joined.length > 0 ||
  scene.table !== undefined ||
  Boolean(scene.pockets?.length)

/** Moves a cursor forward, and shows observers every collision and a sample at regular times. */
export class Recorder {
  /** Replaced, never changed in place. */
  observers: readonly Observer[]
  private nextSample: number
  /** Those that have asked for a sample, and the instant that they wait for. */
  private readonly waiting = new Set<Observer>()
  private awaited = Infinity

  constructor(
    readonly cursor: Cursor,
    private readonly spacing: Spacing,
    observers: readonly Observer[]
  ) {
    this.observers = observers
    this.nextSample = cursor.time + spacing(cursor.time)
    this.sample(observers)
  }

  /** As `Cursor.advance`. Where the samples fall does not depend on how the run is cut into calls. */
  *advance(until: number, stopsAt?: Listener): Task<boolean> {
    const { cursor, waiting } = this
    let stopped = false
    const onCollision = (collision: FlatCollision) => {
      for (const observer of this.observers) {
        if (!observer.collide?.(collision)) continue
        waiting.add(observer)
        this.awaited = collision.time
      }
      if (stopsAt?.(collision)) stopped = true
      return stopped || waiting.size > 0
    }
    for (;;) {
      const wanted = this.observers.reduce((first, { due = Infinity }) => Math.min(first, due), until)
      yield* cursor.advanceFlat(Math.min(wanted, this.nextSample, this.awaited), onCollision)
      const { time } = cursor
      for (const observer of this.observers) if (time >= (observer.due ?? Infinity)) waiting.add(observer)
      const due = time >= this.nextSample
      if (due) this.nextSample += this.spacing(time)
      this.sample(due ? this.observers : waiting)
      if (stopped || time >= until || cursor.atStop) return stopped
      yield
    }
  }

  private sample(observers: Iterable<Observer>): void {
    const { simulation } = this.cursor
    for (const observer of observers) observer.sample?.(simulation)
    this.waiting.clear()
    this.awaited = Infinity
  }
}
