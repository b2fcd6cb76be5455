// Whether a measured collision kept its momentum and its energy.
import { square } from '../../../physics/elementary'
import { dot, magnitude, type Vector } from '../../../physics/vector'
import { sum } from '../../collections'
import type { Side } from '../motion'
import { isNil, pairOf, type Estimate, type Estimator, type Pair } from './estimates'

/** `kept` is whether the change is nil, within two standard errors. */
export interface Balance<Amount> extends Readonly<Record<Side | 'change', Amount>> {
  readonly kept: boolean
}

export interface Balances {
  readonly momentum: Balance<Pair>
  readonly energy: Balance<Estimate>
}

type Velocities = Readonly<Record<Side, readonly Vector[]>>

/** In two dimensions, χ² is below this as often as one value is within two errors. */
const TWO_ERRORS_IN_A_PLANE = 6.18

/** `dragImpulse` is the momentum that drag may have taken unseen, while the bodies were in contact. */
export function balancesOf(
  estimate: Estimator<Velocities>,
  masses: readonly number[],
  dragImpulse: number
): Balances {
  function totals(of: (velocity: Vector) => number) {
    const total = (side: Side) => (seen: Velocities) =>
      sum(seen[side].map((velocity, body) => masses[body] * of(velocity)))
    return {
      before: estimate(total('before')),
      after: estimate(total('after')),
      change: estimate((seen) => total('after')(seen) - total('before')(seen))
    }
  }
  const momentum = [0, 1].map((axis) => totals((velocity) => velocity[axis]))
  const [x, y] = momentum.map(({ change: { value, error } }) => ({
    value,
    error: error && magnitude([error, dragImpulse])
  }))
  const energy = totals((velocity) => dot(velocity, velocity) / 2)
  return {
    momentum: {
      before: pairOf((axis) => momentum[axis].before),
      after: pairOf((axis) => momentum[axis].after),
      change: [x, y],
      kept: y.error
        ? square(x.value / x.error) + square(y.value / y.error) <= TWO_ERRORS_IN_A_PLANE
        : isNil(x)
    },
    energy: { ...energy, kept: isNil(energy.change) }
  }
}
