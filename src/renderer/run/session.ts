import type { Present } from '../../experiment/edits/present'
import { toScene } from '../../experiment/toScene'
import type { Store } from '../state/store'
import { Goals } from './goals'
import { describeIncomparable, describeOverlap, noNextCollision, NOT_TELLING } from './messages'
import { PlayClock } from './playClock'
import type { Answer, Goal, Report, Request } from './protocol'
import { Reporter, START } from './reporter'
import type { Running, RunState } from './runState'
import { SideJobs } from './sideJobs'

/** With results hidden, a scene of up to this many balls waits at its first collision. */
const PREDICTABLE = 30

/** The window's side of one run: what to ask of the worker next, and what to make of its answers. */
export class Session {
  readonly goals = new Goals()
  readonly jobs = new SideJobs(this.running)
  /** `loaded` once the worker has been sent this run's scene. */
  stage: 'unloaded' | 'loaded' | 'blocked' = 'unloaded'
  /** Absent until playback goes on, and taken away to restart it. */
  clock: PlayClock | undefined
  private readonly experiment = this.running.document.experiment
  private readonly reporter = new Reporter(this.running, this.record)
  private time = 0
  /** Whether the request in flight is a frame of playback. */
  private played = false
  /** How many resets there have been, and had been when the request in flight was made. */
  private resets = 0
  private resetsAtRequest = 0
  private onPresent: ((state: Present | undefined) => void) | undefined

  /** `settled` is the earliest time to build the scene unasked: a drag must not rebuild a crowd each frame. */
  constructor(
    private readonly running: Running,
    private readonly record: Store<RunState>,
    private readonly settled: number
  ) {}

  /** Where the playhead is, or will be once it gets to the time it was last sent to. */
  get destination(): number {
    return this.goals.destination ?? this.time
  }

  /** Pauses, and drops any other goals. */
  goTo(goal: Goal): void {
    this.running.playback.set({ playing: false })
    this.goals.replace(goal, performance.now())
    this.clock = undefined
    this.abandon()
    if (goal.to !== 'start') return
    this.resets++
    this.reporter.showPlayhead(START)
  }

  /** Halts, and gives the state there. Gives none if the playhead is sent elsewhere first, or the run ends. */
  present(): Promise<Present | undefined> {
    this.goTo({ to: 'present' })
    return new Promise((resolve) =>
      this.stage === 'blocked' ? resolve(undefined) : (this.onPresent = resolve)
    )
  }

  abandon(): void {
    this.onPresent?.(undefined)
  }

  /** Asks nothing more of the worker, and shows why in place of the run's results. */
  block(obstacle: string): void {
    this.stage = 'blocked'
    this.abandon()
    this.running.playback.set({ obstacle, playing: false, seeking: false, realSpeed: undefined })
    this.record.set({ totals: undefined, series: undefined, statistics: undefined })
  }

  request(now: number): Omit<Request, 'milliseconds'> | undefined {
    const { goals, jobs } = this
    const { playing } = this.running.playback.state
    const urgent = playing || goals.first !== undefined
    const loading = this.stage === 'unloaded'
    if (this.stage === 'blocked' || (loading && !urgent && now < this.settled)) return
    this.stage = 'loaded'
    const active = urgent || jobs.areUnderWay
    const fresh = jobs.take()
    if (!(active || loading || jobs.readingsAreStale || Object.values(fresh).some(Boolean))) return

    if (playing) goals.cutDetourShort()
    const goal = goals.take(now)
    this.resetsAtRequest = this.resets
    // The speed to play at is not known until the scene has been loaded.
    this.played = playing && !loading && !goals.isUnderWay
    return {
      ...fresh,
      scene: loading ? toScene(this.experiment) : undefined,
      goal: this.played ? this.play(now) : goal,
      wantsStatistics: this.running.statistics.state.shown,
      spare: this.reporter.spares.pop(),
      wantsReadings: !active || now >= jobs.readingsDue || (!this.played && 'onArrival')
    }
  }

  /** Returns how to show the answer. */
  receive(answer: Answer, now: number): () => void {
    const { playback, notices, concealment, plots, document } = this.running
    const { suitedSpeed } = answer
    if (suitedSpeed !== playback.state.suitedSpeed) playback.set({ suitedSpeed, speed: suitedSpeed })
    if ('overlap' in answer) {
      this.block(describeOverlap(answer.overlap, this.experiment))
      return () => {}
    }
    if (!playback.state.playing) this.goals.undoIfLate(this.time, answer.time, now)
    this.jobs.receive(answer, now)
    if (answer.present) this.onPresent?.(answer.present)
    if (this.played && !this.goals.first) {
      // The worker's turn may have ended before the collision's instant was complete.
      if (answer.collision) this.goTo({ to: 'collision', number: answer.collision.number })
      if (answer.atStop) playback.set({ playing: false })
    }
    if (answer.incomparable && this.running.app.watching.state.compare) {
      notices.say(describeIncomparable(answer.incomparable, document.experiment))
      plots.compare(false)
    }
    if (this.goals.isUnderWay && answer.goal !== 'underWay') {
      this.goals.arrive(answer.goal === 'missed')
      if (answer.goal === 'missed')
        notices.say(concealment.veil(noNextCollision(this.experiment), NOT_TELLING))
    }
    const { isOnDetour } = this.goals
    if (!isOnDetour) this.time = answer.time
    const resets = this.resetsAtRequest
    return () => this.show(answer, now, isOnDetour, resets < this.resets)
  }

  private show(report: Report, now: number, isOnDetour: boolean, isBeforeReset: boolean): void {
    if (this.stage === 'blocked') return
    const { goals, clock } = this
    this.running.playback.set({
      obstacle: undefined,
      seeking: goals.isSlow(now),
      realSpeed: clock?.realSpeed
    })
    if (isOnDetour) return this.reporter.showRecord(report, this.jobs.isPaging)
    // An answer from before a reset must not put the balls back where they were.
    this.reporter.show(report, isBeforeReset ? START : report, this.jobs.isPaging)
  }

  private play(now: number): Goal {
    const { app, playback, concealment } = this.running
    this.clock ??= new PlayClock(playback.state.speed, now / 1000, this.time)
    const awaitsPrediction = concealment.state.concealed && this.experiment.balls.length <= PREDICTABLE
    const waits = awaitsPrediction ? 'timeOrFirstCollision' : 'time'
    const to = app.watching.state.pauseOnCollision ? 'timeOrCollision' : waits
    return { to, played: true, time: this.clock.tick(now / 1000, this.time) }
  }
}
