/**
 * V8 stores a field that starts at 0 as an integer. Its first fraction then changes the object's layout,
 * which discards the compiled event loop in mid-run. It stores −0 as a float from the start.
 */
export const FLOAT_ZERO = -0

/**
 * Time as a large origin plus a small local part. Events are timed in the local part, whose rounding
 * step stays small however long the run, and with it the overlap that rounding causes.
 */
export class Clock {
  origin = FLOAT_ZERO
  /** The local time of the latest event. */
  now = FLOAT_ZERO
  /** Work done so far, in ticks of roughly 10 ns. Counted, not timed, so that it repeats exactly. */
  work = FLOAT_ZERO

  /** Moves the origin up to the present, and returns what to subtract from every local time. */
  rebase(): number {
    const origin = this.origin + this.now
    const shift = origin - this.origin
    this.origin = origin
    this.now -= shift
    return shift
  }
}

export const TICKS_PER_MICROSECOND = 100
