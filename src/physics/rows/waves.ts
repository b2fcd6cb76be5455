import { PLACES, type Rows } from './rows'
import type { Scratch } from './scratch'

/** Orders the bodies so that those which share a row are close (reverse Cuthill–McKee). Gives their numbers. */
export function inWaves({ count, size, ends }: Rows, scratch: Scratch): Int32Array {
  const bodies = size / PLACES
  // Each body has a list of the rows' ends that are at it. They count from 1, so that 0 ends a list.
  const first = scratch.takeWhole(bodies)
  const next = scratch.takeWhole(2 * count + 1)
  for (let end = 2 * count; end > 0; end--) {
    next[end] = first[ends[end - 1] / PLACES]
    first[ends[end - 1] / PLACES] = end
  }

  const order = scratch.takeWhole(bodies)
  const visits = scratch.takeWhole(bodies)
  /** Lists all that can be reached from a body, from `start` on. Returns where that list ends. */
  function spread(from: number, start: number): number {
    const visit = ++visits[from]
    let reached = start
    order[reached++] = from
    for (let k = start; k < reached; k++) {
      for (let end = first[order[k]]; end > 0; end = next[end]) {
        const other = ends[(end - 1) ^ 1] / PLACES
        if (visits[other] === visit) continue
        visits[other] = visit
        order[reached++] = other
      }
    }
    return reached
  }
  for (let body = 0, done = 0; body < bodies; body++) {
    // Starting again from the last one reached, at a far end, makes the waves narrow.
    if (visits[body] === 0) done = spread(order[spread(body, done) - 1], done)
  }
  return order.reverse()
}
