import { findFault } from '../experiment/check'
import { EMPTY_EXPERIMENT } from '../experiment/defaults'
import type { Experiment } from '../experiment/experiment'
import { fill, suggestFill, withFilled } from '../experiment/generators/fill'
import { FillError, type FillRequest, type Pattern, type Region } from '../experiment/generators/request'
import { arenaRegion } from '../experiment/generators/room'
import type { Override } from '../experiment/override'
import { writeExperiment } from '../experiment/writeExperiment'
import { blaming, overridden, readInput } from './input'
import { saveExperiment } from './outputs'
import { printWhole } from './printer'
import { Refusal } from './refusal'

interface NewOptions extends Partial<Omit<FillRequest, 'pattern'>> {
  readonly from?: string
  readonly set?: Override[]
  readonly region?: Region
  readonly out?: string
}

export async function newFile(pattern: Pattern | undefined, options: NewOptions): Promise<void> {
  const { from, set, out, ...given } = options
  if (!pattern && Object.keys(given).length > 0) {
    throw new Refusal('Say what to fill with, as in "carom new gas --count 100".')
  }
  const start = overridden(from === undefined ? EMPTY_EXPERIMENT : await readInput(from), set)
  const experiment = pattern ? filled(start, pattern, given) : start
  const fault = findFault(experiment, start)
  if (fault) throw new Refusal(fault.message)
  if (out !== undefined) return saveExperiment(out, experiment)
  await printWhole(blaming('standard output', () => writeExperiment(experiment)).trimEnd())
}

function filled(experiment: Experiment, pattern: Pattern, options: NewOptions): Experiment {
  const { region = arenaRegion(experiment.arena), ...given } = options
  const usual = suggestFill(experiment, region, pattern)
  const hasAmount = given.count !== undefined || given.areaFraction !== undefined
  const request = {
    ...usual,
    ...(hasAmount && { count: undefined, areaFraction: undefined }),
    // A usual gap suits the usual size, and a row or a rack, which touch.
    ...(usual.gap && {
      gap: hasAmount ? undefined : usual.gap * ((given.radius ?? usual.radius) / usual.radius)
    }),
    ...((given.speed ?? given.temperature) !== undefined && { speed: undefined, temperature: undefined }),
    ...given
  }
  try {
    return withFilled(experiment, fill(experiment, region, request))
  } catch (error) {
    throw error instanceof FillError ? new Refusal(error.message) : error
  }
}
