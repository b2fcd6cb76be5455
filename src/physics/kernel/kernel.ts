/* eslint-disable no-restricted-globals -- Every JavaScript engine has WebAssembly, and its arithmetic has the same bits in all. */
import { HEX } from './binary'

const PAGE = 65536

/** The functions in the `assembly` folder. Their arrays are given by `byteOffset`. */
interface Loops {
  relax(
    blocks: number,
    end: number,
    turns: boolean,
    change: number,
    last: number,
    bodies: number,
    tolerance: number,
    most: number
  ): number
  pushAll(blocks: number, end: number, turns: boolean, velocities: number): void
  measure(blocks: number, end: number, turns: boolean, moved: number, velocities: number): void
  substeps(
    blocks: number,
    end: number,
    turns: boolean,
    rough: boolean,
    velocities: number,
    previous: number,
    moved: number,
    bodies: number,
    substep: number,
    most: number,
    leak: number,
    share: number
  ): number
  placeFactor(at: number, count: number, lines: number, lineOf: number, room: number): void
  interiorPoint(
    blocks: number,
    end: number,
    turns: boolean,
    vectors: number,
    vectorLength: number,
    tolerance: number,
    most: number
  ): number
}

let compiled: WebAssembly.Module | undefined
let started: { readonly loops: Loops; readonly buffer: ArrayBuffer } | undefined

/**
 * The inner loops, and zeroed arrays of these lengths in their memory. All simulations share that, so the
 * arrays last only until the next call.
 */
export function kernelWith(...lengths: number[]): { loops: Loops; arrays: Float64Array[] } {
  // Even lengths keep each pair of numbers within one cache line.
  const sizes = lengths.map((length) => 8 * (length + (length % 2)))
  const bytes = sizes.reduce((sum, size) => sum + size)
  if (!started || bytes > started.buffer.byteLength) started = start(2 * bytes)
  const { loops, buffer } = started
  let end = 0
  const arrays = sizes.map((size, k) => new Float64Array(buffer, (end += size) - size, lengths[k]).fill(0))
  return { loops, arrays }
}

/** Growing a memory would detach its buffer, at which V8 drops all compiled code that uses any typed array. */
function start(bytes: number) {
  compiled ??= new WebAssembly.Module(Uint8Array.from(HEX.match(/../g)!, (digits) => parseInt(digits, 16)))
  const memory = new WebAssembly.Memory({ initial: Math.ceil(bytes / PAGE) })
  const { exports } = new WebAssembly.Instance(compiled, { env: { memory } })
  return { loops: exports as unknown as Loops, buffer: memory.buffer }
}
