import { keepCompiled } from '../../src/cli/keepCompiled'
import { createSimulation } from '../../src/physics/createSimulation'
import { STATE_SIZE, type Scene } from '../../src/physics/scene'
import type { Engine } from './engine'

export function carom(scene: Scene): Engine {
  keepCompiled()
  const simulation = createSimulation(scene)
  return {
    advance: (until) => void simulation.advance(until),
    collisions: () => simulation.collisions.balls + simulation.collisions.fixed,
    velocities() {
      const state = simulation.readBalls()
      return Array.from(scene.balls.mass, (_, i) => [state[i * STATE_SIZE + 2], state[i * STATE_SIZE + 3]])
    }
  }
}
