import { ExactSimulation } from './exact/exactSimulation'
import type { Scene } from './scene'
import type { Simulation } from './simulation'

/** Starts a run at t = 0. The scene must have no overlaps, and must not change while the run lasts. */
export const createSimulation = (scene: Scene): Simulation => new ExactSimulation(scene)
