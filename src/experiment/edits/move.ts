import { add, subtract, type Vector } from '../../physics/vector'
import type { Experiment } from '../experiment'
import { arenaBox, boxOf } from './bounds'
import { samePoint } from './geometry'
import { countOf, type ObjectRef, type Objects } from './objects'
import { separate, settle } from './settle'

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

  function shifted(point: Vector): Vector {
    if (point === anchor && samePoint(shift, wanted)) return target
    // Cut to the digits that the sum really has, so that 0.1 moved by 0.2 is 0.3.
    const [x, y] = add(point, shift).map((sum, axis) => {
      const terms = Math.abs(point[axis]) + Math.abs(anchor[axis]) + Math.abs(shift[axis])
      if (shift[axis] === 0) return point[axis]
      return Math.abs(sum) < 1e-14 * terms ? 0 : Number(sum.toPrecision(14))
    })
    return [x, y]
  }
  const withCentresMoved = <Item extends { position: Vector }>(
    items: readonly Item[],
    indices: ReadonlySet<number>
  ) =>
    indices.size === 0
      ? items
      : items.map((item, i) => (indices.has(i) ? { ...item, position: shifted(item.position) } : item))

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
  return countOf(objects) > objects.balls.size ? separate(moved) : settle(moved, [...objects.balls])
}

/** As much of a shift as keeps the objects in the arena, so that a group keeps its shape at a wall. */
function limitedShift(experiment: Experiment, objects: Objects, shift: Vector): Vector {
  const { arena, physics } = experiment
  const hasFixed = countOf(objects) > objects.balls.size
  if (arena.boundary === 'open' || (arena.boundary === 'periodic' && !hasFixed)) return shift
  const outer = arenaBox(arena)
  const inner = boxOf(experiment, objects, hasFixed)
  const [x, y] = shift.map((part, axis) =>
    Math.min(Math.max(part, outer.min[axis] - inner.min[axis]), outer.max[axis] - inner.max[axis])
  )
  return [x, physics.track && objects.balls.size > 0 ? 0 : y]
}
