import type { Losses } from '../state/island'

/** A step that has been worked out. The heap's rows hold its velocities and pushes, and its contacts their forces. */
export interface Step extends Losses {
  /** In seconds. */
  readonly length: number
  /** Of a soft step, in seconds. */
  readonly substep: number
}
