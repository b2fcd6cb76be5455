/** For a field that will hold a scratch array. */
export const NONE: Float64Array = new Float64Array(0)

/** Hands out zeroed arrays from one buffer, since making a typed array costs more than a small solve. */
export class Scratch {
  private buffer = new Float64Array(0)
  private used = 0

  /** Takes back all that was handed out. */
  reset(): void {
    this.used = 0
  }

  /** The same, of whole numbers. */
  takeWhole(length: number): Int32Array {
    const { buffer, byteOffset } = this.take(Math.ceil(length / 2))
    return new Int32Array(buffer, byteOffset, length)
  }

  take(length: number): Float64Array {
    if (this.used + length > this.buffer.length) {
      this.buffer = new Float64Array(2 * (this.used + length))
    }
    return this.buffer.subarray(this.used, (this.used += length)).fill(0)
  }
}
