import type { Experiment } from '../../experiment'
import { addedSince, keepObjects } from '../objects'
import type { Progress } from '../outcome'
import { overlapping, settle } from './makeRoom'
import { separate } from './separate'
import { shapesOf } from './shapes'

/**
 * Parts the objects that have been added to a host from its own, by moving loose balls. Undefined if a rack
 * or a row would have to be broken up.
 */
export function admit(crowded: Experiment, host: Experiment, progress?: Progress): Experiment | undefined {
  const guests = addedSince(host, crowded)
  const theirs = keepObjects(crowded, (list, index) => guests[list].has(index))
  const shaped = new Set([
    ...shapesOf(host).flat(),
    ...shapesOf(theirs)
      .flat()
      .map((i) => i + host.balls.length)
  ])
  const hit = overlapping(crowded)
  if (!hit.some((index) => shaped.has(index))) return separate(crowded, progress)
  const cleared = settle(
    crowded,
    hit.filter((index) => !shaped.has(index))
  )
  return cleared && overlapping(cleared).length === 0 ? cleared : undefined
}
