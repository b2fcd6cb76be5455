import { onceEach } from '../../experiment/onceEach'
import type { Focus } from '../../experiment/recording/focus'
import type { FreeBody } from '../../experiment/recording/freeBody'
import type { BallPath, Path } from '../../experiment/recording/paths/path'
import type { Extras } from '../../experiment/recording/extras'
import type { Collision } from '../../physics/collision'

/** The balls at one instant of the run. Only the canvas draws every one. */
export interface Frame extends Extras {
  readonly time: number
  /** x, y, vx, vy of each ball, in the experiment's order. Its memory is reused once the frame is replaced. */
  readonly balls: Float64Array
  /** The groups that are stuck together, as ball indices. Left empty in a crowd. */
  readonly joined?: readonly (readonly number[])[]
  /** Paths as a view that goes with the frame of reference saw them. All else here is the lab's. */
  readonly trails?: readonly BallPath[]
  readonly centrePath?: Path
  /** Where the exact solver has the balls, laid out as `balls` is. */
  readonly ghosts?: Float64Array
  readonly step?: SolverStep
  readonly focus?: Focus
  /** On the ball that is selected alone, where it can have any. */
  readonly forces?: FreeBody
}

const NONE: ReadonlySet<number> = new Set()
const ballsOf = onceEach((pocketed: readonly { ball: number }[]) => new Set(pocketed.map(({ ball }) => ball)))

/** The balls that have fallen in pockets. */
export const goneFrom = (frame: Frame | undefined): ReadonlySet<number> =>
  frame?.pocketed ? ballsOf(frame.pocketed) : NONE

/** The contacts of the stepped solver's latest frame. */
interface SolverStep {
  /** In `overlap` the balls are as the solver found them, and in `corrected` as it left them. */
  readonly phase: 'overlap' | 'corrected'
  /** The first few hundred. */
  readonly contacts: readonly Collision[]
}
