import type { Totals } from '../../physics/simulation'
import type { Vector } from '../../physics/vector'
import { accountedEnergy, accountedMomentum } from '../recording/lines/totalLines'

interface LedgerLine<Value> {
  readonly label: string
  of(totals: Totals): Value
}

/** The last line of each list is the sum that keeps its starting value. */
export const ENERGY_LINES: readonly LedgerLine<number>[] = [
  { label: 'kinetic', of: (t) => t.kinetic },
  { label: 'potential', of: (t) => t.potential },
  { label: 'lost in collisions', of: (t) => t.dissipated },
  { label: 'released by bursts', of: (t) => t.released },
  { label: 'solver energy error', of: (t) => t.solverError },
  { label: 'energy accounted for', of: accountedEnergy }
]

export const MOMENTUM_LINES: readonly LedgerLine<Vector>[] = [
  { label: 'momentum', of: (t) => t.momentum },
  { label: 'given to walls', of: (t) => t.fixedMomentum },
  { label: 'given by gravity', of: (t) => t.gravityImpulse },
  { label: 'solver momentum error', of: (t) => t.solverMomentumError },
  { label: 'momentum accounted for', of: accountedMomentum }
]
