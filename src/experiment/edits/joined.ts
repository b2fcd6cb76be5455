import type { Experiment } from '../experiment'
import type { Outcome } from './outcome'
import { withSolverToSuit } from './solver'

/** Makes one stuck group of these balls, and of every group that one of them is in. */
export function joinBalls(experiment: Experiment, indices: readonly number[]): Outcome {
  const names = new Set(indices.map((index) => experiment.balls[index].name))
  const apart = experiment.joined.filter((group) => !group.some((name) => names.has(name)))
  const untouched = new Set(apart)
  const merged = new Set([...experiment.joined.filter((group) => !untouched.has(group)).flat(), ...names])
  return withSolverToSuit({ ...experiment, joined: [...apart, [...merged]] })
}

export const removeGroup = (experiment: Experiment, index: number): Experiment => ({
  ...experiment,
  joined: experiment.joined.toSpliced(index, 1)
})
