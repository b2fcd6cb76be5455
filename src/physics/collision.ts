import type { Target } from './scene'
import type { Turning } from './state/spins'
import type { Vector } from './vector'

/**
 * One exchange of impulses, as plain data. Contacts that approach at one instant and share a ball make
 * one record; a pulse through a touching row makes one record per pair, all with the same time.
 */
export interface Collision {
  /**
   * `jam`: balls with no room to move lost their motion against one another.
   * `overlap`: the stepped solver moved things apart that were not approaching, and gave no impulse.
   * `jerk`: a string snapped taut, or rods took a motion that they forbid. It has `links`, and no `contacts`.
   */
  readonly kind: 'bounce' | 'stick' | 'burst' | 'jam' | 'overlap' | 'jerk'
  /** Counts records from 1, whether or not anyone listened to the earlier ones. */
  readonly number: number
  readonly time: number
  /** False where it was resolved at the edge of a time step, as in a heap, and not at its exact time. */
  readonly exact: boolean
  readonly contacts: readonly Contact[]
  /** Every ball whose velocity it could change, the whole of each stuck group included. */
  readonly balls: readonly CollidingBall[]
  /** The one that was applied: the lowest among the contacts. 0 for all kinds but `bounce` and `jerk`. */
  readonly restitution: number
  readonly dissipated: number
  /** The part of that which friction took, if there is any friction in the scene. */
  readonly friction?: number
  readonly released: number
  /** What moving walls did on the balls, and what a thermal one gave. Each is absent if there is no such wall in it. */
  readonly work?: number
  readonly heat?: number
  /** The momentum given to walls, pegs and the fixed ends of links. */
  readonly fixedImpulse: Vector
  /** Of all the scene's balls together. */
  readonly before: Motion
  readonly after: Motion
  /** From the stepped solver, which makes a record for each contact, with the balls where it found them. */
  readonly step?: Step
  /** The rods and strings that took an impulse, if any did. It is in kg·m/s, and positive where it pulls. */
  readonly links?: readonly { readonly index: number; readonly impulse: number }[]
  /**
   * Of a soft `bounce`, which has one contact. The record is made at parting, when the force is gone: that is its
   * `time`, and all that is `before` is from first touch. Its normal is the direction of the whole normal impulse.
   */
  readonly soft?: Softness
}

export interface Softness {
  /** The time of first touch. */
  readonly start: number
  /** The greatest force along the normal, and when it came. */
  readonly peakForce: number
  readonly peakTime: number
  /** The greatest. */
  readonly overlap: number
}

export interface Step {
  /** Counts from 1. */
  readonly frame: number
  /** How deep they were in each other, along the normal. */
  readonly overlap: number
  readonly responded: boolean
  /** Where each of the record's balls was left, in the same order. */
  readonly corrected: readonly Vector[]
  /** The energy that the correction or a user's code made, and the momentum that the response made. */
  readonly solverError: number
  readonly solverMomentumError: Vector
}

export interface Contact {
  readonly ball: number
  /** Between two balls, the one with the higher index. */
  readonly other: Target
  readonly point: Vector
  /** The unit vector from `ball` towards `other`. */
  readonly normal: Vector
  /**
   * In kg·m/s: `ball` loses impulse × normal, and `other` gains it. Only the stepped solver's mistakes
   * make it negative (no approach test) or give `other` a different one (plain reflection).
   */
  readonly impulse: number
  /**
   * If there is friction here: its μ, and its impulse, which `ball` loses and `other` gains. That is along the
   * tangent a quarter turn anticlockwise from the normal and, where balls roll on a table, upwards.
   */
  readonly friction?: { readonly coefficient: number; readonly impulse: number; readonly lift: number }
  /** If `other` is a moving wall. Only a piston's changes. */
  readonly wallVelocity?: WallVelocity
  /** `other` is a thermal wall, which sent the ball off at random. `impulse` is only the normal part of that. */
  readonly thermal?: true
}

export interface WallVelocity {
  readonly before: Vector
  readonly after: Vector
}

export interface CollidingBall {
  readonly index: number
  readonly position: Vector
  /** Velocities. */
  readonly before: Vector
  readonly after: Vector
  /** If balls can turn. */
  readonly turning?: { readonly before: Readonly<Turning>; readonly after: Readonly<Turning> }
}

export interface Motion {
  readonly kinetic: number
  readonly momentum: Vector
}
