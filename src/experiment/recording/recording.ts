import { takeCheckpoint } from '../../physics/checkpoint'
import type { Collision } from '../../physics/collision'
import type { Scene } from '../../physics/scene'
import {
  listenerOf,
  type Ended,
  type Jam,
  type Listener,
  type Simulation,
  type Totals
} from '../../physics/simulation'
import { Checkpoints } from './checkpoints'
import { extrasOf, type Extras } from './extras'
import { CollisionLog, hasPairOfBalls } from './log/collisionLog'
import { Cursor, type Task } from './cursor'
import { lookClosely, spanAround, withFineLines, type Focus } from './focus'
import { freeBodyOf, type FreeBody } from './freeBody'
import { Observers } from './observers'
import { FRAMES_PER_SECOND, suitedSpeed } from './pace'
import type { Observer } from './recorder'
import { Replay } from './replay'
import type { Series } from './lines/series'
import type { Noise } from './lines/totalLines'
import type { Following } from './lines/viewLines'

/**
 * A run with a playhead that goes to any instant. Going past the end records more; going back replays
 * from a checkpoint, to the same bits. Memory levels off however long the run is.
 */
export class Recording {
  readonly scene: Scene
  readonly suitedSpeed: number
  readonly log: CollisionLog
  readonly checkpoints: Checkpoints
  /** The collision that the playhead was brought to, until it moves on. */
  collision: Collision | undefined
  private closely: { readonly focus: Focus; readonly series: Series } | undefined
  private readonly observers: Observers
  /** The cursor that records. It never goes back. */
  private readonly last: Cursor
  private playhead: Cursor

  /** Takes over a simulation that is at its start. */
  constructor(simulation: Simulation) {
    this.scene = simulation.scene
    this.suitedSpeed = suitedSpeed(simulation.scene)
    this.playhead = this.last = Cursor.on(simulation)
    this.checkpoints = new Checkpoints(simulation)
    this.log = new CollisionLog(this.last, this.checkpoints)
    this.observers = new Observers(this.last, this.log, this.suitedSpeed / FRAMES_PER_SECOND, () =>
      this.replay()
    )
  }

  get time(): number {
    return this.playhead.time
  }

  /** How far the run has been recorded. */
  get end(): number {
    return this.last.time
  }

  /** Whether the playhead is where the scene's `stop` ends the run. */
  get atStop(): boolean {
    return this.playhead.atStop
  }

  /** The soft collision that the playhead was brought to, for as long as it stays near that. */
  get focus(): Focus | undefined {
    const { closely, time } = this
    if (closely && (time < closely.focus.from || time > closely.focus.to)) this.closely = undefined
    return this.closely?.focus
  }

  get noise(): Noise {
    return this.observers.totalLines.noise
  }

  /** The first jam up to the playhead. */
  get jam(): Jam | undefined {
    return this.playhead.simulation.jam
  }

  get printed(): Simulation['printed'] {
    return this.playhead.simulation.printed
  }

  /** Set if the playhead is where the run cannot go on. */
  get ended(): Ended | undefined {
    return this.playhead.simulation.ended
  }

  readBalls(into?: Float64Array): Float64Array {
    return this.playhead.simulation.readBalls(into)
  }

  joined(): ReturnType<Simulation['joined']> {
    return this.playhead.simulation.joined()
  }

  extras(): Extras {
    return extrasOf(this.playhead.simulation)
  }

  freeBody(ball: number): FreeBody {
    return freeBodyOf(this.playhead.simulation, ball)
  }

  /** A copy of all that a new set-up needs to carry on from the playhead. */
  present() {
    const { time, collisions } = this.playhead.simulation
    const irreversible = this.observers.reversibility.upTo(this.playhead.simulation)
    return {
      time,
      balls: this.readBalls(),
      ...this.extras(),
      joined: this.joined(),
      collisions: collisions.balls,
      irreversible
    }
  }

  totals(): Totals {
    return this.playhead.simulation.totals()
  }

  series(): Series {
    const whole = this.observers.series()
    return this.closely ? withFineLines(whole, this.closely.series) : whole
  }

  replay(): Replay {
    return new Replay(this.last, this.checkpoints)
  }

  /** Goes back to the set-up, before even the events at t = 0. What was recorded stays. */
  rewind(): void {
    this.collision = this.closely = undefined
    this.movePlayhead(this.last.fork(this.checkpoints.start))
  }

  /** Goes to the state at a time, which includes every event at that time. */
  *seek(time: number, onPassing?: (collision: Collision) => void): Task {
    this.collision = undefined
    if (time >= this.end) return yield* this.record(time, listenerOf({ onCollision: onPassing }))
    const { checkpoint } = this.checkpoints.atTime(time)
    const onTheWay = checkpoint.time <= this.time && this.time <= time
    if (!onTheWay) this.movePlayhead(this.last.fork(checkpoint))
    yield* this.playhead.advance(time, onPassing)
  }

