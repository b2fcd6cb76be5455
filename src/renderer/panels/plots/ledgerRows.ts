import {
  accountedEnergy,
  accountedMomentum,
  ENERGY_TERMS,
  inTravel,
  lostInImpacts,
  MOMENTUM_TERMS,
  TERMS,
  type TermOf
} from '../../../experiment/quantities/ledger'
import type { ViewedTotals } from '../../../physics/measure/viewedTotals'
import { scale, type Vector } from '../../../physics/vector'
import { columnFormat } from '../../numbers/columnFormat'
import type { Digits } from '../../numbers/digits'
import type { Traits } from '../../../experiment/traits'

/** Every line is signed as it enters the sum, so that a reader can add up the column. A `part` is of the headline. */
export interface LedgerRow {
  readonly label: string
  readonly values: readonly number[]
  readonly role?: 'headline' | 'part' | 'sum'
  readonly hint?: string
}

const FRAME_WORK =
  'Seen from a moving frame, walls move and do work, and a change in the frame’s own velocity changes every ball’s kinetic energy.'
export const FRAME_PULL =
  'A frame that changes its velocity by Δu is not inertial: from it, the balls seem to gain −MΔu with no force to cause it.'

/** The exact solver's energy error has a row once it is this many times the noise: a millionth of the peak. */
const NOTABLE_ERROR = 1e5

/** A term has a row if the scene calls for one, or if there is anything in it. */
function rowsOf<Value>(
  terms: readonly TermOf<Value>[],
  totals: ViewedTotals,
  traits: Traits,
  noise: number,
  parts: (value: Value) => readonly number[]
): LedgerRow[] {
  return terms.flatMap(({ row, sum, sign, needs, isExtra, of }, index) => {
    const values = parts(of(totals)).map((value) => (sign || 1) * value)
    const least = sum === 'energy' && needs === 'stepped' ? NOTABLE_ERROR * noise : noise
    const isShown = (needs ? traits[needs] : !isExtra) || values.some((value) => Math.abs(value) > least)
    return isShown ? { label: row, values, ...(index === 0 && { role: 'headline' as const }) } : []
  })
}

/** Spin stands under the kinetic energy, with the rest of that. Friction stands beside the collisions' own loss. */
function energyTermRows(totals: ViewedTotals, traits: Traits, noise: number): LedgerRow[] {
  const apart = { ...totals, dissipated: lostInImpacts(totals) }
  const terms = ENERGY_TERMS.map((term) =>
    traits.damped && term.row === TERMS.dissipated.row ? { ...term, row: 'Lost in hits, damping' } : term
  )
  return rowsOf(terms, apart, traits, noise, (value) => [value]).flatMap((row) =>
    row.label === TERMS.rotational.row
      ? [
          { label: 'in travel', values: [inTravel(totals)], role: 'part' },
          { ...row, role: 'part' }
        ]
      : row
  )
}

export const energyRows = (totals: ViewedTotals, traits: Traits, noise: number): LedgerRow[] => [
  ...energyTermRows(totals, traits, noise),
  ...(totals.frame ? [{ label: 'Less frame’s work', values: [-totals.frame.energy], hint: FRAME_WORK }] : []),
  { label: 'Accounted for', values: [accountedEnergy(totals)], role: 'sum' }
]

export function momentumRows(totals: ViewedTotals, traits: Traits, noise: number): LedgerRow[] {
  const parts = (vector: Vector) => (traits.track ? [vector[0]] : vector)
  const { frame } = totals
  const others = [traits.walls && 'walls', traits.pockets && 'pockets', traits.pivots && 'pivots']
  const takers = traits.table ? 'the table' : others.filter(Boolean).join(', ')
  const terms = MOMENTUM_TERMS.map((term) =>
    takers && term.needs === 'walls' ? { ...term, row: `Given to ${takers}`, needs: undefined } : term
  )
  return [
    ...rowsOf(terms, totals, traits, noise, parts),
    ...(frame
      ? [{ label: 'Less frame’s pull', values: parts(scale(frame.momentum, -1)), hint: FRAME_PULL }]
      : []),
    { label: 'Accounted for', values: parts(accountedMomentum(totals)), role: 'sum' }
  ]
}

/** What gravity and the floor trade grows without end, and must not choose the unit of the headline. */
export function ledgerFormat(
  digits: Digits,
  rows: readonly LedgerRow[],
  noise: number,
  unit: string
): { unit: string; cell(row: LedgerRow): string } {
  const sizes = rows.flatMap(({ values, role }) => (role ? values : values.map((value) => value / 100)))
  const { unit: shown, format } = columnFormat(digits, sizes, noise, unit)
  const part = (value: number, axis: number) => format(axis === 1 ? digits.units.ySign * value : value)
  return { unit: shown, cell: ({ values }) => values.map(part).join(', ') }
}
