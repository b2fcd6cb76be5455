/** Repeatable numbers in (0, 1): a Weyl sequence put through a 32-bit mixing function. */
export class Random {
  private state: number

  constructor(seed: number) {
    this.state = seed | 0
  }

  next(): number {
    const state = (this.state = (this.state + 0x9e3779b9) | 0)
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b)
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35)
    return (((bits ^ (bits >>> 16)) >>> 0) + 0.5) / 0x100000000
  }
}
