import { topSpeed, type Setup } from './experiment'
import { decadeOf, powerOfTen } from './roundNumbers'

/** A run that waits for a collision gives up after this many default durations. */
export const PATIENCE = 1000

/** 10 s, or the power of ten below it in which the fastest ball crosses the arena at most 1,000 times. */
export function defaultDuration({ arena, balls }: Setup): number {
  const longest = (1000 * Math.max(arena.width, arena.height)) / topSpeed(balls)
  return powerOfTen(decadeOf(Math.min(10, longest)))
}
