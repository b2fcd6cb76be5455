// All that QuickJS knows lies in its memory: first its own data, then a stack, then the heap. So putting those
// bytes back undoes whatever a user's code did, even if that was to run out of memory.

/** In words of four bytes. Only the stack has so long a run of zeros when QuickJS has just started. */
const LONG_GAP = 1 << 16

export interface Snapshot {
  readonly bytes: number
  restore(): void
}

export class Snapshots {
  private readonly words: Int32Array
  /** The part of the stack that is left out, which holds nothing between calls. */
  private readonly gap: { readonly from: number; readonly to: number }

  /** The memory must be one that cannot grow. */
  constructor(memory: WebAssembly.Memory) {
    const words = (this.words = new Int32Array(memory.buffer))
    let [from, to] = [0, 0]
    for (; to - from < LONG_GAP; to++) if (words[to] !== 0) from = to + 1
    while (words[to] === 0) to++
    // The data end with zeros of their own.
    this.gap = { from: from + LONG_GAP / 8, to }
  }

  take(): Snapshot {
    const { words, gap } = this
    const [data, heap] = [words.slice(0, gap.from), words.slice(gap.to, this.end())]
    return {
      bytes: data.byteLength + heap.byteLength,
      restore() {
        words.set(data)
        words.set(heap, gap.to)
      }
    }
  }

  /** Before a `restore`, so that the next snapshot does not take in what earlier calls left lying. */
  wipe(): void {
    this.words.fill(0, this.gap.to, this.end())
  }

  private end(): number {
    const { words } = this
    let end = words.length
    while (words[end - 1] === 0) end--
    return end
  }
}
