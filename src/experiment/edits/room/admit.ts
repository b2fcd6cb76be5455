import type { Experiment } from '../../experiment'
import { shiftObjects } from '../move'
import { addedSince, keepObjects } from '../objects'
import type { Progress } from '../outcome'
import { giveWay, overlapping, settle } from './makeRoom'
import { nearestShift } from './nearestShift'
import { separate } from './separate'
import { shapesOf } from './shapes'

/**
 * Finds room for the objects that have been added to a host, which overlap its own. They move together to the
 * nearest gap; or else loose balls make way for them. Undefined if a rack or a row would have to be broken up.
 */
export function admit(crowded: Experiment, host: Experiment, progress?: Progress): Experiment | undefined {
  const guests = addedSince(host, crowded)
  const shift = nearestShift(crowded, guests, [0, 0])
  const together = shift && giveWay(shiftObjects(crowded, guests, shift), host)
  if (together) return separate(together, progress) ?? together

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
