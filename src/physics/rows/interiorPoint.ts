import { kernelWith } from '../kernel/kernel'
import { BLOCK, FIRST, IMPULSE, packRows, SECOND, THIRD } from '../kernel/packedRows'
import type { Rows } from './rows'
import type { Scratch } from './scratch'
import type { Skyline } from './skyline'

const MOST_ITERATIONS = 40

/**
 * The first guess keeps each speed this far above zero, as a part of the fastest closing. Its impulses would give the
 * heaviest body twice that speed, since any light one may have to carry it, and an impulse falls faster than it can grow.
 */
const HEAD_ROOM = 0.05

/** After each block of rows, `assembly/interiorPoint.ts` keeps six more pairs of numbers. The first is the best impulses. */
const WIDTH = BLOCK + 12
const BEST = BLOCK

/**
 * Mehrotra's interior-point method. It keeps every impulse λ and speed w above zero, and drives their
 * products to zero together. That takes about ten factorisations, whatever the heap's depth or its
 * mass ratios, where iterating contact by contact takes thousands of passes.
 * Improves the rows' impulses, and returns the number of iterations.
 */
export function solveByInteriorPoint(
  rows: Rows,
  skyline: Skyline,
  scratch: Scratch,
  tolerance: number
): number {
  const { count, size, mass, softness, bias, impulse } = rows
  const { loops, arrays } = kernelWith(WIDTH * Math.ceil(count / 2), 3 * size, 4 * skyline.blocks, size, size)
  const [packed, vectors, factor, ordered, tables] = arrays
  const whole = new Int32Array(tables.buffer, tables.byteOffset, 2 * size)
  whole.set(skyline.lineOf)
  whole.set(skyline.lines, skyline.lineOf.length)
  loops.placeFactor(
    factor.byteOffset,
    skyline.count,
    tables.byteOffset + 2 * size,
    tables.byteOffset,
    ordered.byteOffset
  )

  const places = scratch.takeWhole(count)
  let fastest = 0
  for (let row = 0; row < count; row++) {
    places[row] = WIDTH * (row >> 1) + (row & 1)
    fastest = Math.max(fastest, -bias[row])
  }
  packRows(rows, places, packed)
  const room = HEAD_ROOM * fastest
  // If the last block has only one row, the other is a contact that stays open.
  packed[packed.length - WIDTH + 1 + FIRST] = packed[packed.length - WIDTH + 1 + THIRD] = fastest
  for (let row = 0; row < count; row++) {
    const at = places[row]
    const speed = Math.max(bias[row], 0) + room
    packed[at + IMPULSE] = impulse[row] + (2 * rows.heaviest * room * room) / speed
    packed[at + FIRST] = bias[row]
    packed[at + SECOND] = softness[row]
    packed[at + THIRD] = speed
  }

  const [start, end] = [packed.byteOffset, packed.byteOffset + packed.byteLength]
  const iterations = loops.interiorPoint(
    start,
    end,
    rows.turns,
    vectors.byteOffset,
    8 * size,
    tolerance,
    MOST_ITERATIONS
  )

  // An open contact is left with a trace of impulse, which is within the tolerance to drop.
  for (let row = 0; row < count; row++) {
    const best = packed[places[row] + BEST]
    impulse[row] = best < mass[row] * Math.min(packed[places[row] + THIRD], tolerance) ? 0 : best
  }
  return iterations
}
