/** The most wall time, in seconds, that playback tries to make up after falling behind. */
const MOST_LAG = 0.25

/** The real speed is averaged over this many seconds. */
const WINDOW = 1

/** Below this share of the speed that was asked for, the real one is worth showing. */
const KEEPING_UP = 0.93

/** Says where the playhead ought to be as wall time passes, and how fast it really goes. Times in seconds. */
export class PlayClock {
  /** Present while the run cannot keep up. */
  realSpeed: number | undefined
  private target: number
  private since: { readonly now: number; readonly time: number }

  constructor(
    private readonly speed: number,
    private now: number,
    time: number
  ) {
    this.target = time
    this.since = { now, time }
  }

  /** The time to head for, given that the playhead has got to `time`. */
  tick(now: number, time: number): number {
    const elapsed = Math.max(0, now - this.now)
    this.now = now
    this.target = Math.min(this.target + elapsed * this.speed, time + MOST_LAG * this.speed)
    if (now - this.since.now >= WINDOW) {
      const real = (time - this.since.time) / (now - this.since.now)
      this.realSpeed = real < KEEPING_UP * this.speed ? real : undefined
      this.since = { now, time }
    }
    return this.target
  }
}
