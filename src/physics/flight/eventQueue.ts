import { FLOAT_ZERO } from '../state/clock'
import { EventHeap } from './eventHeap'

/** Stands for a ball's previous one while it is in the heap. */
const IN_HEAP = -1

/** A present bucket with more events than this is sorted in the heap, not searched. */
const MOST_SEARCHED = 8
const BUCKETS_PER_EVENT = 4
/** The calendar spans this many times the median wait, which leaves one or two events in a bucket. */
const SPAN = 12
const MEDIAN_SAMPLES = 31
/** Fewer events than this fit the processor's cache, and are not worth listing ahead. */
const MANY_EVENTS = 8000

/**
 * One pending time for each ball, earliest first and ties by index. It is a calendar: a row of unsorted
 * buckets, and one more for all that is later. So an event costs constant time as a rule, and
 * logarithmic time when thousands coincide.
 */
export class EventQueue {
  readonly times: Float64Array
  private readonly heap: EventHeap

  /**
   * The buckets' lists. The nodes are the balls, then `end`, then a head for each bucket. Every list
   * runs from its head to `end`, and a ball in no list links to `end` both ways, so no case is special.
   */
  private readonly next: Int32Array
  private readonly previous: Int32Array
  private readonly end: number
  /** The index of the bucket for all that is later, and so the number of those before it. */
  private later = 0
  private present = 0
  /** The first bucket that `listNext` has not been through. */
  private unlisted = 0
  private start = FLOAT_ZERO
  private bucketsPerSecond = FLOAT_ZERO

  constructor(count: number) {
    this.times = new Float64Array(count)
    this.heap = new EventHeap(this.times)
    this.end = count
    this.next = new Int32Array(count + 1 + BUCKETS_PER_EVENT * count + 2)
    this.previous = new Int32Array(count + 1)
  }

  clear(): void {
    this.times.fill(Infinity)
    this.next.fill(this.end)
    this.previous.fill(this.end)
    this.heap.size = this.present = this.start = this.bucketsPerSecond = 0
    // A few events need no calendar: they all stay in the present bucket. Many start in the last.
    this.later = this.times.length <= 2 * MOST_SEARCHED ? 1 : 0
    this.unlisted = this.later
  }

  /** The ball whose event is next, or −1 if nothing will ever happen. */
  first(): number {
    const { next, end, times, heap } = this
    let head = end + 1 + this.present
    if (heap.size === 0) {
      const last = end + 1 + this.later
      while (next[head] === end && head < last) head++
      this.present = head - end - 1
      if (head === last) return this.startCalendar()
    }
    let first = heap.size > 0 ? heap.first : next[head]
    let searched = 0
    for (let ball = next[heap.size > 0 ? head : first]; ball !== end; ball = next[ball]) {
      if (++searched > MOST_SEARCHED) return this.sortPresent()
      if (times[ball] === times[first]) first = Math.min(first, ball)
      else first ^= (first ^ ball) & (0 - +(times[ball] < times[first]))
    }
    return first
  }

  get wantsListing(): boolean {
    return this.present > this.unlisted
  }

  /** Lists up to `most` balls whose events come soon, in no order, and returns their number. */
  listNext(into: Int32Array, most: number): number {
    const { next, end } = this
    this.unlisted = Math.min(this.present + (most >> 2), this.later)
    let count = 0
    for (let bucket = this.present; bucket < this.unlisted; bucket++)
      count += +((into[count] = next[end + 1 + bucket]) !== end)
    for (let k = 0; k < count && count < most; k++) count += +((into[count] = next[into[k]]) !== end)
    return count
  }

  /** Reads all that it holds on a ball, for `preload`. */
  read(ball: number): number {
    return this.times[ball] + this.next[ball] + this.previous[ball]
  }

  /** Moves a ball to the time that has just been written in `times`. Infinity takes it out. */
  update(ball: number): void {
    const { next, previous, end } = this
    if (previous[ball] === IN_HEAP) this.heap.remove(ball)
    else {
      next[previous[ball]] = next[ball]
      previous[next[ball]] = previous[ball]
    }
    const time = this.times[ball]
    if (time === Infinity) {
      next[ball] = previous[ball] = end
      return
    }
    // NaN, which is 0 × Infinity when a calendar's events all coincide, belongs to the present.
    const position = (time - this.start) * this.bucketsPerSecond
    const bucket = position >= this.later ? this.later : position > this.present ? position | 0 : this.present
    const head = end + 1 + bucket
    const second = next[head]
    next[ball] = second
    previous[ball] = head
    previous[second] = next[head] = ball
  }

  private sortPresent(): number {
    for (const ball of this.empty(this.present)) {
      this.previous[ball] = IN_HEAP
      this.heap.add(ball)
    }
    return this.heap.first
  }

  /** Spreads the events, which are by now all in the last bucket, over a new calendar. */
  private startCalendar(): number {
    const { times } = this
    const waiting = this.empty(this.later)
    if (waiting.length === 0) return -1
    const samples: number[] = []
    const stride = Math.ceil(waiting.length / MEDIAN_SAMPLES)
    for (let k = 0; k < waiting.length; k += stride) samples.push(times[waiting[k]])
    samples.sort((a, b) => a - b)

    let start = Infinity
    for (const ball of waiting) if (times[ball] < start) start = times[ball]
    this.start = start
    this.later = BUCKETS_PER_EVENT * waiting.length
    this.bucketsPerSecond = this.later / (SPAN * (samples[samples.length >> 1] - start))
    this.present = 0
    this.unlisted = waiting.length < MANY_EVENTS ? this.later : 0
    for (const ball of waiting) this.update(ball)
    return this.first()
  }

  private empty(bucket: number): number[] {
    const { next, previous, end } = this
    const balls: number[] = []
    const head = end + 1 + bucket
    for (let ball = next[head]; ball !== end; ball = next[head]) {
      balls.push(ball)
      next[head] = next[ball]
      next[ball] = previous[ball] = end
    }
    return balls
  }
}
