import type { Experiment } from '../experiment'
import { counted, listed, MOST_NAMED } from '../wording'

/** An edited experiment, with a sentence for each other thing that the edit had to change. */
export interface Adjusted {
  readonly experiment: Experiment
  readonly adjustments: readonly string[]
}

/** What comes of an edit that may be refused. */
export type Outcome = Adjusted | { readonly refusal: string }

/** Told now and then what share of a long edit is done. */
export type Progress = (share: number) => void

/** `A`, `A and B`, `A, B and C`, or `12 balls`. */
export const listBalls = ({ balls }: Experiment, indices: readonly number[]): string =>
  indices.length > MOST_NAMED ? counted(indices.length, 'ball') : listed(indices.map((i) => balls[i].name))

/** The outcome of `settle` or `separate`. It names the balls that were moved, or refuses if there was no room. */
export function roomMade(before: Experiment, after: Experiment | undefined, refusal: string): Outcome {
  if (!after) return { refusal }
  const moved = [...after.balls.keys()].filter((i) => after.balls[i].position !== before.balls[i].position)
  const adjustments = moved.length > 0 ? [`Moved ${listBalls(after, moved)} to make room.`] : []
  return { experiment: after, adjustments }
}

/** The same outcome, which first tells of these adjustments too. */
export const alsoAdjusted = (earlier: readonly string[], outcome: Outcome): Outcome =>
  'refusal' in outcome ? outcome : { ...outcome, adjustments: [...earlier, ...outcome.adjustments] }
