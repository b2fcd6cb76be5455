import { accountedEnergy, accountedMomentum } from '../../../experiment/recording/lines/totalLines'
import type { ViewedTotals } from '../../../physics/measure/viewedTotals'
import { scale, type Vector } from '../../../physics/vector'
import { columnFormat, type ColumnFormat } from '../../numbers/columnFormat'
import type { Digits } from '../../numbers/digits'
import type { Traits } from '../results/sceneTraits'

/** Every line is signed as it enters the sum, so that a reader can add up the column. */
export interface LedgerRow {
  readonly label: string
  readonly values: readonly number[]
  readonly role?: 'headline' | 'sum'
  readonly hint?: string
}

const FRAME_WORK =
  'Seen from a moving frame, walls move and do work, and a change in the frame’s own velocity changes every ball’s kinetic energy.'
export const FRAME_PULL =
  'A frame that changes its velocity by Δu is not inertial: from it, the balls seem to gain −MΔu with no force to cause it.'

const present = (rows: (LedgerRow | false | undefined)[]) => rows.filter((row) => !!row)

export function energyRows(
  totals: ViewedTotals,
  { gravity, bursts, stepped }: Traits,
  noise: number
): LedgerRow[] {
  return present([
    { label: 'Kinetic', values: [totals.kinetic], role: 'headline' },
    gravity && { label: 'Potential', values: [totals.potential] },
    { label: 'Lost in collisions', values: [totals.dissipated] },
    bursts && { label: 'Less bursts’ energy', values: [-totals.released] },
    (stepped || Math.abs(totals.solverError) > noise) && {
      label: 'Less solver error',
      values: [-totals.solverError]
    },
    totals.frame && { label: 'Less frame’s work', values: [-totals.frame.energy], hint: FRAME_WORK },
    { label: 'Accounted for', values: [accountedEnergy(totals)], role: 'sum' }
  ])
}

export function momentumRows(
  totals: ViewedTotals,
  { gravity, walls, track, stepped }: Traits,
  noise: number
): LedgerRow[] {
  const parts = (vector: Vector) => (track ? [vector[0]] : vector)
  const error = parts(scale(totals.solverMomentumError, -1))
  return present([
    { label: 'Balls', values: parts(totals.momentum), role: 'headline' },
    walls && { label: 'Given to walls', values: parts(totals.fixedMomentum) },
    gravity && { label: 'Less gravity’s pull', values: parts(scale(totals.gravityImpulse, -1)) },
    (stepped || error.some((part) => Math.abs(part) > noise)) && {
      label: 'Less solver error',
      values: error
    },
    totals.frame && {
      label: 'Less frame’s pull',
      values: parts(scale(totals.frame.momentum, -1)),
      hint: FRAME_PULL
    },
    { label: 'Accounted for', values: parts(accountedMomentum(totals)), role: 'sum' }
  ])
}

/** What gravity and the floor trade grows without end, and must not choose the unit of the headline. */
export function ledgerFormat(
  digits: Digits,
  rows: readonly LedgerRow[],
  noise: number,
  unit: string
): ColumnFormat {
  const sizes = rows.flatMap(({ values, role }) => (role ? values : values.map((value) => value / 100)))
  return columnFormat(digits, sizes, noise, unit)
}
