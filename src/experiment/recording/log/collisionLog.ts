import type { Collision } from '../../../physics/collision'
import type { FlatCollision } from '../../../physics/ledger/flatCollision'
import type { Checkpoints, Milestone } from '../checkpoints'
import type { Cursor, Task } from '../cursor'
import type { Observer } from '../recorder'
import { RecentCollisions } from './recentCollisions'

type Filter = (collision: Collision) => boolean

export const involving =
  (ball: number): Filter =>
  ({ balls }) =>
    balls.some(({ index }) => index === ball)

export const hasPairOfBalls: Filter = ({ contacts }) => contacts.some(({ other }) => other.kind === 'ball')

const everything: Filter = () => true

/** Marks are at least this share of the run apart. */
const MARK_GAP = 1 / 256

/**
 * No collision came between this time and `time`, by the marks of a run recorded up to `end`. A mark stands for
 * those just after it too, and repeated thinning stretches that to under three gaps.
 */
export function quietSince(marks: readonly number[], time: number, end: number): number {
  const last = marks.findLast((mark) => mark <= time)
  return last === undefined ? 0 : last + 3 * MARK_GAP * end
}

/** Every collision of a run, in fixed memory: the latest are kept, and the others are replayed on demand. */
export class CollisionLog implements Observer {
  count = 0
  /** The times of the collisions, less those too close to another to tell apart on a timeline. */
  marks: number[] = []
  private lastMark = -Infinity
  private readonly countByBall: Float64Array
  private readonly recent = new RecentCollisions()

  constructor(
    readonly end: Cursor,
    private readonly checkpoints: Checkpoints
  ) {
    this.countByBall = new Float64Array(end.simulation.scene.balls.count)
  }

  collide(collision: FlatCollision): void {
    this.count = collision.number
    for (let k = 0; k < collision.ballCount; k++) this.countByBall[collision.ball(k)]++
    this.recent.add(collision)
    this.mark(collision.time)
  }

  bounce(a: number, b: number, number: number, time: number): void {
    this.count = number
    this.countByBall[a]++
    this.countByBall[b]++
    this.recent.startAfter(number)
    this.mark(time)
  }

  get latestBetweenBalls(): Collision | undefined {
    return this.recent.list().findLast(hasPairOfBalls)
  }

  countOf(ball: number): number {
    return this.countByBall[ball]
  }

  /** The first `size` recorded collisions that pass the filter, among those numbered above `number`. */
  *after(number: number, size: number, filter = everything, until = this.end.time): Task<Collision[]> {
    const wanted: Filter = (collision) => collision.number > number && filter(collision)
    if (number + 1 >= this.recent.first) return this.recent.list().filter(wanted).slice(0, size)
    const last = this.count
    const found: Collision[] = []
    yield* this.replay(this.checkpoints.beforeCollision(number + 1), until, (collision) => {
      if (wanted(collision)) found.push(collision)
      return found.length === size || collision.number === last
    })
    return found
  }

  /** The last `size` recorded collisions that pass the filter, numbered below `number` and over `floor`. */
  *before(number: number, size: number, filter = everything, floor = 0): Task<Collision[]> {
    const wanted: Filter = (other) => other.number > floor && other.number < number && filter(other)
    let found = this.recent.list().filter(wanted)
    // Replays one stretch between checkpoints at a time, going back until there are enough.
    for (let last = Math.min(number, this.recent.first) - 1; last > floor && found.length < size;) {
      const from = this.checkpoints.beforeCollision(last)
      const stretch: Collision[] = []
      yield* this.replay(from, this.end.time, (collision) => {
        if (wanted(collision) && stretch.push(collision) > size) stretch.shift()
        return collision.number === last
      })
      found = [...stretch, ...found]
      last = from.collisions
    }
    return found.slice(Math.max(0, found.length - size))
  }

  /** The last collision earlier than a time. */
  *lastBefore(time: number): Task<Collision | undefined> {
    const bound = this.checkpoints.afterTime(time)?.collisions ?? this.count
    return (yield* this.before(bound + 1, 1, (collision) => collision.time < time))[0]
  }

  /** The first collision from a checkpoint on that passes the filter. It may lie past the recorded end. */
  *search(from: Milestone, until: number, filter: Filter): Task<Collision | undefined> {
    let found: Collision | undefined
    yield* this.replay(from, until, (collision) => {
      if (filter(collision)) found = collision
      return found !== undefined
    })
    return found
  }

  /** Shows collisions to `isLast` until it returns true, and none after that. */
  private *replay(from: Milestone, until: number, isLast: Filter): Task {
    const cursor = this.end.fork(from.checkpoint)
    let done = false
    yield* cursor.advance(until, (collision) => (done ||= isLast(collision)))
    cursor.release()
    yield
  }

  private mark(time: number): void {
    const gap = time * MARK_GAP
    if (time - this.lastMark <= gap) return
    this.lastMark = time
    if (this.marks.push(time) <= 2 / MARK_GAP) return
    let previous = -Infinity
    this.marks = this.marks.filter((mark) => {
      if (mark - previous <= gap) return false
      previous = mark
      return true
    })
    this.lastMark = previous
  }
}
