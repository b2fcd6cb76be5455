import type { Rows } from './rows'

/** Along its own direction such a friction gives way this many times more easily than its bodies do, and so keeps its size. */
const YIELDING = 1e5

/** Against a slip that is this many times what it could itself make, a sweep finds its direction at once. */
const FAST = 100

/** The most that it turns in one solve, in radians. */
const MOST_TURN = 0.5

/**
 * A friction of two rows that is at its limit, and so can only turn. It must end up against its slip w, that is
 * w = −σf. Across f, that makes it a row which gives way by σ for each unit of impulse: a step of Newton's method.
 */
export class Swivel {
  /** The direction of its impulse, and the size. */
  private readonly along: readonly number[]
  private readonly across: readonly number[]
  private readonly size: number
  private readonly give: number
  private readonly softness: number

  constructor(
    rows: Rows,
    readonly first: number,
    private readonly slip: (row: number) => number
  ) {
    const [x, y] = [rows.impulse[first], rows.impulse[first + 1]]
    this.size = Math.sqrt(x * x + y * y)
    this.along = [x / this.size, y / this.size]
    this.across = [-y / this.size, x / this.size]
    this.give = Math.max(0, -this.slipAlong(this.along)) / this.size
    this.softness = Math.max(rows.softness[first], rows.softness[first + 1])
  }

  get isWorthSolving(): boolean {
    return this.size > 0 && this.give < FAST * this.softness
  }

  /** The part of a row's residual that turning can mend. */
  miss(row: number): number {
    return this.across[row - this.first] * this.slipAlong(this.across)
  }

  /** What it adds to the effect of an impulse on one of its rows upon another row. */
  effect(of: number, on: number): number {
    const { along, across } = this
    const [i, j] = [of - this.first, on - this.first]
    if (j !== 0 && j !== 1) return 0
    return this.give * across[i] * across[j] + YIELDING * this.softness * along[i] * along[j]
  }

  /** The part of a step of the impulses that it can take. */
  reach(step: Float64Array): number {
    const turn = this.across[0] * step[this.first] + this.across[1] * step[this.first + 1]
    return (MOST_TURN * this.size) / Math.abs(turn)
  }

  private slipAlong([x, y]: readonly number[]): number {
    return x * this.slip(this.first) + y * this.slip(this.first + 1)
  }
}
