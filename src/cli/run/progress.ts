import { plainNumber } from '../../experiment/tables/plainNumber'
import type { Simulation } from '../../physics/simulation'
import type { Stop } from '../../physics/stop'

/** In milliseconds. */
const QUIET_START = 1000
const INTERVAL = 200

const ERASE_LINE = '\r\x1b[K'

/** One line on standard error that is rewritten in place, when that is a terminal and the run is long. */
export class Progress {
  private next = performance.now() + QUIET_START
  private isShown = false

  constructor(private readonly stop: Stop) {}

  show({ time, collisions }: Simulation): void {
    if (!process.stderr.isTTY || performance.now() < this.next) return
    this.next = performance.now() + INTERVAL
    this.isShown = true
    const done = Math.max(
      time / (this.stop.time ?? Infinity),
      collisions.balls / (this.stop.collisions ?? Infinity)
    )
    const count = (collisions.balls + collisions.fixed).toLocaleString('en')
    process.stderr.write(
      `${ERASE_LINE}${Math.floor(100 * done)}%  ${plainNumber(time)} s, ${count} collisions`
    )
  }

  /** Call before anything else is printed. */
  hide(): void {
    if (this.isShown) process.stderr.write(ERASE_LINE)
    this.isShown = false
  }
}
