import type { CollidingBall } from '../../../physics/collision'
import { TURNING_SIZE, type SceneBalls } from '../../../physics/scene'

/** I = k m r², or 0 for a ball that cannot turn. */
const momentOf = ({ inertia, mass, radius }: SceneBalls, ball: number): number =>
  inertia ? inertia[ball] * mass[ball] * radius[ball] * radius[ball] : 0

/** ½Iω², from a ball's roll about x and y, and its spin. */
export const energyOfTurning = (
  balls: SceneBalls,
  ball: number,
  [x = 0, y = 0, z = 0]: Iterable<number>
): number => (momentOf(balls, ball) * (x * x + y * y + z * z)) / 2

/** What a collision adds to that, over all its balls. */
export const gainInTurning = (balls: SceneBalls, colliding: readonly CollidingBall[]): number =>
  colliding.reduce(
    (sum, { index, turning }) =>
      turning
        ? sum + energyOfTurning(balls, index, turning.after) - energyOfTurning(balls, index, turning.before)
        : sum,
    0
  )

/** Σ Iω about z, which is the same from every frame. `turning` is empty unless balls can turn. */
export function spinMomentum(balls: SceneBalls, turning: Float64Array): number {
  let sum = 0
  for (let ball = 0; ball < turning.length / TURNING_SIZE; ball++)
    sum += momentOf(balls, ball) * turning[ball * TURNING_SIZE + 2]
  return sum
}
