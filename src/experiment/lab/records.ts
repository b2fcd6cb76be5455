// The lab's records. `schema/kept.ts` lists their keys, and says what each means.

import type { Analysis } from '../analysis/analysis'
import type { Setup } from '../experiment'
import type { FromSchema } from '../schema/fields'
import type * as schemas from '../schema/kept'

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
export interface LabRun extends FromSchema<typeof schemas.runHeadSchema> {
  readonly record: Sealed<RunRecord>
}

/** What a run showed, in the lab's frame. It needs no solver to read. */
export interface RunRecord extends Omit<FromSchema<typeof schemas.recordSchema>, 'setup'> {
  readonly setup: Setup
  /** It may list fewer than `collisionCount`. */
  readonly collisions: readonly KeptCollision[]
  readonly series: readonly KeptSeries[]
}

export interface KeptCollision extends FromSchema<typeof schemas.collisionSchema> {
  readonly balls: readonly KeptBall[]
}

export type KeptBall = FromSchema<typeof schemas.keptBallSchema>

export type KeptSeries = FromSchema<typeof schemas.seriesSchema>

/** It has a graph only while `graph` is there. */
export interface SheetChoices extends Analysis {
  /** Absent while they follow the scene. */
  readonly columns?: readonly string[]
}

export interface Sweep extends Omit<FromSchema<typeof schemas.sweepSchema>, 'setup'> {
  readonly setup: Setup
  readonly results: readonly FromSchema<typeof schemas.resultSchema>[]
  readonly gaps: readonly FromSchema<typeof schemas.gapSchema>[]
}

/** A burst counts; the stepped solver's parting of two balls, which gives no impulse, does not. */
export const isBetweenBalls = ({ kind, otherIs }: Pick<KeptCollision, 'kind' | 'otherIs'>): boolean =>
  otherIs === 'ball' && kind !== 'overlap'
