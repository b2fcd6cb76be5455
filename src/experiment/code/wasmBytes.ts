// As much of WebAssembly's binary format as the meter needs: webassembly.github.io/spec/core/binary

type Parts = readonly ArrayLike<number>[]

/** Seven bits to a byte, lowest first. The top bit says that more follow. */
export const uint = (value: number): number[] =>
  value < 0x80 ? [value] : [0x80 | (value & 0x7f), ...uint(value >>> 7)]

const lengthOf = (parts: Parts) => parts.reduce((sum, part) => sum + part.length, 0)

export function joined(parts: Parts): Uint8Array<ArrayBuffer> {
  const whole = new Uint8Array(lengthOf(parts))
  let at = 0
  for (const part of parts) {
    whole.set(part, at)
    at += part.length
  }
  return whole
}

/** With its length before it. */
export const sized = (parts: Parts): Uint8Array => joined([uint(lengthOf(parts)), ...parts])

const [LOOP, BRANCH_TABLE, FLOAT, DOUBLE, PREFIX] = [0x03, 0x0e, 0x43, 0x44, 0xfc]
/** After the prefix. Those below 8 turn a float into an integer. */
const [COPY, FILL] = [10, 11]

/** From one opcode to another, how many integers follow it. */
const OPERANDS = [
  [0x00, 0x01, 0], // trap, nothing
  [0x02, 0x04, 1], // block, loop, if
  [0x05, 0x05, 0], // else
  [0x0b, 0x0b, 0], // end
  [0x0c, 0x0d, 1], // branches
  [0x0f, 0x0f, 0], // return
  [0x10, 0x10, 1], // call
  [0x11, 0x11, 2], // call by pointer
  [0x1a, 0x1b, 0], // drop, select
  [0x20, 0x24, 1], // variables
  [0x28, 0x3e, 2], // loads and stores
  [0x3f, 0x42, 1], // the memory's size, and integer constants
  [0x45, 0xc4, 0] // arithmetic
]
const OPERANDS_OF = Array.from(
  { length: 256 },
  (_, code) => OPERANDS.find(([from, to]) => from <= code && code <= to)?.[2]
)

export class Reader {
  at = 0

  constructor(private readonly bytes: Uint8Array) {}

  get isDone(): boolean {
    return this.at >= this.bytes.length
  }

  uint(): number {
    for (let value = 0, shift = 0; ; shift += 7) {
      const byte = this.bytes[this.at++]
      value |= (byte & 0x7f) << shift
      if (!(byte & 0x80)) return value
    }
  }

  skip(integers: number): void {
    while (integers-- > 0) this.uint()
  }

  take(length: number): Uint8Array {
    return this.bytes.subarray(this.at, (this.at += length))
  }

  rest(): Uint8Array {
    return this.take(this.bytes.length - this.at)
  }

  /** Passes over one, and says if it is of a kind that can take long. */
  instruction(): 'loop' | 'copy' | undefined {
    const code = this.bytes[this.at++]
    const operands = OPERANDS_OF[code]
    if (operands !== undefined) this.skip(operands)
    else if (code === BRANCH_TABLE) this.skip(this.uint() + 1)
    else if (code === FLOAT || code === DOUBLE) this.at += code === FLOAT ? 4 : 8
    else if (code === PREFIX && this.bytes[this.at] < 8) this.at++
    else if (code === PREFIX && [COPY, FILL].includes(this.bytes[this.at])) {
      this.skip(this.uint() === COPY ? 2 : 1)
      return 'copy'
    } else throw new Error(`The meter does not know the WebAssembly instruction ${code}.`)
    return code === LOOP ? 'loop' : undefined
  }
}
