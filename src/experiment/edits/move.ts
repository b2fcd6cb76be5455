import { wrapped } from '../../physics/periodic'
import { add, subtract, type Vector } from '../../physics/vector'
import type { Experiment } from '../experiment'
import { endsOf, LISTS, thingsIn, withLists, withPointsMoved } from '../setup/kinds'
import { placeOfEnd } from '../setup/link'
import { distance, movedBy, samePoint } from './geometry'
import { withEndBalls } from './links'
import { countOf, type ObjectRef, type Objects } from './objects'
import { giveWay } from './room/makeRoom'
import { nearestShift, slackOf } from './room/nearestShift'

/** The point that stands for an object's place. */
export const anchorOf = (experiment: Experiment, { list, index }: ObjectRef): Vector =>
  placeOfEnd(experiment.balls, endsOf(list, experiment[list][index])[0])

/**
 * Moves objects as one shape, so that the held one's anchor comes to a point, or as near it as they all fit.
 * A link takes its balls along. Other balls give way to the walls and pegs among them. Undefined where there is no room.
 */
export function moveObjects(
  experiment: Experiment,
  picked: Objects,
  held: ObjectRef,
  to: Vector
): Experiment | undefined {
  const objects = withEndBalls(experiment, picked)
  const anchor = anchorOf(experiment, held)
  const shift = nearestShift(experiment, objects, subtract(to, anchor))
  if (!shift) return undefined
  const moved = shiftObjects(experiment, objects, shift, anchor)
  return moved !== experiment && countOf(objects) > objects.balls.size ? giveWay(moved, experiment) : moved
}

/** Shifts objects, whatever is in their way. `from` is a point that the shift was worked out from. */
export function shiftObjects(
  experiment: Experiment,
  objects: Objects,
  shift: Vector,
  from?: Vector
): Experiment {
  const { arena, balls } = experiment
  const slack = slackOf(Array.from(objects.balls, (index) => balls[index]))
  if (samePoint(shift, [0, 0]) || (objects.balls.size > 0 && distance(shift, [0, 0]) <= slack))
    return experiment

  // Round numbers stay round, unless that would press balls together.
  function moved(point: Vector, by = shift): Vector {
    const [tidy, exact] = [movedBy(point, by, from), add(point, by)]
    return distance(tidy, exact) <= slack ? tidy : exact
  }
  function lapped(point: Vector): Vector {
    const place = moved(point)
    return moved(place, subtract(wrapped(arena, place), place))
  }
  return withLists(experiment, LISTS, (list) => {
    if (objects[list].size === 0) return experiment[list]
    const things = [...thingsIn(experiment, list)]
    const move = list === 'balls' ? lapped : moved
    for (const index of objects[list]) things[index] = withPointsMoved(list, things[index], move)
    return things
  })
}
