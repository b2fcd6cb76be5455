import { listenerOf, type AdvanceOptions, type Simulation } from './simulation'

/** Where a run ends. It has exactly one of the two. */
export interface Stop {
  readonly time?: number
  /** The run ends with the instant of this collision between balls, counting from 1. */
  readonly collisions?: number
}

export const hasStopped = ({ time, collisions, ended }: Simulation, stop: Stop | undefined): boolean =>
  ended !== undefined ||
  time >= (stop?.time ?? Infinity) ||
  collisions.balls >= (stop?.collisions ?? Infinity)

/**
 * Like `simulation.advance`, but never goes past the stop. It keeps no state, so it works from any
 * checkpoint. Returns false if the budget ran out first; then call it again, even if `hasStopped`, for
 * the last instant may be incomplete.
 */
export function advanceToStop(
  simulation: Simulation,
  until: number,
  stop: Stop | undefined,
  options: AdvanceOptions = {}
): boolean {
  if (stop?.collisions === undefined) {
    return simulation.advance(Math.min(until, stop?.time ?? Infinity), options)
  }
  const listener = listenerOf(options)
  return simulation.advance(hasStopped(simulation, stop) ? simulation.time : until, {
    budget: options.budget,
    onTouch: options.onTouch,
    onPocket: options.onPocket,
    onFlatCollision: (collision) => listener?.(collision) || hasStopped(simulation, stop)
  })
}
