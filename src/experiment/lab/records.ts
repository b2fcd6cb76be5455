import type { Collision, Motion } from '../../physics/collision'
import type { Target } from '../../physics/scene'
import type { Vector } from '../../physics/vector'
import type { Analysis, TypedCell } from '../analysis/analysis'
import type { Setup } from '../experiment'
import type { GasAverage } from '../quantities/region'
import type { Swing } from '../quantities/swing'
import type { Coast } from './coast'

/**
 * Data that never changes, held as the text that it has in the file. So it is serialised only once, its
 * size is always known, and it crosses to a worker as one string. `unseal` gives the data.
 */
export interface Sealed<Data> {
  readonly text: string
  /** The size of the text in UTF-8. */
  readonly bytes: number
  /** Never present: it tells the compiler what is inside. */
  readonly of?: Data
}

/** A row of the lab sheet. */
export interface LabRun {
  readonly name: string
  /** Whether it is overlaid on the plots. */
  readonly plotted: boolean
  /** The number of the collision that the lab sheet reads, in place of the first between balls. */
  readonly collision?: number
  readonly typed?: readonly TypedCell[]
  readonly record: Sealed<RunRecord>
}

/** What a run showed, in the lab's frame. It needs no solver to read. */
export interface RunRecord {
  readonly duration: number
  /** All that the run had. `collisions` may list fewer. */
  readonly collisionCount: number
  readonly setup: Setup
  readonly collisions: readonly KeptCollision[]
  /** In a small scene in which balls can rise or swing. */
  readonly swings?: readonly Swing[]
  /** Of a gas, from its settling time on. */
  readonly averages?: readonly GasAverage[]
  /** None until the run is kept. */
  readonly series: readonly KeptSeries[]
}

export interface KeptCollision {
  readonly number: number
  readonly time: number
  readonly kind: Collision['kind']
  readonly exact: boolean
  /** These four are of its first contact between balls, or else of its first. */
  readonly ball?: string
  readonly other?: string
  readonly otherIs?: Target['kind']
  readonly normal?: Vector
  readonly contactCount: number
  /** Summed over its contacts. */
  readonly impulse: number
  /** Of a soft collision. */
  readonly peakForce?: number
  readonly contactTime?: number
  readonly restitution: number
  readonly dissipated: number
  readonly released: number
  readonly fixedImpulse: Vector
  /** Of all the scene's balls together. */
  readonly before: Motion
  readonly after: Motion
  /** All that took part. `balls` may list fewer, and begins with `ball` and `other`. */
  readonly ballCount: number
  readonly balls: readonly KeptBall[]
}

export interface KeptBall extends Coast {
  readonly name: string
  readonly mass: number
  readonly position: Vector
  /** Velocities. */
  readonly before: Vector
  readonly after: Vector
  /** Where balls can spin: in rad/s, and the energy of its turning, roll included. */
  readonly spinBefore?: number
  readonly spinAfter?: number
  readonly rotationalBefore?: number
  readonly rotationalAfter?: number
}

/** Points to be joined by straight lines. Times never fall, and two points at one time are a jump. */
export interface KeptSeries {
  readonly quantity: string
  /** Absent for all the balls together. */
  readonly ball?: string
  readonly unit: string
  /** Whether points were dropped that the line did not pass through anyway. */
  readonly thinned: boolean
  readonly times: readonly number[]
  readonly values: readonly number[]
}

/** It has a graph only while `graph` is there. */
export interface SheetChoices extends Analysis {
  /** Absent while they follow the scene. */
  readonly columns?: readonly string[]
}

export interface Sweep {
  /** The longest that each run lasted. */
  readonly until: number
  readonly setup: Setup
  readonly varied: SweepColumn<number>
  /** Null where a run gave none. */
  readonly results: readonly SweepColumn<number | null>[]
  /** Why, for each varied value that lacks a result. */
  readonly gaps: readonly { readonly value: number; readonly reason: string }[]
  readonly analysis?: Analysis & { readonly typed?: readonly TypedCell[] }
}

interface SweepColumn<Value> {
  readonly quantity: string
  readonly label: string
  readonly unit: string
  readonly values: readonly Value[]
  /** Standard errors, if any of its values has one. */
  readonly errors?: readonly (number | null)[]
}

/** A burst counts; the stepped solver's parting of two balls, which gives no impulse, does not. */
export const isBetweenBalls = ({ kind, otherIs }: Pick<KeptCollision, 'kind' | 'otherIs'>): boolean =>
  otherIs === 'ball' && kind !== 'overlap'
