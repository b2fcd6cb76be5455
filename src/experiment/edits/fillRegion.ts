import type { Experiment } from '../experiment'
import { fill, withFilled } from '../generators/fill'
import { FillError, type FillRequest, type Region } from '../generators/request'
import { counted } from '../wording'
import type { Outcome } from './outcome'

export function fillRegion(
  experiment: Experiment,
  { region, request }: { region: Region; request: FillRequest }
): Outcome {
  try {
    const filled = fill(experiment, region, request)
    const count = filled.balls.length + filled.pegs.length
    const added = counted(count, request.pattern === 'pegs' ? 'peg' : 'ball')
    return { experiment: withFilled(experiment, filled), adjustments: [`Added ${added}.`] }
  } catch (error) {
    if (error instanceof FillError) return { refusal: error.message }
    throw error
  }
}
