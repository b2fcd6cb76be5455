// QuickJS asks whether to stop only between steps of the user's code, and one step, such as a search or a sort, can
// take hours. So every loop of the engine itself is made to burn fuel, and to trap when there is none. That holds in
// any thread, needs no clock, and ends a run at the same place everywhere.
import { joined, Reader, sized, uint } from './wasmBytes'

export interface Meter {
  /** Each turn of a loop takes one, as does copying 16 bytes. */
  readonly fuel: WebAssembly.Global<'i32'>
  /** A trap leaves this where it was, so it must be put back. */
  readonly stackPointer: WebAssembly.Global<'i32'>
}

const SECTION = { globals: 6, exports: 7, code: 10 }
const [GET, SET, CONSTANT, SUBTRACT, SHIFT, LESS] = [0x23, 0x24, 0x41, 0x6b, 0x76, 0x48]
const [TRAP, IF, NO_VALUE, END] = [0x00, 0x04, 0x40, 0x0b]

/** Emscripten's one global is its stack pointer. These follow it. */
const [STACK_POINTER, FUEL, LENGTH] = [0, 1, 2]

/** A 32-bit variable that starts at 2³⁰, which is ample fuel for the engine's own start. */
const NEW_GLOBAL = [0x7f, 1, CONSTANT, ...uint(1 << 30), END]

const BURN = {
  loop: [
    ...[GET, FUEL, CONSTANT, 1, SUBTRACT, SET, FUEL],
    ...[GET, FUEL, CONSTANT, 0, LESS, IF, NO_VALUE, TRAP, END]
  ],
  // It goes before the copy, whose length is then on top of the stack.
  copy: [SET, LENGTH, GET, FUEL, GET, LENGTH, CONSTANT, 4, SHIFT, SUBTRACT, SET, FUEL, GET, LENGTH]
}

/** Starts an engine with a meter in it. Its loader holds its bytes, and shows them only to `instantiate`. */
export async function withMeter<Engine>(start: () => Promise<Engine>): Promise<[Engine, Meter]> {
  const { instantiate } = WebAssembly
  let meter!: Meter
  WebAssembly.instantiate = (async (bytes: Uint8Array, imports: WebAssembly.Imports) => {
    const started = await instantiate(metered(bytes), imports)
    meter = started.instance.exports as unknown as Meter
    return started
  }) as typeof instantiate
  try {
    return [await start(), meter]
  } finally {
    WebAssembly.instantiate = instantiate
  }
}

function metered(module: Uint8Array): Uint8Array<ArrayBuffer> {
  const reader = new Reader(module)
  const parts = [reader.take(8)]
  while (!reader.isDone) {
    const id = reader.uint()
    parts.push(Uint8Array.of(id), sized(sectionOf(id, new Reader(reader.take(reader.uint())))))
  }
  return joined(parts)
}

function sectionOf(id: number, section: Reader): ArrayLike<number>[] {
  const add = (...items: number[][]) => [uint(section.uint() + items.length), section.rest(), ...items]
  if (id === SECTION.globals) return add(NEW_GLOBAL, NEW_GLOBAL)
  if (id === SECTION.exports) return add(exported('fuel', FUEL), exported('stackPointer', STACK_POINTER))
  if (id !== SECTION.code) return [section.rest()]
  const bodies = Array.from({ length: section.uint() }, () => section.take(section.uint()))
  return [uint(bodies.length), ...bodies.map((body) => sized(burning(body)))]
}

function exported(name: keyof Meter, global: number): number[] {
  return [name.length, ...Array.from(name, (letter) => letter.charCodeAt(0)), 3, global]
}

function burning(body: Uint8Array): ArrayLike<number>[] {
  const reader = new Reader(body)
  const parts: ArrayLike<number>[] = []
  let copied = 0
  // Its local variables come first, as pairs of a count and a type.
  reader.skip(2 * reader.uint())
  while (!reader.isDone) {
    const before = reader.at
    const kind = reader.instruction()
    if (!kind) continue
    const at = kind === 'loop' ? reader.at : before
    parts.push(body.subarray(copied, at), BURN[kind])
    copied = at
  }
  return [...parts, body.subarray(copied)]
}
