import type { Vector } from '../../physics/vector'
import type { Experiment } from '../experiment'
import { withinArena } from './bounds'
import { samePoint } from './geometry'
import { updateObject } from './objects'
import { giveWay } from './room/makeRoom'

// Balls give way to walls and pegs. Each of these is undefined where they cannot, or a wall has no length.

export function addWall(experiment: Experiment, start: Vector, end: Vector): Experiment | undefined {
  const [from, to] = [start, end].map((point) => withinArena(experiment.arena, point))
  return samePoint(from, to)
    ? undefined
    : giveWay({ ...experiment, walls: [...experiment.walls, { from, to }] }, experiment)
}

export function moveWallEnd(
  experiment: Experiment,
  index: number,
  end: 'from' | 'to',
  point: Vector
): Experiment | undefined {
  const moved = updateObject(experiment, 'walls', index, { [end]: withinArena(experiment.arena, point) })
  return samePoint(moved.walls[index].from, moved.walls[index].to) ? undefined : giveWay(moved, experiment)
}

export function addPeg(experiment: Experiment, point: Vector, radius: number): Experiment | undefined {
  const peg = { position: withinArena(experiment.arena, point), radius }
  return giveWay({ ...experiment, pegs: [...experiment.pegs, peg] }, experiment)
}

export const resizePeg = (experiment: Experiment, index: number, radius: number): Experiment | undefined =>
  giveWay(updateObject(experiment, 'pegs', index, { radius }), experiment)
