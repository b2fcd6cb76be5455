import type { Collision } from '../../../physics/collision'
import type { FlatCollision } from '../../../physics/ledger/flatCollision'

/** This holds a page of the log. It is a power of two. */
const KEPT = 64

/** One record can list thousands of balls. One that lists more than this makes room by dropping the rest. */
const MANY_BALLS = 256

/** The latest collisions of a run, in a ring of records that are written over in turn. */
export class RecentCollisions {
  /** The number of the earliest that is kept. */
  first = 1
  private last = 0
  private readonly ring = new Array<FlatCollision | undefined>(KEPT).fill(undefined)

  add(collision: FlatCollision): void {
    const { number } = collision
    this.last = number
    this.first = Math.max(this.first, number - KEPT + 1)
    if (collision.ballCount > MANY_BALLS) {
      this.ring.fill(undefined)
      this.first = number
    }
    const slot = number & (KEPT - 1)
    this.ring[slot] = collision.keep(this.ring[slot])
  }

  /** For a collision that has no record. */
  startAfter(number: number): void {
    this.last = number
    this.first = number + 1
  }

  list(): Collision[] {
    const { first, last, ring } = this
    return Array.from({ length: last - first + 1 }, (_, k) => ring[(first + k) & (KEPT - 1)]!.describe())
  }
}
