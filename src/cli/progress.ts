/** In milliseconds. */
const QUIET_START = 1000
const INTERVAL = 200

const ERASE_LINE = '\r\x1b[K'

/** One line on standard error that is rewritten in place, when that is a terminal and the run is long. */
export class Progress {
  private next = performance.now() + QUIET_START
  private isShown = false

  show(line: () => string): void {
    if (!process.stderr.isTTY || performance.now() < this.next) return
    this.next = performance.now() + INTERVAL
    this.isShown = true
    process.stderr.write(ERASE_LINE + line())
  }

  /** Call before anything else is printed. */
  hide(): void {
    if (this.isShown) process.stderr.write(ERASE_LINE)
    this.isShown = false
  }
}
