import type { Stop } from '../../physics/stop'
import type { Experiment, Physics } from '../experiment'

export function setPhysics(experiment: Experiment, fields: Partial<Physics>): Experiment {
  const physics = { ...experiment.physics, ...fields }
  return JSON.stringify(physics) === JSON.stringify(experiment.physics)
    ? experiment
    : { ...experiment, physics }
}

export function setStop(experiment: Experiment, stop: Stop | undefined): Experiment {
  const { stop: _old, ...endless } = experiment
  return stop ? { ...endless, stop } : endless
}
