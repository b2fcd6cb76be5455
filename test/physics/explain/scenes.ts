import fc from 'fast-check'
import { expect } from 'vitest'
import { readExperiment } from '../../../src/experiment/readExperiment'
import { toScene } from '../../../src/experiment/toScene'
import { createSimulation } from '../../../src/physics/createSimulation'

export const experimentOf = (file) =>
  readExperiment(JSON.stringify({ format: 'carom', version: 1, arena: { width: 4, height: 2 }, ...file }))

/** A file's first collisions, as the engine records them. */
export function run(file, until = 6, most = 25) {
  const experiment = experimentOf(file)
  const scene = toScene(experiment)
  const collisions = []
  createSimulation(scene).advance(until, { onCollision: (collision) => collisions.push(collision) >= most })
  return { experiment, scene, collisions }
}

export const between = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((n) => n / 1000)

/** Six balls that start apart, in two rows or on a track. */
export const sixBalls = (track = false) =>
  fc
    .array(fc.tuple(between(-3, 3), between(-3, 3), between(0.1, 0.28), between(0.1, 20)), {
      minLength: 6,
      maxLength: 6
    })
    .map((balls) =>
      balls.map(([vx, vy, radius, mass], i) => ({
        name: 'ABCDEF'[i],
        position: track ? [0.4 + 0.62 * i, 1] : [0.8 + 1.1 * (i % 3), 0.5 + Math.floor(i / 3)],
        velocity: [vx, track ? 0 : vy],
        radius,
        mass
      }))
    )

export const boundaries = fc
  .constantFrom('walls', 'periodic')
  .map((boundary) => ({ width: 4, height: 2, boundary }))

export function expectVectors(found, expected, digits = 9) {
  expect(found).toHaveLength(expected.length)
  found.forEach((vector, k) =>
    vector.forEach((part, axis) => expect(part).toBeCloseTo(expected[k][axis], digits))
  )
}

/** One ball strikes two that touch each other, dead centre. */
export const SPLIT = {
  balls: [
    { position: [1, 1], velocity: [1, 0], radius: 0.2, mass: 1 },
    { position: [2, 1.2], radius: 0.2, mass: 1 },
    { position: [2, 0.8], radius: 0.2, mass: 1 }
  ]
}
