/** Hands out zeroed arrays from one buffer, since making a typed array costs more than a small solve. */
export class Scratch {
  /** Truly private, so that checkpoints leave it out. */
  #buffer = new Float64Array(0)
  private used = 0

  /** Takes back all that was handed out. */
  reset(): void {
    this.used = 0
  }

  take(length: number): Float64Array {
    if (this.used + length > this.#buffer.length) {
      this.#buffer = new Float64Array(2 * (this.used + length))
    }
    return this.#buffer.subarray(this.used, (this.used += length)).fill(0)
  }
}
