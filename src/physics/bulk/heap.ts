import type { Body } from '../state/body'
import { longer } from '../state/columns'
import type { MovingWall } from '../state/movingWall'
import { Piston } from '../state/piston'
import { ROW_BEND } from '../tolerances'

/** The numbers of one contact. They are those of a `Separation`, for a pair that may be merely near. */
export const CONTACT = 9
export const GAP = 0
export const NX = 1
export const NY = 2
export const CURVATURE = 3
export const SIZE = 4
export const RESTITUTION = 5
/** In newtons: what it carried in the last step, until this one's are found. */
export const FORCE = 6
/** μ, and friction's force likewise. */
export const FRICTION = 7
export const DRAG = 8

/** The balls that are to take one step together, and every pair that could touch in it. */
export class Heap {
  /** A group's balls stand together. */
  balls: number[] = []
  groups: Body[] = []
  /** Those that are moving, or free, and are in some contact. */
  walls: MovingWall[] = []

  count = 0
  /** Whether any contact has friction. */
  isRough = false
  /** For each contact, its ball, and the other ball or `~index` of a surface. */
  pairs = new Int32Array(0)
  contacts = new Float64Array(0)

  clear(): void {
    this.balls = []
    this.groups = []
    this.walls = []
    this.count = 0
    this.isRough = false
  }

  get pistons(): Piston[] {
    return this.walls.filter((wall) => wall instanceof Piston)
  }

  /** The greatest overlap that carries a force, in radii. */
  get deepest(): number {
    const { contacts } = this
    let deepest = 0
    for (let at = 0; at < CONTACT * this.count; at += CONTACT)
      if (-contacts[at + GAP] > deepest * contacts[at + SIZE] && contacts[at + FORCE] > 0)
        deepest = -contacts[at + GAP] / contacts[at + SIZE]
    return deepest
  }

  /** Such a contact is not slowed or stopped. A force turns it back instead, and so does no work. */
  isElastic(row: number): boolean {
    return this.contacts[CONTACT * row + RESTITUTION] === 1
  }

  /** Whether all the contacts between balls lie along one straight line. */
  isRow(): boolean {
    const { contacts, pairs } = this
    let first = -1
    for (let row = 0; row < this.count; row++) {
      const at = CONTACT * row
      if (pairs[2 * row + 1] < 0) continue
      if (first < 0) first = at
      const bend = contacts[at + NX] * contacts[first + NY] - contacts[at + NY] * contacts[first + NX]
      if (Math.abs(bend) > ROW_BEND) return false
    }
    return true
  }

  /** Returns where the new contact's numbers go. */
  add(ball: number, other: number): number {
    if (2 * this.count === this.pairs.length) {
      this.pairs = longer(this.pairs, 4 * this.count + 512)
      this.contacts = longer(this.contacts, (CONTACT * this.pairs.length) / 2)
    }
    this.pairs[2 * this.count] = ball
    this.pairs[2 * this.count + 1] = other
    return CONTACT * this.count++
  }
}
