import type { Experiment } from '../experiment'
import type { List } from '../setup/kinds'
import { boxOf, middleOf, nearestIn } from './bounds'
import { distance, withPart, type Circle } from './geometry'
import { shiftObjects } from './move'
import { NOTHING } from './objects'
import type { Outcome } from './outcome'
import { TOUCHING } from './room/obstacles'
import { shiftLimits } from './room/nearestShift'

/** One x or y, typed for several balls, pegs or other circles. */
interface TypedPlace {
  readonly list: List
  readonly indices: readonly number[]
  readonly axis: number
  readonly value: number
}

/** Whether giving them all the value would put some on top of others, as it would in a rack. */
export function wouldPileUp(experiment: Experiment, { list, indices, axis }: TypedPlace): boolean {
  const circles = indices.map((index) => experiment[list][index] as Circle)
  // Spans along the other axis are apart only if, in order, each ends before the next begins.
  const [starts, ends] = [-1, 1].map((side) =>
    Float64Array.from(
      circles,
      ({ position, radius }) => position[1 - axis] + side * radius * (1 - TOUCHING)
    ).sort()
  )
  return starts.some((start, rank) => rank > 0 && start < ends[rank - 1])
}

/** Moves them as one shape, so that its centre has the value. It may land on others: a y may come next. */
export function centreOn(experiment: Experiment, { list, indices, axis, value }: TypedPlace): Outcome {
  const objects = { ...NOTHING, [list]: new Set(indices) }
  const centre = middleOf(boxOf(experiment, objects))
  const shift = withPart([0, 0], axis, value - centre[axis])
  const slack = TOUCHING * (experiment[list][indices[0]] as Circle).radius
  const limits = shiftLimits(experiment, objects, slack)
  if (!limits || distance(nearestIn(limits, shift), shift) > slack)
    return { refusal: 'With their centre there, they would not all be in the arena.' }
  return {
    experiment: shiftObjects(experiment, objects, shift, centre),
    adjustments: [
      `With one ${'xy'[axis]} they would overlap, so they keep their shape, with its centre there.`
    ]
  }
}
