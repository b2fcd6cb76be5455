import { keepCompiled } from '../../src/cli/keepCompiled'
import type { Scene } from '../../src/physics/scene'
import type { Simulation } from '../../src/physics/simulation'
import type { Starter } from './engine'

export function carom(createSimulation: (scene: Scene) => Simulation): Starter {
  keepCompiled()
  return (scene) => {
    const simulation = createSimulation(scene)
    return {
      advance(until) {
        simulation.advance(until)
        if (simulation.ended) throw new Error(`The run ended at ${simulation.time} s.`)
      },
      collisions: () => simulation.collisions.balls + simulation.collisions.fixed,
      readBalls: () => simulation.readBalls()
    }
  }
}
