// What can be read off a run at its end, for sweeps.
import type { Simulation } from '../../physics/simulation'
import { mapValues } from '../setup/field'
import { BALL_QUANTITIES } from './ball'
import { MOMENTUM, vectorOf, type Quantity } from './quantity'

export const END_MEASURES: Record<string, Quantity<Simulation>> = {
  kinetic: { label: 'KE at the end', unit: 'J', of: (run) => run.totals().kinetic },
  energyLost: { label: 'Energy lost by the end', unit: 'J', of: (run) => run.totals().dissipated },
  solverError: { label: 'Solver’s energy error', unit: 'J', of: (run) => run.totals().solverError },
  momentum: vectorOf('Momentum at the end', MOMENTUM, (run) => run.totals().momentum),
  collisions: { label: 'Collisions between balls', unit: '', of: (run) => run.collisions.balls },
  allCollisions: {
    label: 'All collisions',
    unit: '',
    of: ({ collisions }) => collisions.balls + collisions.fixed
  },
  time: { label: 'Time at the end', unit: 's', of: (run) => run.time }
}

export const END_BALL_MEASURES = mapValues(BALL_QUANTITIES, (quantity) => ({
  ...quantity,
  label: `${quantity.label} at the end`
}))
