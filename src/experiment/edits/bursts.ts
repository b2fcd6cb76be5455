import { square } from '../../physics/elementary'
import { massOf, type Experiment } from '../experiment'
import { addObjects } from './objects'

/** Adds a burst at the start, with about the energy that parts the pair at half the arena's width a second. */
export function addBurst(experiment: Experiment, a: number, b: number): Experiment {
  const { balls, physics, arena } = experiment
  const [first, second] = [balls[a], balls[b]].map((ball) => massOf(ball, physics))
  const reducedMass = first / (first / second + 1)
  const energy = Number((0.5 * reducedMass * square(arena.width / 2)).toPrecision(1))
  return addObjects(experiment, 'bursts', [{ time: 0, balls: [balls[a].id, balls[b].id], energy }])
}
