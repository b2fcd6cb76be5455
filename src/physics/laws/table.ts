import type { Table } from '../scene'
import { magnitude, scale, type Vector } from '../vector'

/** One phase of a free ball on a table. Its path is a parabola. */
export interface Phase {
  /** With what is only rounding taken out. */
  readonly velocity: Vector
  readonly roll: Vector
  readonly spin: number
  readonly acceleration: Vector
  readonly rollRate: Vector
  readonly spinRate: number
  /** Until it rolls, stops, or stops spinning. Infinite if it never will. */
  readonly duration: number
}

export interface OnTable {
  readonly velocity: Vector
  readonly roll: Vector
  readonly spin: number
  readonly radius: number
  /** k = I / mr², or 0 for a ball that cannot turn. */
  readonly shape: number
}

const ZERO: Vector = [0, 0]

/** The velocity of a ball's lowest point. */
export const slipOnTable = ({
  velocity,
  roll,
  radius
}: Pick<OnTable, 'velocity' | 'roll' | 'radius'>): Vector => [
  velocity[0] - radius * roll[1],
  velocity[1] + radius * roll[0]
]

/** The roll that goes with a velocity if the lowest point is still; and so too for their rates. */
const rolling = ([x, y]: Vector, radius: number): Vector => [0 - y / radius, x / radius + 0]

/** A speed up to `noise` counts as none. */
export function phaseOnTable(table: Table, ball: OnTable, noise: number): Phase {
  const { velocity, roll, radius, shape } = ball
  const spin = Math.abs(ball.spin) * radius > noise ? ball.spin : 0
  const spinRate = shape > 0 && spin !== 0 ? -Math.sign(spin) * table.spinDecay : 0
  const spinning = spinRate === 0 ? Infinity : -spin / spinRate

  const slip = slipOnTable(ball)
  const slipping = magnitude(slip)
  if (shape > 0 && slipping > noise) {
    // The force at the lowest point changes the slip (1 + 1/k) times as fast as the velocity, along itself.
    const slowing = table.friction * table.gravity
    const acceleration = scale(slip, -slowing / slipping)
    const rollRate = rolling(scale(acceleration, -1 / shape), radius)
    const duration = Math.min(slipping / (slowing * (1 + 1 / shape)), spinning)
    return { velocity, roll, spin, acceleration, rollRate, spinRate, duration }
  }

  const speed = magnitude(velocity)
  if (speed <= noise)
    return {
      velocity: ZERO,
      roll: ZERO,
      spin,
      acceleration: ZERO,
      rollRate: ZERO,
      spinRate,
      duration: spinning
    }
  const slowing = (shape > 0 ? table.rollingFriction : table.friction) * table.gravity
  const acceleration = scale(velocity, -slowing / speed)
  const [steady, rollRate] =
    shape > 0 ? [rolling(velocity, radius), rolling(acceleration, radius)] : [ZERO, ZERO]
  return {
    velocity,
    roll: steady,
    spin,
    acceleration,
    rollRate,
    spinRate,
    duration: Math.min(speed / slowing, spinning)
  }
}
