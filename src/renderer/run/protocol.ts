import type { Present } from '../../experiment/edits/present'
import type { ErrorPoints } from '../../experiment/recording/comparison'
import type { GasRecord } from '../../experiment/recording/lines/gasLines'
import type { Series } from '../../experiment/recording/lines/series'
import type { LogPage, PageRequest } from '../../experiment/recording/log/logPage'
import type { Traced } from '../../experiment/recording/paths/path'
import type { Noise } from '../../experiment/recording/lines/totalLines'
import type { Following } from '../../experiment/recording/lines/viewLines'
import type { Collision } from '../../physics/collision'
import type { GasTheory } from '../../physics/measure/gasTheory'
import type { Group } from '../../physics/measure/heat'
import type { Region } from '../../physics/measure/region'
import type { SpeedDistribution } from '../../physics/measure/speedDistribution'
import type { Reference } from '../../physics/measure/reference'
import type { ViewedTotals } from '../../physics/measure/viewedTotals'
import type { Overlap } from '../../physics/overlaps'
import type { Scene } from '../../physics/scene'
import type { Ended, Jam, Simulation } from '../../physics/simulation'
import type { Frame } from './frames'

/** Where the playhead is to go. */
export type Goal =
  | {
      readonly to: 'time' | 'timeOrCollision' | 'timeOrFirstCollision'
      readonly time: number
      readonly played?: boolean
    }
  | { readonly to: 'collision'; readonly number: number }
  | { readonly to: 'solverFrame'; readonly direction: 1 | -1 }
  | { readonly to: 'start' | 'nextCollision' | 'previousCollision' | 'halt' | 'present' }

/** How the run is looked at, and what is to be drawn besides the balls. */
export interface Outlook {
  readonly reference: Reference
  /** What has a trail of its recent path, and the balls whose trails last the whole run. */
  readonly traced: readonly Traced[]
  readonly lasting?: readonly number[]
  readonly compare: boolean
  /** The ball whose lasting forces are wanted. */
  readonly freeBody?: number
}

export interface StatisticsRequest {
  readonly from: number
  /** The first is all the balls. */
  readonly groups: readonly Group[]
  readonly regions?: readonly Region[]
}

export interface Statistics extends GasRecord {
  /** By group, at the playhead. */
  readonly speeds: readonly SpeedDistribution[]
  readonly theory: GasTheory | undefined
}

/** One turn of the worker. Each job given replaces the last of its kind; unfinished ones carry on. */
export interface Request {
  /** Begins a new run. */
  readonly scene?: Scene
  readonly goal?: Goal
  readonly follow?: Following
  readonly outlook?: Outlook
  readonly measure?: StatisticsRequest
  readonly page?: PageRequest
  /** `onArrival`: only if the goal is reached, so that a ledger at rest always agrees with the clock. */
  readonly wantsReadings: boolean | 'onArrival'
  readonly wantsStatistics: boolean
  /** An old frame to write the new one into. A fresh one each time would have a crowd's window collect garbage. */
  readonly spare: Float64Array | undefined
  /** How long to work on each job before answering. */
  readonly milliseconds: number
}

/** A scene that starts with an overlap is not run. */
export type Answer = Report | { readonly overlap: Overlap; readonly suitedSpeed: number }

export interface Report {
  readonly time: number
  /** Absent at the start. */
  readonly frame: Frame | undefined
  readonly collision: Collision | undefined
  readonly restOfInstant: readonly Collision[]
  /** The last few collisions that this turn played through, in a small scene. */
  readonly passed: readonly Collision[]
  readonly atStop: boolean
  /** Whether trails, ghosts or the like are still on their way to the playhead. */
  readonly catchingUp: boolean
  /** Why the exact solver cannot run beside the stepped one. Sent once. */
  readonly incomparable: Overlap | undefined
  /** Sent on reaching the goal `present`. */
  readonly present: Present | undefined
  readonly jam: Jam | undefined
  readonly ended: Ended | undefined
  readonly end: number
  readonly suitedSpeed: number
  /** `missed`: the collision that was asked for does not exist. */
  readonly goal: 'underWay' | 'reached' | 'missed'
  /** While balls' lines are being replayed, the share that is done. */
  readonly following: number | undefined
  /** Likewise for statistics. */
  readonly measuring: number | undefined
  readonly page: LogPage | 'underWay' | undefined
  readonly readings: Readings | undefined
}

/** What costs too much to work out and to show for every frame. */
export interface Readings {
  /** At the playhead, in the frame of reference. */
  readonly totals: ViewedTotals
  readonly noise: Noise
  readonly collisionCount: number
  readonly errors: ErrorPoints | undefined
  readonly statistics: Statistics | undefined
  readonly printed: Simulation['printed']
  /** These two are left out while they are as they were last sent. */
  readonly series?: Series
  readonly marks?: readonly number[]
}

/** A search for the next collision gives up after this many seconds of playback at the suited speed. */
export const SEARCH_HORIZON = 3600
