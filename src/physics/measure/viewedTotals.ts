import type { SceneBalls } from '../scene'
import type { Totals } from '../simulation'
import { dot, scale, subtract, type Vector } from '../vector'
import { motionIn, originOf, totalMass, type Reference } from './reference'

/** The ledger from a frame of reference. Only `kinetic` and `momentum` differ from the lab's. */
export interface ViewedTotals extends Totals {
  /**
   * What the balls have gained since the start only because they are seen from this frame. The energy is
   * the work of walls that move in it, of gravity over its displacement, and of its inertial force; the
   * momentum is that force's impulse, −MΔu. The sums stay constant with these taken off.
   */
  readonly frame?: { readonly energy: number; readonly momentum: Vector }
}

/** Gives the way from the lab's ledger to a frame's, given the frame's velocity at that instant. */
export function ledgerIn(reference: Reference, { state, mass }: SceneBalls) {
  const whole = totalMass(mass)
  const first = originOf(reference, state, mass).velocity
  /** K′ − K = ½Mu² − u·P */
  const excess = (momentum: Vector, u: Vector) => (whole * dot(u, u)) / 2 - dot(u, momentum)
  const firstExcess = excess(scale(originOf('centre', state, mass).velocity, whole), first)
  return (totals: Totals, velocity: Vector): ViewedTotals => {
    if (reference === 'lab') return totals
    const frame = {
      energy: excess(totals.momentum, velocity) - firstExcess,
      momentum: scale(subtract(first, velocity), whole)
    }
    return { ...totals, ...motionIn(totals, whole, velocity), frame }
  }
}
