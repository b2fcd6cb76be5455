import { pushOut } from '../laws/pushOut'
import { SOLVED } from '../tolerances'
import type { World } from '../world'
import { CONTACT, FORCE, GAP, SIZE } from './heap'
import type { HeapRows } from './heapRows'

/**
 * How far each overlap is to open in a solved step, in a heap where a speed is `usual`. What earlier solves let
 * sink is made up, but under a great load only slowly, since that gives the balls energy.
 */
export function planMending(world: World, heapRows: HeapRows, usual: number, step: number): Float64Array {
  const { contacts, count } = heapRows.heap
  const mended = heapRows.take(count)
  for (let row = 0; row < count; row++) {
    const gap = contacts[CONTACT * row + GAP]
    const size = contacts[CONTACT * row + SIZE]
    if (gap < 0) mended[row] = Math.min(-gap, SOLVED.makeUp * size) + pushOut(gap, size, usual, step)
  }
  const [work, most] = [workOf(mended, heapRows), mostWork(world)]
  if (work > most) for (let row = 0; row < count; row++) mended[row] *= most / work
  return mended
}

/** By the forces that a solve has just found. An overlap with no room to open would take endless ones. */
export const isTooDear = (mended: Float64Array, world: World, heapRows: HeapRows): boolean =>
  workOf(mended, heapRows) > 4 * mostWork(world)

const mostWork = ({ ledger }: World) => SOLVED.mending * ledger.peakKinetic

function workOf(mended: Float64Array, { heap }: HeapRows): number {
  let work = 0
  for (let row = 0; row < mended.length; row++) work += mended[row] * heap.contacts[CONTACT * row + FORCE]
  return work
}
