import type { Collision } from './collision'
import type { FlatCollision } from './ledger/flatCollision'
import type { Scene, Target } from './scene'
import type { Printed } from './stepped/collide'
import type { Vector } from './vector'

/** A run of a scene. Its bits depend on the scene alone, never on how it is advanced or read. */
export interface Simulation {
  readonly scene: Scene
  readonly time: number
  /** Contacts that took an impulse: between balls, and between a ball and something fixed. */
  readonly collisions: Readonly<{ balls: number; fixed: number }>
  /** The work done so far, in the units of a budget. It is counted, not timed. */
  readonly work: number
  /** The first jam so far. */
  readonly jam: Jam | undefined
  /** Present once the run cannot go on. It then stays at that time, however it is advanced. */
  readonly ended: Ended | undefined
  /** The last lines that a user's code has printed so far. */
  readonly printed?: readonly Printed[]

  /**
   * Runs on to `until`, including every event at that time; a time already passed changes nothing.
   * Returns false if the budget ran out first: `time` is then how far it got, and a next call resumes.
   */
  advance(until: number, options?: AdvanceOptions): boolean

  /** Writes x, y, vx, vy of every ball, in the scene's order. A periodic arena's positions are wrapped. */
  readBalls(into?: Float64Array): Float64Array

  /**
   * Writes `TURNING_SIZE` numbers for every ball: its roll about x and y, and its spin. Empty unless balls can turn.
   */
  readTurning(into?: Float64Array): Float64Array

  /** Likewise, for drawing: how each ball has turned since the start, as a unit quaternion w, x, y, z. */
  readOrientations(into?: Float64Array): Float64Array

  /**
   * Writes `STATE_SIZE` numbers for every wall: its offset from where it was at t = 0, and its velocity. One
   * that has been taken away is read as at rest where it was then. Empty unless some wall moves.
   */
  readWalls(): Float64Array

  /** Every link, in the scene's order. Rods and strings have no tension until the run has been advanced, if only to 0. */
  readLinks(): LinkState[]

  /** The soft contacts in which there is any overlap now. */
  softContacts(): SoftContact[]

  /** The balls that have fallen in pockets, in order. Each is read as at rest where it dropped. */
  pocketed(): readonly Pocketed[]

  /** The lasting and soft contacts of a ball, with the forces on it now. */
  forcesOn(ball: number): ContactForce[]

  /** The groups of balls that are stuck together now. */
  joined(): number[][]

  /** Sums over all the balls, so its cost grows with their number. */
  totals(): Totals
}

export interface AdvanceOptions {
  /** Units of work, each roughly a microsecond. Unlimited by default. */
  readonly budget?: number
  /** Return true to end the call at this collision's time, once that instant is complete. */
  readonly onCollision?: (collision: Collision) => boolean | void
  /** The same, at a fraction of the cost. The record is written over after the call. */
  readonly onFlatCollision?: Listener
  /** Takes the place of those two, where it can, for an elastic bounce between two smooth balls in flight. */
  readonly onPlainBounce?: PlainListener
  /** Called as a soft collision begins. Returning true ends the call there, likewise. */
  readonly onTouch?: () => boolean | void
  /** Called as a ball is about to drop, when the simulation reads as it is just before. Returning true ends the call just after. */
  readonly onPocket?: () => boolean | void
}

export type Listener = (collision: FlatCollision) => boolean | void

export type PlainListener = (a: number, b: number, number: number, time: number) => void

/** The one listener that serves both options. */
export function listenerOf({ onCollision, onFlatCollision }: AdvanceOptions): Listener | undefined {
  if (!onCollision) return onFlatCollision
  return (collision) => {
    const stops = onFlatCollision?.(collision) === true
    return onCollision(collision.describe()) === true || stops
  }
}

export interface Pocketed {
  readonly ball: number
  readonly time: number
}

export interface ContactForce {
  readonly other: Target
  /** The unit vector along which the contact pushes the ball. */
  readonly normal: Vector
  /** In newtons: along that, and along the tangent a quarter turn anticlockwise from it. */
  readonly force: number
  readonly friction: number
}

export interface SoftContact extends ContactForce {
  readonly ball: number
  readonly overlap: number
  /** The time of first touch. Absent once they have parted, while the dent is still recovering. */
  readonly start?: number
}

export interface LinkState {
  /** The distance between its ends. */
  readonly length: number
  /** In newtons, and negative where it pushes. 0 once one of its balls is in a pocket. */
  readonly tension: number
}

export interface Jam {
  readonly time: number
  readonly balls: readonly number[]
}

export interface Ended {
  readonly time: number
  /**
   * `stalled`: collisions went on and on, and no time passed.
   * `crushed`: a driven wall left balls no room.
   * `tooSoft`: the overlap of a soft contact reached a ball's centre.
   * `tooStiff`, `springTooStiff`: soft contacts, or a spring, are too quick to follow.
   * `linkInHeap`: a linked ball met a large heap.
   * `code`: a user's code failed.
   */
  readonly cause: 'stalled' | 'crushed' | 'tooSoft' | 'tooStiff' | 'springTooStiff' | 'linkInHeap' | 'code'
  /** With the three about stiffness, one that would do, in N/m. It has one significant digit. */
  readonly stiffness?: number
  /** How the code failed. */
  readonly fault?: string
}

/**
 * The ledger. These two sums keep their starting values:
 *   kinetic + potential + elastic + dissipated + removed − released − work − heat − solverError
 *   momentum + fixedMomentum − gravityImpulse − solverMomentumError
 */
export interface Totals {
  readonly kinetic: number
  /** The part of `kinetic` that is the balls' own turning. */
  readonly rotational: number
  readonly potential: number
  /** What springs and soft contacts hold. */
  readonly elastic: number
  readonly dissipated: number
  /** The part of `dissipated` that friction took. */
  readonly friction: number
  /** What balls had as they fell in pockets. */
  readonly removed: number
  readonly released: number
  /** What moving walls did on the balls, and what thermal walls gave them. */
  readonly work: number
  readonly heat: number
  readonly solverError: number
  readonly momentum: Vector
  readonly fixedMomentum: Vector
  readonly gravityImpulse: Vector
  readonly solverMomentumError: Vector
}
