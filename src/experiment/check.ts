import { checkConsistency } from './consistency'
import type { Experiment } from './experiment'
import { ExperimentError } from './fault'
import { checkKeptWork } from './lab/readKeptWork'
import { MAX_BALLS, MAX_BURSTS, MAX_FIXED, MAX_RUNS, MAX_SWEEPS } from './limits'
import { itemSchemas, LIST_KEYS, outlineSchema, parseAt, type ListKey } from './schema'

/**
 * Why this experiment could not be reopened once saved, if it could not. Overlaps are no such fault.
 * Given the sound experiment that it was edited from, what the two share is not checked again.
 */
export function findFault(experiment: Experiment, sound?: Experiment): ExperimentError | undefined {
  try {
    parseAt(outlineSchema, experiment, [])
    checkCounts(experiment)
    for (const key of LIST_KEYS) {
      const known = sound?.[key]
      experiment[key].forEach((item, index) => {
        if (item !== known?.[index]) parseAt(itemSchemas[key], experiment, [key, index])
      })
    }
    checkConsistency(experiment, sound)
    checkKeptWork(experiment)
  } catch (error) {
    if (error instanceof ExperimentError) return error
    throw error
  }
}

export function checkCounts(lists: Record<ListKey | 'runs' | 'sweeps', readonly unknown[]>): void {
  const counts = [
    ['balls', lists.balls.length, MAX_BALLS],
    ['walls and pegs', lists.walls.length + lists.pegs.length, MAX_FIXED],
    ['joined groups', lists.joined.length, MAX_BALLS / 2],
    ['bursts', lists.bursts.length, MAX_BURSTS],
    ['kept runs', lists.runs.length, MAX_RUNS],
    ['sweeps', lists.sweeps.length, MAX_SWEEPS]
  ] as const
  for (const [things, count, limit] of counts) {
    if (count <= limit) continue
    const [found, most] = [count, limit].map((number) => number.toLocaleString('en'))
    throw new ExperimentError('limit', `There are ${found} ${things}. The limit is ${most}.`)
  }
}
