import type { Experiment } from '../experiment'

/** Makes one stuck group of these balls, and of every group that one of them is in. */
export function joinBalls(experiment: Experiment, indices: readonly number[]): Experiment {
  const ids = new Set(indices.map((index) => experiment.balls[index].id))
  const apart = experiment.joined.filter((group) => !group.some((id) => ids.has(id)))
  const untouched = new Set(apart)
  const merged = new Set([...experiment.joined.filter((group) => !untouched.has(group)).flat(), ...ids])
  return { ...experiment, joined: [...apart, [...merged]] }
}
