const NONE = -1
/** Values of `place` other than a position in the heap. */
const NOWHERE = -1
const LISTED = -2

/** With no more events than this, the heap alone is faster than the calendar. */
const FEW_EVENTS = 16
const BUCKETS_PER_EVENT = 2
/** The calendar spans this many times the median wait, which leaves about two events in a bucket. */
const SPAN = 8
const MEDIAN_SAMPLES = 31

/**
 * One pending time for each ball, earliest first and ties by index. It is a calendar: a row of unsorted
 * buckets, and one more for all that is later. Only the present bucket is sorted, in a heap, so an event
 * costs constant time as a rule and logarithmic time when thousands coincide.
 */
export class EventQueue {
  readonly times: Float64Array

  private readonly heap: Int32Array
  private heapSize = 0
  private readonly place: Int32Array

  /** Each ball's next and previous in its bucket. The first one's previous is `~bucket`. */
  private readonly links: Int32Array
  private readonly heads: Int32Array
  /** The index of the bucket for all that is later, and so the number of those before it. */
  private later = 0
  private present = -1
  private start = 0
  private bucketsPerSecond = 0

  constructor(count: number) {
    this.times = new Float64Array(count).fill(Infinity)
    this.heap = new Int32Array(count)
    this.place = new Int32Array(count).fill(NOWHERE)
    this.links = new Int32Array(2 * count)
    this.heads = new Int32Array(BUCKETS_PER_EVENT * count + 1).fill(NONE)
  }

  clear(): void {
    this.place.fill(NOWHERE)
    this.heads.fill(NONE)
    this.heapSize = this.later = this.start = this.bucketsPerSecond = 0
    this.present = this.times.length <= FEW_EVENTS ? 0 : -1
  }

  /** The ball whose event is next, or −1 if nothing will ever happen. */
  first(): number {
    while (this.heapSize === 0) {
      if (this.present + 1 < this.later) this.open(++this.present)
      else if (this.heads[this.later] === NONE) return NONE
      else this.startCalendar()
    }
    return this.heap[0]
  }

  /** Moves a ball to the time that has just been written in `times`. Infinity takes it out. */
  update(ball: number): void {
    const place = this.place[ball]
    if (place === LISTED) this.unlink(ball)
    else if (place !== NOWHERE) this.removeFromHeap(place)
    this.place[ball] = NOWHERE
    if (this.times[ball] < Infinity) this.insert(ball)
  }

  private insert(ball: number): void {
    const position = (this.times[ball] - this.start) * this.bucketsPerSecond
    // NaN, which is 0 × Infinity when a calendar's events all coincide, belongs to the present.
    if (!(position >= this.present + 1)) return this.siftUp(ball, this.heapSize++)
    const { links, heads } = this
    const bucket = position < this.later ? position | 0 : this.later
    const next = heads[bucket]
    links[2 * ball] = next
    links[2 * ball + 1] = ~bucket
    if (next !== NONE) links[2 * next + 1] = ball
    heads[bucket] = ball
    this.place[ball] = LISTED
  }

  private unlink(ball: number): void {
    const { links } = this
    const next = links[2 * ball]
    const previous = links[2 * ball + 1]
    if (previous < 0) this.heads[~previous] = next
    else links[2 * previous] = next
    if (next !== NONE) links[2 * next + 1] = previous
  }

  private open(bucket: number): void {
    for (let ball = this.heads[bucket]; ball !== NONE; ball = this.links[2 * ball]) {
      this.siftUp(ball, this.heapSize++)
    }
    this.heads[bucket] = NONE
  }

  /** Spreads the events, which are by now all in the last bucket, over a new calendar. */
  private startCalendar(): void {
    const { times, place } = this
    const waiting = this.waiting()
    const samples: number[] = []
    const stride = Math.ceil(waiting.length / MEDIAN_SAMPLES)
    for (let k = 0; k < waiting.length; k += stride) samples.push(times[waiting[k]])
    samples.sort((a, b) => a - b)

    let start = Infinity
    for (const ball of waiting) if (times[ball] < start) start = times[ball]
    this.heads[this.later] = NONE
    this.start = start
    this.later = BUCKETS_PER_EVENT * waiting.length
    this.bucketsPerSecond = this.later / (SPAN * (samples[samples.length >> 1] - start))
    this.present = 0
    for (const ball of waiting.slice()) {
      place[ball] = NOWHERE
      this.insert(ball)
    }
  }

  /** The balls in the last bucket, written into the heap's space, which is empty. */
  private waiting(): Int32Array {
    let count = 0
    for (let ball = this.heads[this.later]; ball !== NONE; ball = this.links[2 * ball])
      this.heap[count++] = ball
    return this.heap.subarray(0, count)
  }

  private before(a: number, b: number): boolean {
    return this.times[a] < this.times[b] || (this.times[a] === this.times[b] && a < b)
  }

  private removeFromHeap(position: number): void {
    const { heap, place } = this
    const size = --this.heapSize
    if (position === size) return
    // The hole sinks to a leaf, and the last event rises from there to where it belongs.
    for (let child = 2 * position + 1; child < size; child = 2 * position + 1) {
      if (child + 1 < size && this.before(heap[child + 1], heap[child])) child++
      heap[position] = heap[child]
      place[heap[child]] = position
      position = child
    }
    this.siftUp(heap[size], position)
  }

  private siftUp(ball: number, position: number): void {
    const { heap, place } = this
    while (position > 0) {
      const parent = (position - 1) >> 1
      if (!this.before(ball, heap[parent])) break
      heap[position] = heap[parent]
      place[heap[parent]] = position
      position = parent
    }
    heap[position] = ball
    place[ball] = position
  }
}
