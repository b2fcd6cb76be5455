// What can be read off a run at its end, for sweeps.
import type { Simulation } from '../../physics/simulation'
import { magnitude, subtract, type Vector } from '../../physics/vector'
import type { Setup } from '../experiment'
import { SwingMeter } from '../lab/swings'
import { stateOf, turningEnergy } from '../setup/ball'
import { mapValues } from '../setup/field'
import { hasFriction } from '../setup/friction'
import { traitsOf } from '../traits'
import { BALL_QUANTITIES, type Body } from './ball'
import { MOMENTUM, vectorOf, type Quantity } from './quantity'
import { SWING_MEASURES, type Swing } from './swing'

export const END_MEASURES: Record<string, Quantity<Simulation>> = {
  kinetic: { label: 'KE at the end', unit: 'J', of: (run) => run.totals().kinetic },
  energyLost: { label: 'Energy lost by the end', unit: 'J', of: (run) => run.totals().dissipated },
  work: {
    label: 'Work by walls',
    unit: 'J',
    idle: (setup) => !traitsOf(setup).work && 'no wall moves.',
    of: (run) => run.totals().work
  },
  heat: {
    label: 'Heat from walls',
    unit: 'J',
    idle: (setup) => !traitsOf(setup).heat && 'no wall is hot or cold.',
    of: (run) => run.totals().heat
  },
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

interface EndBody extends Body {
  /** From where it started. Absent where that cannot be told, or if it has fallen in a pocket. */
  readonly displacement?: Vector
  /** It takes a run of its own to find. */
  swing(): Swing
}

export const END_BALL_MEASURES: Record<string, Quantity<EndBody>> = {
  ...mapValues(BALL_QUANTITIES, (quantity) => ({ ...quantity, label: `${quantity.label} at the end` })),
  stoppingDistance: {
    label: 'Distance from start to rest',
    unit: 'm',
    idle: (setup) => !setup.table && !hasFriction(setup) && 'every surface is smooth.',
    of: ({ velocity, displacement }) =>
      displacement && !velocity.some(Boolean) ? magnitude(displacement) : undefined
  },
  ...mapValues(SWING_MEASURES, (quantity) => ({
    ...quantity,
    of: (body: EndBody) => quantity.of(body.swing())
  }))
}

export function endBodyOf(setup: Setup, run: Simulation, index: number): EndBody {
  const { balls, physics, arena } = setup
  const state = stateOf(run.readBalls(), index, run.readTurning())
  const isTraced = arena.boundary !== 'periodic' && !run.pocketed().some(({ ball }) => ball === index)
  return {
    ...state,
    mass: run.scene.balls.mass[index],
    rotational: turningEnergy({ ...balls[index], ...state }, physics),
    swing: () => new SwingMeter(setup, [index]).swingsBy(run.time)[0],
    displacement: isTraced ? subtract(state.position, balls[index].position) : undefined
  }
}
