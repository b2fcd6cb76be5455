import type { Vector } from '../../physics/vector'
import type { Experiment } from '../experiment'
import { pointsOf, type FixedList } from '../setup/kinds'
import { resizeBall } from './balls'
import { withinArena } from './bounds'
import { samePoint } from './geometry'
import { addObjects, updateObject, type ObjectRef } from './objects'
import { giveWay } from './room/makeRoom'

// Balls give way to walls and pegs. Each of these is undefined where they cannot, or a line has no length.

export function addLine(
  experiment: Experiment,
  list: FixedList,
  start: Vector,
  end: Vector
): Experiment | undefined {
  const [from, to] = [start, end].map((point) => withinArena(experiment.arena, point))
  return samePoint(from, to) ? undefined : giveWay(addObjects(experiment, list, [{ from, to }]), experiment)
}

export function moveEnd(
  experiment: Experiment,
  { list, index }: ObjectRef,
  end: 'from' | 'to',
  point: Vector
): Experiment | undefined {
  const moved = updateObject(experiment, list, index, { [end]: withinArena(experiment.arena, point) })
  const [from, to] = pointsOf(list, moved[list][index])
  return samePoint(from, to) ? undefined : giveWay(moved, experiment)
}

export function addCircle(
  experiment: Experiment,
  list: FixedList,
  point: Vector,
  radius: number
): Experiment | undefined {
  const circle = { position: withinArena(experiment.arena, point), radius }
  return giveWay(addObjects(experiment, list, [circle]), experiment)
}

export const resize = (
  experiment: Experiment,
  { list, index }: ObjectRef,
  radius: number
): Experiment | undefined =>
  list === 'balls'
    ? resizeBall(experiment, index, radius)
    : giveWay(updateObject(experiment, list, index, { radius }), experiment)
