import type { Present } from '../../experiment/edits/present'
import type { Experiment } from '../../experiment/experiment'
import type { PageRequest } from '../../experiment/recording/log/logPage'
import type { Following } from '../../experiment/recording/lines/viewLines'
import { groupsOf } from '../../experiment/recording/lines/gasLines'
import { toScene } from '../../experiment/toScene'
import { describeEnd } from '../../experiment/wording'
import { currentExperiment } from '../state/document'
import { showNotice } from '../state/notices'
import { formatShort } from '../ui/numbers/formatNumber'
import { isConcealed } from './concealment'
import { currentFrame, showFrame } from './frames'
import { describeIncomparable, describeJam, describeOverlap, noNextCollision, NOT_TELLING } from './messages'
import { PlayClock } from './playClock'
import type { Answer, Goal, Outlook, Readings, Report, Request } from './protocol'
import { playbackStore, runStore, updatePlayback } from './runState'
import { statisticsStore } from './statistics'

/** A seek that lasts longer than this, in milliseconds, is shown as under way. */
const PATIENCE = 400

/** Plots and ledger wait this long between updates, in milliseconds, and longer by so much for each point they hold. */
const READING_INTERVAL = 50
const INTERVAL_PER_POINT = 0.04

/** With results hidden, a scene of up to this many balls waits at its first collision. */
const PREDICTABLE = 30

const START = { time: 0, frame: undefined, collision: undefined, restOfInstant: [], atStop: false }

/** The window knows the set-up, so it need not wait for a worker that is busy with a heavy step. */
function showStart(): void {
  const { frame, atStop, ...playhead } = START
  showFrame(frame)
  updatePlayback({ atStart: true, atStop })
  runStore.setState(playhead)
}

/** The window's side of one run: what is still to be asked of the worker, and what to make of its answers. */
export class Session {
  follow: Following | undefined
  outlook: Outlook | undefined
  page: PageRequest | undefined
  /** Where the playhead is to go, in order. The first may be under way. */
  private goals: Goal[] = []
  private underWay: { readonly goal: Goal; readonly since: number } | undefined
  private clock: PlayClock | undefined
  private state: 'unloaded' | 'loaded' | 'blocked' = 'unloaded'
  private time = 0
  /** Whether the request in flight is a frame of playback. */
  private played = false
  /** The jobs that the worker has yet to finish. */
  private replaying = false
  private paging = false
  private catchingUp = false
  private readonly spares: Float64Array[] = []
  private readingsAreStale = false
  private readingsDue = 0
  /** What the worker's statistics are of. */
  private measured: { readonly from: number; readonly balls: Experiment['balls'] } | undefined
  private jamWasTold = false
  private wasAtEnd = false
  private onPresent: ((state: Present | undefined) => void) | undefined

  /** `settled` is the earliest time to build the scene unasked: a drag must not rebuild a crowd each frame. */
  constructor(
    private readonly experiment: Experiment,
    private readonly settled: number
  ) {}

  get isBlocked(): boolean {
    return this.state === 'blocked'
  }

  /** Whether the worker has been sent this run's scene. */
  get isLoaded(): boolean {
    return this.state === 'loaded'
  }

  /** Where the playhead is, or will be once it gets to the time it was last sent to. */
  get destination(): number {
    const goal = this.goals.at(-1)
    return goal?.to === 'start' ? 0 : goal?.to === 'time' ? goal.time : this.time
  }

  /** Drops any other goals. */
  goTo(goal: Goal): void {
    this.goals = [goal]
    this.restartClock()
    this.abandon()
    if (goal.to === 'start') showStart()
  }

  /** Halts, and gives the state there. Gives none if the playhead is sent elsewhere first, or the run ends. */
  present(): Promise<Present | undefined> {
    this.goTo({ to: 'present' })
    return new Promise((resolve) => (this.isBlocked ? resolve(undefined) : (this.onPresent = resolve)))
  }

  abandon(): void {
    this.onPresent?.(undefined)
  }

  /** For a goal that counts from where the last one ends. */
  thenGoTo(goal: Goal): void {
    this.goals.push(goal)
  }

  /** For when something is wanted of the readings that the last ones lacked. */
  readAgain(): void {
    this.readingsAreStale = true
  }

  restartClock(): void {
    this.clock = undefined
  }

  request(now: number): Omit<Request, 'milliseconds'> | undefined {
    const { playing } = playbackStore.getState()
    const urgent = playing || this.goals.length > 0
    if (this.state === 'blocked' || (this.state === 'unloaded' && !urgent && now < this.settled)) return
    const loading = this.state === 'unloaded'
    this.state = 'loaded'
    const { follow, outlook, page } = this
    const measure = this.toMeasure()
    const active = urgent || this.replaying || this.paging || this.catchingUp
    if (!(active || loading || follow || outlook || measure || page || this.readingsAreStale)) return
    this.follow = this.outlook = this.page = undefined
    this.paging ||= page !== undefined
    const goal = this.nextGoal(now)
    // The speed to play at is not known until the scene has been loaded.
    this.played = playing && !loading && !this.underWay
    return {
      scene: loading ? toScene(this.experiment) : undefined,
      goal: this.played ? this.play(now) : goal,
      follow,
      outlook,
      measure,
      wantsStatistics: statisticsStore.getState().shown,
      page,
      spare: this.spares.pop(),
      wantsReadings: !active || now >= this.readingsDue || (!this.played && 'onArrival')
    }
  }

