import type { Checkpoints } from './checkpoints'
import type { Cursor, Task } from './cursor'

/** A place of its own in the recorded part of a run. Going a little further on costs only that little. */
export class Replay {
  cursor: Cursor

  constructor(
    private readonly end: Cursor,
    private readonly checkpoints: Checkpoints
  ) {
    this.cursor = end.fork(checkpoints.start)
  }

  /** A time below zero is the set-up, before even the events at t = 0. */
  *goTo(time: number): Task {
    const { checkpoint } = this.checkpoints.atTime(Math.max(time, 0))
    if (time < 0 || this.cursor.time > time || checkpoint.time > this.cursor.time) {
      this.cursor.release()
      this.cursor = this.end.fork(time < 0 ? this.checkpoints.start : checkpoint)
    }
    if (time >= 0) yield* this.cursor.advance(time)
  }
}
