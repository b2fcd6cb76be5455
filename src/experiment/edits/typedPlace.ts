import type { Vector } from '../../physics/vector'
import type { Experiment } from '../experiment'
import { grownToHold, withArena } from './arena'
import { boxOf } from './bounds'
import type { Objects } from './objects'
import type { Outcome } from './outcome'

/** A vector with one part replaced. */
export const withPart = ([x, y]: Vector, axis: number, value: number): Vector =>
  axis === 0 ? [value, y] : [x, value]

/** Grows the arena round objects that were typed to a place outside it. */
export function growArenaRound(experiment: Experiment, objects: Objects): Experiment {
  const { arena } = experiment
  const box = boxOf(experiment, objects, arena.boundary === 'periodic')
  return { ...experiment, arena: grownToHold(arena, box) }
}

/** Moves the arena's lower left corner. All else keeps its coordinates, unless a ball is left outside. */
export const moveArena = (experiment: Experiment, origin: Vector): Outcome =>
  withArena(experiment, { ...experiment.arena, origin })
