import type { FlatCollision } from '../../physics/ledger/flatCollision'
import { actingGravity, type Scene } from '../../physics/scene'
import type { Listener, PlainListener, Simulation } from '../../physics/simulation'
import type { Cursor, Task } from './cursor'
import { shortestPeriod, softSpacing } from './quickness'

/** Something that takes notes on a run, once, from its start onwards. */
export interface Observer {
  /** Return true for a sample as soon as this collision's instant is complete. */
  collide?(collision: FlatCollision): boolean | void
  /** Whoever has this needs no record of a plain bounce among many balls, and may get this call in its place. */
  bounce?(...brief: Parameters<PlainListener>): void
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
  // A spring needs a few dozen samples a swing, unless it only shivers.
  const quickest = Math.max(frameTime / 16, shortestPeriod(scene) / 32)
  const finest = Math.min(frameTime, quickest) * Math.max(1, scene.balls.count / BALLS_PER_FRAME)
  return (time) => Math.max(finest, time * coarsest)
}

/** Whether velocities can change between collisions, as in a fall, on a table or in a group that turns. */
export const hasCurves = (scene: Scene): boolean =>
  actingGravity(scene).some((part) => part !== 0) ||
  scene.stick ||
  scene.links !== undefined ||
  scene.stiffness !== undefined ||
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
  /** When the latest soft collision began, and when the next sample within it falls. */
  private touched = -Infinity
  private nextInTouch = Infinity

  constructor(
    readonly cursor: Cursor,
    private readonly spacing: Spacing,
    observers: readonly Observer[]
  ) {
    this.observers = observers
    // Rods, strings and floors take up their loads as the run begins.
    this.nextSample =
      cursor.time === 0 && hasCurves(cursor.simulation.scene) ? 0 : cursor.time + spacing(cursor.time)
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
    const onTouch = () => {
      this.nextInTouch = -Infinity
      return true
    }
    // A sample on each side makes it a step.
    const onPocket = () => {
      this.sampleNow()
      for (const observer of this.observers) waiting.add(observer)
      this.awaited = cursor.time
      return true
    }
    const onPlainBounce: PlainListener = (a, b, number, time) => {
      for (const observer of this.observers) observer.bounce?.(a, b, number, time)
    }
    const isFew = cursor.simulation.scene.balls.count <= FEW_BALLS
    for (;;) {
      const wanted = this.observers.reduce((first, { due = Infinity }) => Math.min(first, due), until)
      const next = Math.min(wanted, this.nextSample, this.awaited, this.nextInTouch)
      // The last stretch is told in full, which leaves the log with its latest page.
      const isBrief =
        !stopsAt &&
        next + this.spacing(next) < until &&
        this.observers.every((observer) => observer.bounce || !observer.collide)
      yield* cursor.advanceFlat(
        next,
        onCollision,
        isFew ? { onTouch, onPocket } : isBrief ? { onPlainBounce } : undefined
      )
      const { time } = cursor
      for (const observer of this.observers) if (time >= (observer.due ?? Infinity)) waiting.add(observer)
      const due = time >= this.nextSample
      if (due) this.nextSample += this.spacing(time)
      const isInTouch = time >= this.nextInTouch
      if (this.nextInTouch === -Infinity) this.touched = time
      if (isInTouch)
        this.nextInTouch = time + Math.max(softSpacing(cursor.simulation, this.touched), 1e-12 * time)
      this.sample(due || isInTouch ? this.observers : waiting)
      if (stopped || time >= until || cursor.atStop) return stopped
      yield
    }
  }

  sampleNow(): void {
    this.sample(this.observers)
  }

  private sample(observers: Iterable<Observer>): void {
    const { simulation } = this.cursor
    for (const observer of observers) observer.sample?.(simulation)
    this.waiting.clear()
    this.awaited = Infinity
  }
}
