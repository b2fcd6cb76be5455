import { overlapping } from '../../experiment/edits/makeRoom'
import type { Experiment } from '../../experiment/experiment'
import { documentStore, type DocumentState } from './document'

const GEOMETRY = ['arena', 'balls', 'walls', 'pegs'] as const

const NONE: readonly number[] = []

let known: { experiment: Experiment; balls: readonly number[] } | undefined

/** The balls that keep the set-up from running. The stepped solver starts from any overlap. */
export function currentOverlaps(
  { experiment, gesture }: DocumentState = documentStore.getState()
): readonly number[] {
  if (experiment.physics.solver === 'stepped') return NONE
  // A gesture never makes an overlap, so a crowd need not be searched at each move of the pointer.
  if (gesture && known?.balls.length === 0) return known.balls
  if (!known || GEOMETRY.some((key) => known!.experiment[key] !== experiment[key])) {
    known = { experiment, balls: overlapping(experiment) }
  }
  return known.balls
}
