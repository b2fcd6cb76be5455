import { readExperiment } from '../../../src/experiment/readExperiment'
import { Recording } from '../../../src/experiment/recording/recording'
import { toScene } from '../../../src/experiment/toScene'
import { createSimulation } from '../../../src/physics/createSimulation'

export const sceneOf = (file) =>
  toScene(
    readExperiment(JSON.stringify({ format: 'carom', version: 1, arena: { width: 4, height: 2 }, ...file }))
  )

export const record = (scene) => new Recording(createSimulation(scene))

/** They meet at 8/15 s with the normal along (0.8, 0.6), and leave at (−0.88, −2.16) and (−0.04, 0.72) m/s. */
export const GLANCING = {
  balls: [
    { position: [1, 0.9], velocity: [2, 0], radius: 0.2, mass: 1 },
    { position: [3, 1.2], velocity: [-1, 0], radius: 0.3, mass: 3 }
  ]
}

/** Twelve balls that collide about twenty times a second. */
export const crowd = (physics = {}) =>
  sceneOf({
    physics,
    balls: Array.from({ length: 12 }, (_, i) => ({
      position: [0.5 + (i % 4), 0.35 + 0.65 * Math.floor(i / 4)],
      velocity: [2 * Math.cos(i * i), 2 * Math.sin(i * i)],
      radius: 0.15 + 0.01 * i
    }))
  })

/** Every collision up to a time, from one plain run. */
export function collisionsOf(scene, until) {
  const collisions = []
  createSimulation(scene).advance(until, { onCollision: (collision) => void collisions.push(collision) })
  return collisions
}

/** The state at a time, with no recording. */
export function plainRun(scene, time) {
  const simulation = createSimulation(scene)
  simulation.advance(time)
  return { balls: simulation.readBalls(), totals: simulation.totals() }
}
