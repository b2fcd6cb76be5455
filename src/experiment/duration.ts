import { topSpeed, type Setup } from './experiment'

/** A run that waits for a collision gives up after this many default durations. */
export const PATIENCE = 1000

/** 10 s, or the power of ten below it in which the fastest ball crosses the arena at most 1,000 times. */
export function defaultDuration({ arena, balls }: Setup): number {
  const longest = (1000 * Math.max(arena.width, arena.height)) / topSpeed(balls)
  return Number(`1e${Math.min(1, Math.floor(Math.log10(longest)))}`)
}