  receive(answer: Answer, now: number): () => void {
    if ('overlap' in answer) {
      this.block(describeOverlap(answer.overlap, this.experiment))
      suitSpeed(answer.suitedSpeed)
      return () => {}
    }
    const { time, collision, following, page, readings, suitedSpeed } = answer
    this.time = time
    if (answer.present) this.onPresent?.(answer.present)
    this.replaying = following !== undefined || answer.measuring !== undefined
    this.paging = page === 'underWay'
    this.catchingUp = answer.catchingUp
    this.readingsAreStale = !readings
    if (readings) this.readingsDue = now + READING_INTERVAL + INTERVAL_PER_POINT * countPoints(readings)
    if (this.played && collision && this.goals.length === 0) this.pauseAt(collision.number)
    if (this.played && answer.atStop && this.goals.length === 0) updatePlayback({ playing: false })
    if (answer.incomparable) {
      showNotice(describeIncomparable(answer.incomparable, currentExperiment()))
      updatePlayback({ compare: false })
    }
    if (this.underWay && answer.goal !== 'underWay') this.arrive(answer.goal)
    suitSpeed(suitedSpeed)
    return () => this.show(answer, now)
  }

  /** Asks nothing more of the worker, and shows why in place of the run's results. */
  block(obstacle: string): void {
    this.state = 'blocked'
    this.abandon()
    updatePlayback({ obstacle, playing: false, seeking: false, realSpeed: undefined })
    runStore.setState({ totals: undefined, series: undefined, statistics: undefined })
  }

  private show(report: Report, now: number): void {
    if (this.isBlocked) return
    const { end, ended, jam, following, page, readings } = report
    // An answer from before a reset must not put the balls back where they were.
    const { time, frame, collision, restOfInstant, atStop } = this.goals[0]?.to === 'start' ? START : report
    const last = currentFrame()
    showFrame(frame)
    if (last && frame) this.spares.push(last.balls)
    updatePlayback({
      obstacle: undefined,
      atStart: !frame,
      atStop,
      seeking: this.underWay !== undefined && now - this.underWay.since > PATIENCE,
      realSpeed: this.clock?.realSpeed
    })
    const paging = this.paging || this.page !== undefined
    runStore.setState({
      time,
      end,
      collision,
      restOfInstant,
      following,
      measuring: report.measuring,
      paging,
      ...(report.passed.length > 0 && { passed: report.passed }),
      ...(readings && { ...readings, jam }),
      ...(typeof page === 'object' && { page })
    })
    if (jam && !this.jamWasTold && !isConcealed()) {
      showNotice(describeJam(jam, currentExperiment()))
      this.jamWasTold = true
    }
    // At each arrival, and with results hidden too: the run would otherwise seem to have frozen.
    if (ended && !this.wasAtEnd) showNotice(describeEnd(ended, formatShort(ended.time)))
    this.wasAtEnd = ended !== undefined
  }

  /** Once begun, statistics are kept up for the rest of the run, so that coming back to them costs no replay. */
  private toMeasure(): Request['measure'] {
    const { shown, from } = statisticsStore.getState()
    if (!shown) return
    const { measured } = this
    const experiment = currentExperiment()
    const { balls } = experiment
    const sameKinds =
      measured?.balls === balls || measured?.balls.every(({ kind }, i) => kind === balls[i].kind)
    this.measured = { from, balls }
    if (measured?.from === from && sameKinds) return
    return { from, groups: groupsOf(experiment).map((group) => group.balls) }
  }

  private nextGoal(now: number): Goal | undefined {
    const [goal] = this.goals
    if (!goal || goal === this.underWay?.goal) return
    this.underWay = { goal, since: this.underWay?.since ?? now }
    return goal
  }

  private arrive(outcome: Report['goal']): void {
    if (this.goals[0] === this.underWay?.goal) this.goals.shift()
    this.underWay = undefined
    if (outcome !== 'missed') return
    this.goals = this.goals.filter(({ to }) => to !== 'nextCollision')
    showNotice(isConcealed() ? NOT_TELLING : noNextCollision(this.experiment))
  }

  private play(now: number): Goal {
    const { speed, pauseOnCollision } = playbackStore.getState()
    this.clock ??= new PlayClock(speed, now / 1000, this.time)
    const awaitsPrediction = isConcealed() && this.experiment.balls.length <= PREDICTABLE
    const to = pauseOnCollision ? 'timeOrCollision' : awaitsPrediction ? 'timeOrFirstCollision' : 'time'
    return { to, played: true, time: this.clock.tick(now / 1000, this.time) }
  }

  /** The worker's turn may have ended before the collision's instant was complete. */
  private pauseAt(number: number): void {
    updatePlayback({ playing: false })
    this.goTo({ to: 'collision', number })
  }
}

function suitSpeed(suitedSpeed: number): void {
  if (suitedSpeed !== playbackStore.getState().suitedSpeed)
    updatePlayback({ suitedSpeed, speed: suitedSpeed })
}

function countPoints({ series }: Readings): number {
  if (!series) return 0
  const lines = [series.totals, ...series.balls.values()].flatMap((group) => Object.values(group))
  return lines.reduce((sum, { times }) => sum + times.length, 0)
}
