import type { Experiment } from '../experiment'

/** What comes of a setting: the experiment, with a sentence for each other thing it had to change, or why not. */
export type Outcome =
  { readonly experiment: Experiment; readonly adjustments: readonly string[] } | { readonly refusal: string }

/** Told now and then what share of a long edit is done. */
export type Progress = (share: number) => void

/** `A`, `A and B`, `A, B and C`, or `12 balls`. */
export function listBalls({ balls }: Experiment, indices: readonly number[]): string {
  if (indices.length > 4) return `${indices.length.toLocaleString('en')} balls`
  return new Intl.ListFormat('en-GB').format(indices.map((index) => balls[index].name))
}

/** Names the balls that `settle` or `separate` moved. */
export function describeMoves(before: Experiment, after: Experiment): string[] {
  const moved = [...after.balls.keys()].filter((i) => after.balls[i].position !== before.balls[i].position)
  return moved.length > 0 ? [`Moved ${listBalls(after, moved)} to make room.`] : []
}
