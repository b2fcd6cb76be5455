import { fill, withFilled } from '../../../src/experiment/generators/fill'
import { experimentFrom } from '../../../src/experiment/readExperiment'
import { toScene } from '../../../src/experiment/toScene'
import { createSimulation } from '../../../src/physics/createSimulation'

export const open = (keys) =>
  experimentFrom({ format: 'carom', version: 2, arena: { width: 4, height: 2 }, ...keys })

export const upright = (x, more = {}) => ({ from: [x, 0], to: [x, 2], ...more })

/** Adds small balls at kT = 0.01 J, between two values of x. */
export function withGas(experiment, left, right, more = {}) {
  const request = { pattern: 'gas', count: 100, radius: 0.004, mass: 0.01, temperature: 0.01, ...more }
  return withFilled(experiment, fill(experiment, { left, right, bottom: 0, top: 2 }, request))
}

export function runTo(experiment, time) {
  const simulation = createSimulation(toScene(experiment))
  simulation.advance(time)
  return simulation
}
