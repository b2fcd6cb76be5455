import { moves } from '../../physics/scene'
import type { Pocketed, Simulation } from '../../physics/simulation'

/** What the balls have besides places and velocities. Each is absent from a scene that cannot have it. */
export interface Extras {
  /** Each ball's roll about x and y, and its spin. */
  readonly turning?: Float64Array
  /** How each ball has turned since the start, as a quaternion w, x, y, z. Left out of a vast crowd. */
  readonly orientations?: Float64Array
  readonly pocketed?: readonly Pocketed[]
  /** Each wall's offset and velocity. */
  readonly walls?: Float64Array
}

/** Among more balls than this, working out how each lies would slow every frame. */
export const MOST_ORIENTED = 10_000

export function extrasOf(simulation: Simulation): Extras {
  const { balls, pockets, walls } = simulation.scene
  return {
    ...(balls.inertia && { turning: simulation.readTurning() }),
    ...(balls.inertia && balls.count <= MOST_ORIENTED && { orientations: simulation.readOrientations() }),
    ...(walls.some(moves) && { walls: simulation.readWalls() }),
    ...(pockets?.length ? { pocketed: simulation.pocketed() } : {})
  }
}
