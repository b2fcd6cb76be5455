import { createStore } from 'zustand/vanilla'
import type { ErrorPoints } from '../../experiment/recording/comparison'
import type { LogPage } from '../../experiment/recording/log/logPage'
import type { Series } from '../../experiment/recording/recording'
import type { Noise } from '../../experiment/recording/lines/totalLines'
import type { Collision } from '../../physics/collision'
import type { ViewedTotals } from '../../physics/measure/viewedTotals'
import type { Jam } from '../../physics/simulation'
import type { Statistics } from './protocol'

/** How the run is being played. It changes seldom, so commands and menus can watch it. */
interface PlaybackState {
  readonly playing: boolean
  /** Whether the playhead has been on its way somewhere for long enough to say so. */
  readonly seeking: boolean
  readonly atStart: boolean
  /** Whether the playhead is where the experiment's `stop` ends the run. */
  readonly atStop: boolean
  /** In simulated seconds a second. */
  readonly speed: number
  readonly suitedSpeed: number
  /** Present while the computer cannot keep up with `speed`. */
  readonly realSpeed: number | undefined
  readonly pauseOnCollision: boolean
  /** Whether the exact solver is to run beside the stepped one. */
  readonly compare: boolean
  /** Why the set-up cannot be played. */
  readonly obstacle: string | undefined
}

export const playbackStore = createStore<PlaybackState>(() => ({
  playing: false,
  seeking: false,
  atStart: true,
  atStop: false,
  speed: 1,
  suitedSpeed: 1,
  realSpeed: undefined,
  pauseOnCollision: false,
  compare: false,
  obstacle: undefined
}))

/** What the run has shown. `time` and `end` change with every frame, and the rest as the plots do. */
export interface RunState {
  /** Counts set-ups: every edit that bears on the physics begins a new run. */
  readonly id: number
  /** The playhead. */
  readonly time: number
  /** How far the run has been recorded. */
  readonly end: number
  /** The collision that the playhead was brought to, until it moves on. */
  readonly collision: Collision | undefined
  /** The records that follow it in the same instant, as in a cradle. */
  readonly restOfInstant: readonly Collision[]
  /** The last few that playback has gone through, in a small scene. A new array when there are new ones. */
  readonly passed: readonly Collision[]
  readonly jam: Jam | undefined
  /** At the playhead, in the frame of reference. */
  readonly totals: ViewedTotals | undefined
  readonly noise: Noise
  readonly series: Series | undefined
  readonly errors: ErrorPoints | undefined
  readonly marks: readonly number[]
  readonly collisionCount: number
  /** While balls' lines are being replayed, the share that is done. */
  readonly following: number | undefined
  readonly statistics: Statistics | undefined
  /** While the run is being replayed for its statistics, the share that is done. */
  readonly measuring: number | undefined
  readonly page: LogPage | undefined
  readonly paging: boolean
}

/** The totals are not here: they stay until the new run's arrive, so that the ledger does not blink. */
export const UNRUN = {
  time: 0,
  end: 0,
  collision: undefined,
  restOfInstant: [],
  passed: [],
  jam: undefined,
  series: undefined,
  errors: undefined,
  marks: [],
  collisionCount: 0,
  following: undefined,
  statistics: undefined,
  measuring: undefined,
  page: undefined,
  paging: false
} satisfies Partial<RunState>

export const runStore = createStore<RunState>(() => ({
  ...UNRUN,
  id: 0,
  totals: undefined,
  noise: { energy: 0, momentum: 0 }
}))

/** Sets only if something differs, since a store tells its listeners of every set. */
export function updatePlayback(change: Partial<PlaybackState>): void {
  const state = playbackStore.getState()
  const keys = Object.keys(change) as (keyof PlaybackState)[]
  if (keys.some((key) => change[key] !== state[key])) playbackStore.setState(change)
}
