/** The sums that fit a parabola to some points. They are taken from the first point, so that rounding stays small. */
export class Moments {
  private time = 0
  private place = 0
  // Σ1, Σt … Σt⁴; Σx, Σxt, Σxt²; and Σx².
  count = 0
  private t1 = 0
  private t2 = 0
  private t3 = 0
  private t4 = 0
  private x0 = 0
  private x1 = 0
  private x2 = 0
  private xx = 0

  addPoint(time: number, place: number): void {
    if (this.count++ === 0) [this.time, this.place] = [time, place]
    const t = time - this.time
    const x = place - this.place
    this.t1 += t
    this.t2 += t * t
    this.t3 += t * t * t
    this.t4 += t * t * t * t
    this.x0 += x
    this.x1 += x * t
    this.x2 += x * t * t
    this.xx += x * x
  }

  /** The binomial theorem moves the other's sums to this one's first point. */
  add({ time, place, count, t1, t2, t3, t4, x0, x1, x2, xx }: Moments): void {
    if (count === 0) return
    if (this.count === 0) [this.time, this.place] = [time, place]
    const d = time - this.time
    const h = place - this.place
    const first = t1 + d * count
    const second = t2 + d * (2 * t1 + d * count)
    this.count += count
    this.t1 += first
    this.t2 += second
    this.t3 += t3 + d * (3 * t2 + d * (3 * t1 + d * count))
    this.t4 += t4 + d * (4 * t3 + d * (6 * t2 + d * (4 * t1 + d * count)))
    this.x0 += x0 + h * count
    this.x1 += x1 + d * x0 + h * first
    this.x2 += x2 + d * (2 * x1 + d * x0) + h * second
    this.xx += xx + h * (2 * x0 + h * count)
  }

  /** The sum of squares that the best parabola leaves: the mean, the slope and the bend are taken out in turn. */
  get leftOver(): number {
    const { count, t1, t2, t3, t4, x0, x1, x2, xx } = this
    if (count <= 3) return 0
    const [spread, skew, slope] = [t2 - (t1 * t1) / count, t3 - (t1 * t2) / count, x1 - (t1 * x0) / count]
    const curved = t4 - (t2 * t2) / count - (skew * skew) / spread
    const bend = x2 - (t2 * x0) / count - (skew * slope) / spread
    const left = xx - (x0 * x0) / count - (slope * slope) / spread - (curved > 0 ? (bend * bend) / curved : 0)
    return Math.max(left, 0)
  }
}
