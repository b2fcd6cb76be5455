import { subtract, type Vector } from '../../physics/vector'
import type { Experiment } from '../experiment'
import { arenaBox, boxOf, union } from './bounds'
import { movedBy, samePoint } from './geometry'
import { countOf, NOTHING, type ObjectRef, type Objects } from './objects'
import { giveWay, settle } from './room/makeRoom'

/** The point that stands for an object's place. */
export const anchorOf = (experiment: Experiment, { list, index }: ObjectRef): Vector =>
  list === 'walls' ? experiment.walls[index].from : experiment[list][index].position

/**
 * Moves objects together, so that the held one's anchor comes to a point. Balls end just touching what they
 * were dropped on, and give way to walls and pegs. Undefined where there is no room.
 */
export function moveObjects(
  experiment: Experiment,
  objects: Objects,
  held: ObjectRef,
  to: Vector
): Experiment | undefined {
  const anchor = anchorOf(experiment, held)
  const keepsY = experiment.physics.track && objects.balls.size > 0
  const target: Vector = [to[0], keepsY ? anchor[1] : to[1]]
  const wanted = subtract(target, anchor)
  const shift = limitedShift(experiment, objects, wanted)
  if (samePoint(shift, [0, 0])) return experiment

  const shifted = (point: Vector) =>
    point === anchor && samePoint(shift, wanted) ? target : movedBy(point, shift, anchor)
  function withCentresMoved<Item extends { position: Vector }>(
    items: readonly Item[],
    indices: ReadonlySet<number>
  ) {
    if (indices.size === 0) return items
    const moved = items.slice()
    for (const i of indices) moved[i] = { ...items[i], position: shifted(items[i].position) }
    return moved
  }

  const { balls, walls, pegs } = experiment
  const moved = {
    ...experiment,
    balls: withCentresMoved(balls, objects.balls),
    pegs: withCentresMoved(pegs, objects.pegs),
    walls:
      objects.walls.size === 0
        ? walls
        : walls.map((wall, i) =>
            objects.walls.has(i) ? { ...wall, from: shifted(wall.from), to: shifted(wall.to) } : wall
          )
  }
  return countOf(objects) > objects.balls.size
    ? giveWay(moved, experiment)
    : settle(moved, [...objects.balls])
}

/** As much of a shift as keeps the objects in the arena, so that a group keeps its shape at a wall. */
function limitedShift(experiment: Experiment, objects: Objects, shift: Vector): Vector {
  const { arena } = experiment
  if (arena.boundary === 'open') return shift
  const outer = arenaBox(arena)
  const fixed = boxOf(experiment, { ...objects, balls: NOTHING.balls }, true)
  const balls = boxOf(experiment, { ...NOTHING, balls: objects.balls })
  const inner = arena.boundary === 'periodic' ? fixed : union(fixed, balls)
  // What already sticks out may stay so, but goes no further.
  const [x, y] = shift.map((part, axis) =>
    part < 0
      ? Math.max(part, Math.min(outer.min[axis] - inner.min[axis], 0))
      : Math.min(part, Math.max(outer.max[axis] - inner.max[axis], 0))
  )
  return [x, y]
}
