import { square } from '../../physics/elementary'
import { massOf, type Experiment } from '../experiment'

/** Adds a burst at the start, with about the energy that parts the pair at half the arena's width a second. */
export function addBurst(experiment: Experiment, a: number, b: number): Experiment {
  const { balls, physics, arena, bursts } = experiment
  const [first, second] = [balls[a], balls[b]].map((ball) => massOf(ball, physics))
  const reducedMass = first / (first / second + 1)
  const energy = Number((0.5 * reducedMass * square(arena.width / 2)).toPrecision(1))
  return { ...experiment, bursts: [...bursts, { time: 0, balls: [balls[a].name, balls[b].name], energy }] }
}

export const removeBurst = (experiment: Experiment, index: number): Experiment => ({
  ...experiment,
  bursts: experiment.bursts.toSpliced(index, 1)
})
