import type { Simulation } from './simulation'

export interface Checkpoint {
  readonly time: number
  /** An estimate of the memory it holds. */
  readonly bytes: number
  /** Puts the simulation that it was taken from back as it was, to the bit. Works any number of times. */
  restore(): void
}

type NumberArray = Float64Array | Int32Array | Uint16Array | Uint8Array

const BYTES_PER_FIELD = 16

/**
 * Copies everything that the simulation can reach, so that no field can be forgotten. A solver must
 * therefore keep its state in plain fields, arrays and typed arrays: not in closures, maps or sets.
 * The scene and frozen objects are constant, and are left out.
 */
export function takeCheckpoint(simulation: Simulation): Checkpoint {
  const { scene } = simulation
  const constant = [scene, scene.balls, ...Object.values(scene.balls)]
  const seen = new Set<unknown>([simulation, ...constant])
  const waiting: object[] = [simulation]
  const restorers: (() => void)[] = []
  let bytes = 0

  for (const part of waiting) {
    if (ArrayBuffer.isView(part)) {
      const numbers = part as NumberArray
      const copy = numbers.slice()
      restorers.push(() => numbers.set(copy))
      bytes += copy.byteLength
      continue
    }
    const values = Array.isArray(part) ? part.slice() : Object.values(part)
    restorers.push(Array.isArray(part) ? () => refill(part, values) : () => setFields(part, values))
    bytes += values.length * BYTES_PER_FIELD
    for (const value of values) {
      if (typeof value !== 'object' || seen.has(value) || Object.isFrozen(value)) continue
      seen.add(value)
      waiting.push(value)
    }
  }
  return { time: simulation.time, bytes, restore: runAll(restorers) }
}

const runAll = (restorers: (() => void)[]) => () => restorers.forEach((restore) => restore())

/** Fields keep their order, and any that were added since come last. */
function setFields(part: object, values: unknown[]): void {
  const keys = Object.keys(part)
  values.forEach((value, i) => Reflect.set(part, keys[i], value))
}

function refill(array: unknown[], values: unknown[]): void {
  array.length = values.length
  for (let i = 0; i < values.length; i++) array[i] = values[i]
}