  /** A seek that was dropped may have left the events at the playhead's time half done. */
  *finishInstant(): Task {
    const { time, collision } = this
    if (time > 0) yield* this.seek(time)
    this.collision = collision ?? this.collision
  }

  /** Goes forward to a time, or to the first collision on the way that `stopsAt` accepts. */
  *seekUntilCollision(time: number, stopsAt: Listener = () => true): Task {
    this.collision = undefined
    // A soft collision is recorded as it ends, which is after the playhead has been brought to it.
    const seen = this.focus?.collision.number ?? 0
    const stop: Listener = (collision) =>
      collision.number > seen && stopsAt(collision) && Boolean((this.collision ??= collision.describe()))
    if (this.playhead !== this.last) {
      const stopped = yield* this.playhead.advanceFlat(Math.min(time, this.end), stop)
      if (stopped || time <= this.end) return
    }
    yield* this.record(time, stop)
  }

  /** Goes forward to a time, but stops at the run's first collision, and at its first between balls. */
  *seekUntilFirstCollision(time: number, onPassing?: (collision: Collision) => void): Task {
    const haveMet = this.playhead.simulation.collisions.balls > 0
    yield* this.seekUntilCollision(time, (collision) => {
      const isImpact = collision.kind === 'bounce' || collision.kind === 'stick'
      if (collision.number === 1 || (!haveMet && isImpact && hasPairOfBalls(collision.describe())))
        return true
      onPassing?.(collision.describe())
      return false
    })
  }

  /** Each of these three gives false, and stays where it is, if there is no such collision. */
  *seekCollision(number: number): Task<boolean> {
    return yield* this.arriveAt((yield* this.log.after(number - 1, 1))[0])
  }

  *seekPreviousCollision(): Task<boolean> {
    const from = this.collision ?? this.focus?.collision
    if (from) return yield* this.arriveAt((yield* this.log.before(from.number, 1))[0])
    return yield* this.arriveAt(yield* this.log.lastBefore(this.time))
  }

  /** Looks no further ahead than `within` seconds: balls in the open may never meet. */
  *seekNextCollision(within: number): Task<boolean> {
    const { collision = this.focus?.collision, time, checkpoints, log } = this
    const number = collision?.number ?? (time === 0 ? 0 : undefined)
    const until = time + within
    return yield* this.arriveAt(
      number === undefined
        ? yield* log.search(checkpoints.atTime(time), until, (next) => next.time > time)
        : yield* log.search(checkpoints.beforeCollision(number + 1), until, (next) => next.number > number)
    )
  }

  /** Records on to a time, or for so many collisions if they come first, while the playhead stays where it is. */
  *recordAhead(until: number, collisions: number): Task {
    if (until <= this.end || this.last.atStop) return
    if (this.playhead === this.last) this.playhead = this.last.fork(takeCheckpoint(this.last.simulation))
    const last = this.log.count + collisions
    yield* this.extend(until, ({ number }) => number >= last)
  }

  /** Records these lines, in place of any others. Yields the share of the run replayed for them. */
  *follow(following: Following): Generator<number, void, void> {
    yield* this.observers.follow(following)
    const { focus } = this
    for (const task = focus && this.lookAt(focus.collision); task && !task.next().done;) yield 1
  }

  observe(role: string, observer: Observer | undefined, from = 0): Generator<number, void, void> {
    return this.observers.observe(role, observer, from)
  }

  private *arriveAt(collision: Collision | undefined): Task<boolean> {
    if (!collision) return false
    this.closely = undefined
    if (collision.soft) yield* this.recordAhead(spanAround(collision).to, Infinity)
    // A soft one is shown at its deepest.
    yield* this.seek(collision.soft?.peakTime ?? collision.time)
    if (collision.soft) yield* this.lookAt(collision)
    this.collision = collision
    return true
  }

  private *lookAt(collision: Collision): Task {
    this.closely = yield* lookClosely(this.replay(), collision, this.observers.viewLines?.following)
  }

  private *record(until: number, stopsAt?: Listener): Task {
    this.movePlayhead(this.last)
    yield* this.extend(until, stopsAt)
    // A run that ends at a collision ends with that collision on show.
    if (this.scene.stop?.collisions && this.atStop) this.collision ??= this.log.latestBetweenBalls
  }

  private *extend(until: number, stopsAt?: Listener): Task {
    const task = this.observers.recorder.advance(until, stopsAt)
    for (;;) {
      const { done } = task.next()
      this.checkpoints.offer(this.last.simulation, this.log.count)
      if (done) return
      yield
    }
  }

  private movePlayhead(cursor: Cursor): void {
    if (this.playhead !== this.last) this.playhead.release()
    this.playhead = cursor
  }
}
