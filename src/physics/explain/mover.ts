import type { Vector } from '../vector'

/** A ball as a worked solution sees it, just before a collision. */
export interface Mover {
  readonly mass: number
  readonly radius: number
  /** In a periodic arena, that of the image that lies beside the others. */
  readonly position: Vector
  readonly velocity: Vector
}

/** One value for each of two balls. */
export type Both<Value> = readonly [Value, Value]
