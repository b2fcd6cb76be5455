// Runs a user's code in QuickJS, a JavaScript engine of its own inside WebAssembly. Nothing is handed in but numbers
// and a way to print, so there is no page, disk, network or clock to reach.
import variant from '@jitl/quickjs-singlefile-browser-release-sync'
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle
} from 'quickjs-emscripten-core'
import type { CodeBall, Pair } from '../../physics/stepped/collide'
import { asScript } from './asScript'
import { MEGABYTES, messageOf, NO_COLLIDE, OUT_OF_MEMORY, TOO_DEEP } from './errors'
import { BALL_KEYS, HARNESS } from './harness'
import { withMeter, type Meter } from './meter'
import { OUT_OF_TIME, type Habits, type Problem } from './problem'
import { Snapshots, type Snapshot } from './snapshot'

const PAGES_PER_MEGABYTE = 16
/** Small enough that QuickJS meets it before the host's stack is full. */
const STACK_BYTES = 96 * 1024

/** For one call. Once half is burnt QuickJS is asked to stop, so that it can name the line. */
const FUEL = 8e7

/** Rough costs, in a budget's microseconds. */
const COST = { call: 30, fuel: 0.01, byte: 1e-4 }

const FILE = 'code.js'

/** By its name, or else as all that the code exports. */
const FIND_COLLIDE = 'typeof collide === "function" ? collide : (module.exports.default ?? module.exports)'

interface Outcome {
  readonly printed: readonly string[]
  readonly work: number
}

/** Code that has been loaded. Every call begins from just then, so that none leaves a trace for the next. */
export interface Program extends Outcome {
  /** The text of `collide`, as JavaScript. */
  readonly declaration: string
  call(pair: Pair, restitution: number): Outcome & ({ after: Pair; habits: Habits } | { problem: Problem })
}

export async function startSandbox(): Promise<Sandbox> {
  // QuickJS's own limit does not hold for typed arrays, so the whole of its memory is capped.
  const pages = MEGABYTES * PAGES_PER_MEGABYTE
  const wasmMemory = new WebAssembly.Memory({ initial: pages, maximum: pages })
  const [engine, meter] = await withMeter(() =>
    newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory }))
  )
  return new Sandbox(engine.newContext(), meter, wasmMemory)
}

/** No handle is ever disposed of: restoring a snapshot frees them all. */
export class Sandbox {
  private printed: string[] = []
  private lacked: string | undefined
  private readonly stackTop: number
  private readonly caller: QuickJSHandle
  private readonly snapshots: Snapshots
  private readonly empty: Snapshot

  constructor(
    private readonly context: QuickJSContext,
    private readonly meter: Meter,
    memory: WebAssembly.Memory
  ) {
    context.runtime.setMaxStackSize(STACK_BYTES)
    context.runtime.setInterruptHandler(() => this.isLate)
    const print = context.newFunction('print', (text) => {
      if (!this.isLate) this.printed.push(context.getString(text))
    })
    const lack = context.newFunction('lack', (name) => {
      if (!this.isLate) this.lacked = context.getString(name)
    })
    this.caller = context
      .callFunction(context.evalCode(HARNESS).unwrap(), context.undefined, print, lack)
      .unwrap()
    this.snapshots = new Snapshots(memory)
    this.empty = this.snapshots.take()
    this.stackTop = meter.stackPointer.value
  }

  private get isLate(): boolean {
    return this.meter.fuel.value < FUEL / 2
  }

  /** Takes JavaScript or TypeScript. */
  load(source: string): Program | (Outcome & { problem: Problem }) {
    const { context, snapshots } = this
    const script = asScript(source)
    if (typeof script !== 'string') return { problem: script, printed: [], work: 0 }
    snapshots.wipe()
    const loaded = this.attempt(this.empty, () => {
      this.valueOf(context.evalCode(script, FILE, { type: 'global' }))
      const collide = this.valueOf(context.evalCode(FIND_COLLIDE))
      if (context.typeof(collide) !== 'function') throw new Thrown({ message: NO_COLLIDE })
      return { collide, declaration: context.getString(collide) }
    })
    if ('problem' in loaded) return loaded
    const { collide, ...outcome } = loaded
    const start = snapshots.take()
    return { ...outcome, call: (pair, e) => this.attempt(start, () => this.call(collide, pair, e)) }
  }

  private call(collide: QuickJSHandle, pair: Pair, e: number): { after: Pair; habits: Habits } {
    const { context } = this
    const given = new Float64Array([...pair.flatMap((ball) => BALL_KEYS.map((key) => ball[key])), e])
    const buffer = context.newArrayBuffer(given.buffer)
    const returned = this.valueOf(context.callFunction(this.caller, context.undefined, collide, buffer))
    const left = new Float64Array(context.getArrayBuffer(buffer).value.slice().buffer)
    const ballAt = (k: number): CodeBall => {
      const [x, y, vx, vy] = left.subarray(k * BALL_KEYS.length)
      return { ...pair[k], x, y, vx, vy }
    }
    return {
      after: [ballAt(0), ballAt(1)],
      habits: { lacked: this.lacked, returns: context.getNumber(returned) === 1 }
    }
  }

  private attempt<Result>(start: Snapshot, job: () => Result): Outcome & (Result | { problem: Problem }) {
    const { fuel, stackPointer } = this.meter
    start.restore()
    this.printed = []
    this.lacked = undefined
    fuel.value = FUEL
    stackPointer.value = this.stackTop
    let result: Result | { problem: Problem }
    try {
      result = job()
    } catch (error) {
      const message = this.isLate ? OUT_OF_TIME : error instanceof RangeError ? TOO_DEEP : OUT_OF_MEMORY
      result = { problem: error instanceof Thrown ? error.problem : { message } }
    }
    const work = COST.call + (FUEL - fuel.value) * COST.fuel + start.bytes * COST.byte
    return { ...result, printed: this.printed, work }
  }

  private valueOf(result: ReturnType<QuickJSContext['evalCode']>): QuickJSHandle {
    if (!result.error) return result.value
    const thrown = this.context.dump(result.error)
    const line = Number(new RegExp(`${FILE}:(\\d+)`).exec(String(thrown?.stack))?.[1]) || undefined
    throw new Thrown({ message: this.isLate ? OUT_OF_TIME : messageOf(thrown, this.lacked), line })
  }
}

class Thrown {
  constructor(readonly problem: Problem) {}
}
