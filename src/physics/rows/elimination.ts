import { DEPENDENT, SURELY_DEPENDENT } from '../tolerances'
import { TERMS, type Rows } from './rows'
import type { Swivel } from './swivel'

/** For each row, the rows whose impulses are a fixed share of its own, as sliding friction is. */
export type Followers = readonly (readonly { readonly row: number; readonly share: number }[] | undefined)[]

const NONE: NonNullable<Followers[number]> = []

/** One entry of A = JJᵀ. */
function coupling({ ends, terms }: Rows, first: number, second: number): number {
  let sum = 0
  for (let pair = 0; pair < 4; pair++) {
    if (ends[2 * first + (pair & 1)] !== ends[2 * second + (pair >> 1)]) continue
    const i = TERMS * first + 3 * (pair & 1)
    const j = TERMS * second + 3 * (pair >> 1)
    sum += terms[i] * terms[j] + terms[i + 1] * terms[j + 1] + terms[i + 2] * terms[j + 2]
  }
  return sum
}

/**
 * Finds the impulses that change the speeds of some rows by exactly given amounts, by Gauss's elimination.
 * Each row is stored from the first that shares a body with it, so a chain costs no more than its length.
 * A row that follows from earlier ones, as in a braced frame of rods, is left out and takes no impulse.
 */
export class Elimination {
  held: readonly number[] = []
  /** The rows that were left out. */
  dependent: number[] = []
  /** Roughly, the multiplications that factoring took, and that a solve takes. */
  cost = 0
  size = 0

  private followers: Followers = []
  private swivels: readonly (Swivel | undefined)[] = []
  /** Row i of the lower factor and column i of the upper run from `first[i]`. Entry j is at `offsets[i] + j`. */
  private first: number[] = []
  private offsets: number[] = []
  private lower = new Float64Array(0)
  private upper = new Float64Array(0)
  private inversePivots = new Float64Array(0)

  constructor(private readonly rows: Rows) {}

  factor(
    held: readonly number[],
    followers: Followers = [],
    swivels: readonly (Swivel | undefined)[] = []
  ): void {
    this.swivels = swivels
    this.held = held
    this.followers = followers
    this.dependent = []
    this.layOut()
    const least = Math.max(DEPENDENT / this.rows.massRatio, SURELY_DEPENDENT)
    const { first, offsets, lower, upper, inversePivots } = this
    for (let i = 0; i < held.length; i++) {
      const own = offsets[i]
      let pivot = this.effect(held[i], held[i])
      for (let j = first[i]; j < i; j++) {
        let below = this.effect(held[j], held[i])
        let above = followers.length > 0 ? this.effect(held[i], held[j]) : below
        for (let k = Math.max(first[i], first[j]); k < j; k++) {
          below -= lower[own + k] * upper[offsets[j] + k]
          above -= lower[offsets[j] + k] * upper[own + k]
        }
        lower[own + j] = below * inversePivots[j]
        upper[own + j] = above
        pivot -= lower[own + j] * above
      }
      const isFree = pivot > least * this.rows.softness[held[i]]
      inversePivots[i] = isFree ? 1 / pivot : 0
      if (!isFree) this.dependent.push(held[i])
    }
  }

  /** Replaces the wanted changes of speed, in the order of `held`, with the impulses that make them. */
  solve(values: number[]): number[] {
    const { first, offsets, lower, upper, inversePivots } = this
    for (let i = 0; i < values.length; i++) {
      for (let j = first[i]; j < i; j++) values[i] -= lower[offsets[i] + j] * values[j]
    }
    for (let i = values.length - 1; i >= 0; i--) {
      values[i] *= inversePivots[i]
      for (let j = first[i]; j < i; j++) values[j] -= upper[offsets[i] + j] * values[i]
    }
    return values
  }

  /** What a unit impulse on one row, with its followers', does to the speed of another. */
  effect(of: number, on: number): number {
    let sum = coupling(this.rows, on, of) + (this.swivels.at(of)?.effect(of, on) ?? 0)
    for (const { row, share } of this.followers.at(of) ?? NONE) sum += share * coupling(this.rows, on, row)
    return sum
  }

  private layOut(): void {
    const { held, rows } = this
    const firstAt = new Array<number>(rows.size).fill(held.length)
    this.first = []
    this.offsets = []
    this.size = this.cost = 0
    for (let i = 0; i < held.length; i++) {
      let first = i
      const meet = (row: number) => {
        for (let end = 2 * row; end < 2 * row + 2; end++) {
          first = Math.min(first, (firstAt[rows.ends[end]] = Math.min(firstAt[rows.ends[end]], i)))
        }
      }
      meet(held[i])
      this.followers[held[i]]?.forEach(({ row }) => meet(row))
      this.first.push(first)
      this.offsets.push(this.size - first)
      this.size += i - first
      this.cost += (i - first + 4) * (i - first + 4)
    }
    if (this.size > this.lower.length) {
      this.lower = new Float64Array(2 * this.size)
      this.upper = new Float64Array(2 * this.size)
    }
    if (held.length > this.inversePivots.length) this.inversePivots = new Float64Array(2 * held.length)
  }
}
