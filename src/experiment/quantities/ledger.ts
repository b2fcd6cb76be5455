import type { ViewedTotals } from '../../physics/measure/viewedTotals'
import type { Totals } from '../../physics/simulation'
import { add, scale, type Vector } from '../../physics/vector'
import type { Traits } from '../traits'

/** One of the totals of a run. */
interface Term {
  readonly sum: 'energy' | 'momentum'
  /** How it enters the sum that keeps its starting value. A part of another term does not. */
  readonly sign: 1 | 0 | -1
  /** In tables and on the command line. */
  readonly label: string
  /** In the window's ledger, where it has its sign. */
  readonly row: string
  /** Without this trait, a scene has no such row unless there is something in it. */
  readonly needs?: keyof Traits
  /** A table has it only where the scene needs it, and then after all its other columns. */
  readonly isExtra?: boolean
}

export const TERMS: Record<keyof Totals, Term> = {
  kinetic: { sum: 'energy', sign: 1, label: 'kinetic', row: 'Kinetic' },
  rotational: {
    sum: 'energy',
    sign: 0,
    label: 'kinetic in spin',
    row: 'in spin',
    needs: 'spin',
    isExtra: true
  },
  potential: { sum: 'energy', sign: 1, label: 'potential', row: 'Potential', needs: 'gravity' },
  elastic: { sum: 'energy', sign: 1, label: 'elastic', row: 'Elastic', needs: 'elastic', isExtra: true },
  dissipated: { sum: 'energy', sign: 1, label: 'lost in collisions', row: 'Lost in collisions' },
  friction: {
    sum: 'energy',
    sign: 0,
    label: 'lost to friction',
    row: 'Lost to friction',
    needs: 'friction',
    isExtra: true
  },
  removed: {
    sum: 'energy',
    sign: 1,
    label: 'taken by pockets',
    row: 'Taken by pockets',
    needs: 'pockets',
    isExtra: true
  },
  released: {
    sum: 'energy',
    sign: -1,
    label: 'released by bursts',
    row: 'Less bursts’ energy',
    needs: 'bursts'
  },
  work: {
    sum: 'energy',
    sign: -1,
    label: 'work by walls',
    row: 'Less walls’ work',
    needs: 'work',
    isExtra: true
  },
  heat: {
    sum: 'energy',
    sign: -1,
    label: 'heat from walls',
    row: 'Less walls’ heat',
    needs: 'heat',
    isExtra: true
  },
  solverError: {
    sum: 'energy',
    sign: -1,
    label: 'solver energy error',
    row: 'Less solver error',
    needs: 'stepped'
  },
  momentum: { sum: 'momentum', sign: 1, label: 'momentum', row: 'Balls' },
  fixedMomentum: { sum: 'momentum', sign: 1, label: 'given to walls', row: 'Given to walls', needs: 'walls' },
  gravityImpulse: {
    sum: 'momentum',
    sign: -1,
    label: 'given by gravity',
    row: 'Less gravity’s pull',
    needs: 'gravity'
  },
  solverMomentumError: {
    sum: 'momentum',
    sign: -1,
    label: 'solver momentum error',
    row: 'Less solver error',
    needs: 'stepped'
  }
}

export interface TermOf<Value> extends Term {
  of(totals: Totals): Value
}

const termsOf = <Value>(sum: Term['sum']): TermOf<Value>[] =>
  (Object.keys(TERMS) as (keyof Totals)[])
    .filter((key) => TERMS[key].sum === sum)
    .map((key) => ({ ...TERMS[key], of: (totals: Totals) => totals[key] as Value }))

export const ENERGY_TERMS = termsOf<number>('energy')
export const MOMENTUM_TERMS = termsOf<Vector>('momentum')

/** What is left of two terms without their parts. */
export const inTravel = ({ kinetic, rotational }: Totals): number => Math.max(0, kinetic - rotational)
export const lostInImpacts = ({ dissipated, friction }: Totals): number => dissipated - friction

export const accountedEnergy = (totals: ViewedTotals): number =>
  ENERGY_TERMS.reduce((sum, { of, sign }) => sum + sign * of(totals), 0) - (totals.frame?.energy ?? 0)

export const accountedMomentum = (totals: ViewedTotals): Vector =>
  MOMENTUM_TERMS.reduce(
    (sum, { of, sign }) => add(sum, scale(of(totals), sign)),
    scale(totals.frame?.momentum ?? [0, 0], -1)
  )

/** The last line of each list is the sum of the others. */
export const ENERGY_LINES = [
  ...ENERGY_TERMS.filter(({ isExtra }) => !isExtra),
  { label: 'energy accounted for', of: accountedEnergy }
]
export const MOMENTUM_LINES = [...MOMENTUM_TERMS, { label: 'momentum accounted for', of: accountedMomentum }]
