import type { Experiment } from '../../experiment/experiment'
import type { ErrorPoints } from '../../experiment/recording/comparison'
import type { Focus } from '../../experiment/recording/focus'
import type { Series } from '../../experiment/recording/lines/series'
import type { LogPage } from '../../experiment/recording/log/logPage'
import type { Noise } from '../../experiment/recording/lines/totalLines'
import type { Collision } from '../../physics/collision'
import type { ViewedTotals } from '../../physics/measure/viewedTotals'
import type { Jam, Simulation } from '../../physics/simulation'
import type { Editing } from '../state/editing/edits'
import type { Shown, Watching } from '../state/preferences'
import type { Selection } from '../state/selection'
import type { Readable, Store } from '../state/store'
import type { Concealment } from './concealment'
import type { Frame } from './frames'
import type { PlotChoices } from './plotChoice'
import type { Statistics } from './protocol'
import type { ReferenceChoice } from './reference'

/** How the run is being played. It changes seldom, so commands and menus can watch it. */
export interface PlaybackState {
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

  /** Why the set-up cannot be played. */
  readonly obstacle: string | undefined
}

export const UNPLAYED: PlaybackState = {
  playing: false,
  seeking: false,
  atStart: true,
  atStop: false,
  speed: 1,
  suitedSpeed: 1,
  realSpeed: undefined,
  obstacle: undefined
}

/** What the run has shown. `time`, `frame` and `end` change with every frame, and the rest as the plots do. */
export interface RunState {
  /** Counts set-ups: every edit that bears on the physics begins a new run. */
  readonly id: number
  /** The playhead. */
  readonly time: number
  /** None while the run is at its start: the experiment itself is then what to draw. */
  readonly frame: Frame | undefined
  /** How far the run has been recorded. */
  readonly end: number
  /** The collision that the playhead was brought to, until it moves on. */
  readonly collision: Collision | undefined
  /** A soft one is on show for as long as the playhead stays near it. */
  readonly focus: Focus | undefined
  /** The records that follow it in the same instant, as in a cradle. */
  readonly restOfInstant: readonly Collision[]
  /** The last few that playback has gone through, in a small scene. A new array when there are new ones. */
  readonly passed: readonly Collision[]
  readonly jam: Jam | undefined
  /** What a user's code has printed, up to the playhead. */
  readonly printed: Simulation['printed']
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

export const UNRUN: RunState = {
  id: 0,
  time: 0,
  frame: undefined,
  totals: undefined,
  noise: { energy: 0, momentum: 0 },
  end: 0,
  collision: undefined,
  focus: undefined,
  restOfInstant: [],
  passed: [],
  jam: undefined,
  printed: undefined,
  series: undefined,
  errors: undefined,
  marks: [],
  collisionCount: 0,
  following: undefined,
  statistics: undefined,
  measuring: undefined,
  page: undefined,
  paging: false
}

/** What the Statistics tab asks of the run. */
export interface StatisticsChoice {
  /** They cost time, so they are measured only while something shows them. */
  readonly shown: boolean
  /** The time that the averages begin at. */
  readonly from: number
}

/** They describe a gas in two dimensions. */
export const hasStatistics = ({ balls, physics }: Experiment): boolean => balls.length > 1 && !physics.track

/** What a run is of, and how it is watched. */
export interface Running extends Editing {
  readonly app: { readonly show: Readable<Shown>; readonly watching: Readable<Watching> }
  readonly selection: Selection
  readonly reference: ReferenceChoice
  readonly concealment: Concealment
  readonly plots: PlotChoices
  readonly statistics: Store<StatisticsChoice>
  readonly playback: Store<PlaybackState>
}
