import type { Experiment } from '../experiment'
import { fill, FillError, withFilled, type FillRequest, type Region } from '../generators/fill'
import type { Outcome } from './outcome'

export function fillRegion(
  experiment: Experiment,
  { region, request }: { region: Region; request: FillRequest }
): Outcome {
  try {
    const filled = fill(experiment, region, request)
    const count = filled.balls.length + filled.pegs.length
    const things = `${request.pattern === 'pegs' ? 'peg' : 'ball'}${count > 1 ? 's' : ''}`
    return {
      experiment: withFilled(experiment, filled),
      adjustments: [`Added ${count.toLocaleString('en')} ${things}.`]
    }
  } catch (error) {
    if (error instanceof FillError) return { refusal: error.message }
    throw error
  }
}
