import { takeCheckpoint } from '../../physics/checkpoint'
import type { Collision } from '../../physics/collision'
import { moves, type Scene } from '../../physics/scene'
import {
  listenerOf,
  type Ended,
  type Jam,
  type Listener,
  type Pocketed,
  type Simulation,
  type Totals
} from '../../physics/simulation'
import { Checkpoints } from './checkpoints'
import { CollisionLog, hasPairOfBalls } from './log/collisionLog'
import { Cursor, finish, type Task } from './cursor'
import { lookClosely, spanAround, withFineLines, type Focus } from './focus'
import { freeBodyOf, type FreeBody } from './freeBody'
import { Reversibility } from './irreversible'
import { FRAMES_PER_SECOND, suitedSpeed } from './pace'
import { plotSpacing, Recorder, type Observer, type Spacing } from './recorder'
import { Replay } from './replay'
import { RegionLines } from './lines/regionLines'
import { seriesOf, type Series } from './lines/series'
import { TotalLines, type Noise } from './lines/totalLines'
import { ViewLines, type Following } from './lines/viewLines'

export type { Series }

/** What the balls have besides places and velocities. Each is absent from a scene that cannot have it. */
export interface Extras {
  /** Each ball's roll about x and y, and its spin. */
  readonly turning?: Float64Array
  /** How each ball has turned since the start, as a quaternion w, x, y, z. Left out of a vast crowd. */
  readonly orientations?: Float64Array
  readonly pocketed?: readonly Pocketed[]
  /** Each wall's offset and velocity. */
  readonly walls?: Float64Array
}

/** Among more balls than this, working out how each lies would slow every frame. */
export const MOST_ORIENTED = 10_000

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
  private readonly spacing: Spacing
  private readonly totalLines: TotalLines
  private readonly reversibility: Reversibility
  private viewLines: ViewLines | undefined
  private regionLines: RegionLines | undefined
  private readonly guests = new Map<string, Observer>()
  private readonly recorder: Recorder
  /** The cursor that records. It never goes back. */
  private readonly last: Cursor
  private playhead: Cursor

  /** Takes over a simulation that is at its start. */
  constructor(simulation: Simulation) {
    this.scene = simulation.scene
    this.suitedSpeed = suitedSpeed(simulation.scene)
    const frameTime = this.suitedSpeed / FRAMES_PER_SECOND
    this.spacing = plotSpacing(this.scene, frameTime)
    this.playhead = this.last = Cursor.on(simulation)
    this.checkpoints = new Checkpoints(simulation)
    this.log = new CollisionLog(this.last, this.checkpoints)
    this.totalLines = new TotalLines(simulation.scene)
    this.reversibility = new Reversibility(simulation.scene)
    this.recorder = new Recorder(this.last, this.spacing, this.observers)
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
    return this.totalLines.noise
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
    const { simulation } = this.playhead
    const { balls, pockets, walls } = this.scene
    return {
      ...(balls.inertia && { turning: simulation.readTurning() }),
      ...(balls.inertia && balls.count <= MOST_ORIENTED && { orientations: simulation.readOrientations() }),
      ...(walls.some(moves) && { walls: simulation.readWalls() }),
      ...(pockets?.length ? { pocketed: simulation.pocketed() } : {})
    }
  }

  freeBody(ball: number): FreeBody {
    return freeBodyOf(this.playhead.simulation, ball)
  }

  /** A copy of all that a new set-up needs to carry on from the playhead. */
  present() {
    const { time, collisions } = this.playhead.simulation
    const irreversible = this.reversibility.upTo(this.playhead.simulation)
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
    const whole = {
      ...seriesOf(this.last.simulation, this.totalLines, this.viewLines),
      regions: this.regionLines?.points()
    }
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
    const wanted =
      following.balls.length > 0 ||
      following.links?.length ||
      following.reference !== 'lab' ||
      following.angularMomentum
    const lines = wanted ? new ViewLines(this.scene, following) : undefined
    yield* this.observe('lines', lines)
    this.viewLines = lines
    const regionLines = following.regions && new RegionLines(this.scene, following.regions)
    yield* this.observe('regions', regionLines)
    this.regionLines = regionLines
    const { focus } = this
    for (const task = focus && this.lookAt(focus.collision); task && !task.next().done;) yield 1
  }

  /**
   * Shows an observer the run from a time on, in place of any other in that role. What is already recorded
   * is replayed for it first, yielding the share that is done.
   */
  *observe(role: string, observer: Observer | undefined, from = 0): Generator<number, void, void> {
    if (observer) {
      const replay = this.replay()
      if (from > 0) for (const task = replay.goTo(Math.min(from, this.end)); !task.next().done;) yield 0
      const { cursor } = replay
      const recorder = new Recorder(cursor, this.spacing, [observer])
      // The run may go on while the replay catches up with it.
      while (cursor.time < this.end && !cursor.atStop) {
        const task = recorder.advance(this.end)
        while (!task.next().done) yield (cursor.time - from) / (this.end - from)
      }
      // Collisions at t = 0 may have been recorded with no time passing.
      if (this.end === 0 && this.log.count > 0) finish(recorder.advance(0))
      cursor.release()
      this.guests.set(role, observer)
    } else this.guests.delete(role)
    this.recorder.observers = this.observers
  }

  private get observers(): Observer[] {
    return [this.log, this.totalLines, this.reversibility, ...this.guests.values()]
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
    this.closely = yield* lookClosely(this.replay(), collision, this.viewLines?.following)
  }

  private *record(until: number, stopsAt?: Listener): Task {
    this.movePlayhead(this.last)
    yield* this.extend(until, stopsAt)
    // A run that ends at a collision ends with that collision on show.
    if (this.scene.stop?.collisions && this.atStop) this.collision ??= this.log.latestBetweenBalls
  }

  private *extend(until: number, stopsAt?: Listener): Task {
    const task = this.recorder.advance(until, stopsAt)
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
