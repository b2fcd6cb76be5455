/** A binary heap of balls by time, and by index where times are equal. Any of them can be taken out. */
export class EventHeap {
  size = 0
  private readonly balls: Int32Array
  private readonly positions: Int32Array

  constructor(private readonly times: Float64Array) {
    this.balls = new Int32Array(times.length)
    this.positions = new Int32Array(times.length)
  }

  get first(): number {
    return this.balls[0]
  }

  before(a: number, b: number): boolean {
    return this.times[a] < this.times[b] || (this.times[a] === this.times[b] && a < b)
  }

  add(ball: number): void {
    this.rise(ball, this.size++)
  }

  remove(ball: number): void {
    const { balls } = this
    const size = --this.size
    let hole = this.positions[ball]
    if (hole === size) return
    // The hole sinks to a leaf, and the last ball rises from there to where it belongs.
    for (let child = 2 * hole + 1; child < size; child = 2 * hole + 1) {
      if (child + 1 < size && this.before(balls[child + 1], balls[child])) child++
      this.put(balls[child], hole)
      hole = child
    }
    this.rise(balls[size], hole)
  }

  private rise(ball: number, position: number): void {
    while (position > 0) {
      const parent = (position - 1) >> 1
      if (!this.before(ball, this.balls[parent])) break
      this.put(this.balls[parent], position)
      position = parent
    }
    this.put(ball, position)
  }

  private put(ball: number, position: number): void {
    this.balls[position] = ball
    this.positions[ball] = position
  }
}
