import type { CurvedStep } from '../linked/curvedStep'
import type { Body } from './body'
import type { Piston } from './piston'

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
  /** The same for friction. */
  readonly dragPower: number
  readonly dragPowerRate: number
  /** What moving walls do on the balls. */
  readonly wallPower: number
  readonly wallPowerRate: number
}

export const NO_FORCES: Forces = Object.freeze({
  fixedX: 0,
  fixedY: 0,
  power: 0,
  powerRate: 0,
  lossPower: 0,
  lossPowerRate: 0,
  dragPower: 0,
  dragPowerRate: 0,
  wallPower: 0,
  wallPowerRate: 0
})

/** A loss in watts, on average over a step and at its start. */
export type Loss = readonly [mean: number, first: number]

/**
 * Spreads a step's losses over it, from as near their first powers as keeps them from being negative. A force
 * that acts while its gap closes stands in for the inelastic impacts that would have closed it.
 */
export function lossesOverStep(closing: Loss, friction: Loss, step: number): Losses {
  const [[lossPower, lossPowerRate], [dragPower, dragPowerRate]] = [closing, friction].map(
    ([average, first]) => {
      const mean = Math.max(average, 0)
      const power = Math.min(Math.max(first, 0), 2 * mean)
      return [power, (2 * (mean - power)) / step]
    }
  )
  return { lossPower, lossPowerRate, dragPower, dragPowerRate }
}

export type Losses = Pick<Forces, 'lossPower' | 'lossPowerRate' | 'dragPower' | 'dragPowerRate'>

/**
 * A cluster's forces last for a `step`, or are `steady` for as long as nothing happens. A `heap` takes
 * steps too, until it is asleep and its step has no end. In a `curved` step the forces are not constant.
 */
export type IslandKind = 'step' | 'steady' | 'heap' | 'curved'

/** Balls that press on one another, with the constant forces that hold from `start` until `end`. */
export class Island {
  /** Local times. An island at rest, or gliding along a side, never ends. */
  start = 0
  end = Infinity

  /** Of a cluster: none of its loaded contacts loses energy. */
  elastic = false
  /** Of a heap: it has too many contacts or impacts to go back to being clusters. */
  busy = true
  /** Of balls that are linked or in soft contact. At rest, their island is a steady one. */
  curved: CurvedStep | undefined = undefined
  /** Those whose paths depend on its forces. */
  pistons: readonly Piston[] = []

  constructor(
    readonly kind: IslandKind,
    readonly balls: readonly number[],
    /** In a heap, only groups have bodies. */
    readonly bodies: readonly Body[],
    readonly forces: Forces
  ) {}
}
