import type { Pair } from '../../../physics/stepped/collide'
import { dot, magnitude, subtract, type Vector } from '../../../physics/vector'
import type { Habits } from '../problem'
import type { Case } from './cases'

/** A case, and the balls as the code left them. Its `e` is the one that the code is held to. */
export interface Trial extends Case, Habits {
  readonly after: Pair
}

export type Velocities = readonly [a: Vector, b: Vector]

/** Of the speeds. It lets pass single precision, a π of six digits, and a little added to the distance. */
export const TOLERANCE = 1e-4

export const velocitiesOf = ([a, b]: Pair): Velocities => [
  [a.vx, a.vy],
  [b.vx, b.vy]
]

export const apart = ([a, b]: Pair): Vector => [b.x - a.x, b.y - a.y]

/** The speed of approach, times the distance. */
export const closingOf = (pair: Pair): number => dot(subtract(...velocitiesOf(pair)), apart(pair))

export const closes = (pair: Pair): boolean => closingOf(pair) > 0

export const isFinitePair = (pair: Pair): boolean => pair.flatMap(Object.values).every(Number.isFinite)

/** NaN agrees with nothing. */
export function agree(expected: Velocities, actual: Velocities, { pair }: Case): boolean {
  const speed = Math.max(1, ...[...velocitiesOf(pair), ...expected].map(magnitude))
  return expected.every((velocity, k) => magnitude(subtract(velocity, actual[k])) <= TOLERANCE * speed)
}

export const gives = (trial: Trial, velocities: Velocities): boolean =>
  agree(velocities, velocitiesOf(trial.after), trial)

export const isLeftAlone = (trial: Trial): boolean => gives(trial, velocitiesOf(trial.pair))

export const pullsTogether = ({ pair, after }: Trial): boolean =>
  magnitude(apart(after)) < (1 - TOLERANCE) * magnitude(apart(pair))
