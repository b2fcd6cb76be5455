import type { Series } from '../series'

/** The path of a ball that is linked or in soft contact, through one step, from its body's `time`. */
export interface Curve {
  /** How far its centre has moved. */
  readonly x: Series
  readonly y: Series
  /** A bound on its acceleration. */
  readonly swerve: number
  /** Its body's, in the order of a `Turning`. */
  readonly turning: readonly Series[]
}
