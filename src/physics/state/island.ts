import type { Body } from './body'

/** What an island's contacts do to the ledger. Powers are in watts, at its start; rates are their changes. */
export interface Forces {
  /** The force on walls and pegs. */
  readonly fixedX: number
  readonly fixedY: number
  /** Of the contact forces on the balls. */
  readonly power: number
  readonly powerRate: number
  /** The loss in inelastic contacts as they close. It is never negative. */
  readonly lossPower: number
  readonly lossPowerRate: number
}

export const NO_FORCES: Forces = Object.freeze({
  fixedX: 0,
  fixedY: 0,
  power: 0,
  powerRate: 0,
  lossPower: 0,
  lossPowerRate: 0
})

/**
 * A force that acts while its gap closes stands in for the inelastic impacts that would have closed it. This
 * spreads their `mean` power over the step, from as near their `first` as keeps it from being negative.
 */
export function lossOverStep(
  mean: number,
  first: number,
  step: number
): Pick<Forces, 'lossPower' | 'lossPowerRate'> {
  const lossPower = Math.min(Math.max(first, 0), 2 * mean)
  return { lossPower, lossPowerRate: (2 * (mean - lossPower)) / step }
}

/**
 * A cluster's forces last for a `step`, or are `steady` for as long as nothing happens. A `heap` takes
 * steps too, until it is asleep and its step has no end.
 */
export type IslandKind = 'step' | 'steady' | 'heap'

/** Balls that press on one another, with the constant forces that hold from `start` until `end`. */
export class Island {
  /** Local times. An island at rest, or gliding along a side, never ends. */
  start = 0
  end = Infinity

  /** Of a cluster: none of its loaded contacts loses energy. */
  elastic = false
  /** Of a heap: it has too many contacts or impacts to go back to being clusters. */
  busy = true

  constructor(
    readonly kind: IslandKind,
    readonly balls: readonly number[],
    /** In a heap, only groups have bodies. */
    readonly bodies: readonly Body[],
    readonly forces: Forces
  ) {}
}
