import { Engine } from './engine'
import type { Scene } from './scene'
import type { Simulation } from './simulation'
import type { Collide } from './stepped/collide'
import { SteppedSimulation } from './stepped/steppedSimulation'

/** Starts a run at t = 0. The scene must not change while it lasts, nor, if exact, start with overlaps. */
export const createSimulation = (scene: Scene, collide?: Collide): Simulation =>
  scene.stepped ? new SteppedSimulation(scene, scene.stepped, collide) : new Engine(scene)
