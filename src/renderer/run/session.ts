import type { Experiment } from '../../experiment/experiment'
import type { PageRequest } from '../../experiment/recording/logPage'
import { toScene } from '../../experiment/toScene'
import { currentExperiment } from '../state/document'
import { showError, showNotice } from '../state/notices'
import { showFrame } from './frames'
import { describeJam, describeOverlap, NO_NEXT_COLLISION } from './messages'
import { PlayClock } from './playClock'
import type { Answer, Goal, Report, Request } from './protocol'
import { playbackStore, runStore, updatePlayback } from './runState'

/** A seek that lasts longer than this, in milliseconds, is shown as under way. */
const PATIENCE = 400

/** Plots wait this long between updates, in milliseconds, and longer by so much for each point they hold. */
const PLOT_INTERVAL = 45
const PLOT_INTERVAL_PER_POINT = 0.04

/** The window's side of one run: what is still to be asked of the worker, and what to make of its answers. */
export class Session {
  follow: readonly number[] | undefined
  page: PageRequest | undefined
  /** Where the playhead is to go, in order. The first may be under way. */
  private goals: Goal[] = []
  private underWay: { readonly goal: Goal; readonly since: number } | undefined
  private clock: PlayClock | undefined
  private state: 'unloaded' | 'loaded' | 'blocked' = 'unloaded'
  private time = 0
  /** Whether the request in flight is a frame of playback. */
  private played = false
  private workerIsBusy = false
  private plotsAreStale = false
  private plotsDue = 0
  private jamWasTold = false

  /** `settled` is the earliest time to build the scene unasked: a drag must not rebuild a crowd each frame. */
  constructor(
    private readonly experiment: Experiment,
    private readonly settled: number
  ) {}

  get blocked(): boolean {
    return this.state === 'blocked'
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
  }

  /** For a goal that counts from where the last one ends. */
  thenGoTo(goal: Goal): void {
    this.goals.push(goal)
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
    const { follow, page } = this
    const active = urgent || this.workerIsBusy
    if (!(active || loading || follow || page || this.plotsAreStale)) return
    this.follow = this.page = undefined
    const goal = this.nextGoal(now)
    // The speed to play at is not known until the scene has been loaded.
    this.played = playing && !loading && !this.underWay
    return {
      scene: loading ? toScene(this.experiment) : undefined,
      goal: this.played ? this.play(now) : goal,
      follow,
      page,
      wantsSeries: !active || now >= this.plotsDue
    }
  }

  receive(report: Answer, now: number): () => void {
    if ('overlap' in report) {
      this.block(describeOverlap(report.overlap, this.experiment))
      return () => runStore.setState({ totals: undefined })
    }
    const { time, end, balls, collision, jam, following, page, plotted, suitedSpeed } = report
    this.time = time
    this.plotsAreStale = !plotted
    if (plotted) this.plotsDue = now + PLOT_INTERVAL + PLOT_INTERVAL_PER_POINT * countPoints(plotted)
    if (this.played && collision && this.goals.length === 0) this.pauseAt(collision.number)
    if (this.underWay && report.goal !== 'underWay') this.arrive(report.goal)
    const paging = this.page !== undefined
    this.workerIsBusy = following !== undefined || page === 'underWay'
    if (suitedSpeed !== playbackStore.getState().suitedSpeed)
      updatePlayback({ suitedSpeed, speed: suitedSpeed })

    return () => {
      showFrame(balls && { time, balls })
      updatePlayback({
        obstacle: undefined,
        atStart: !balls,
        seeking: this.underWay !== undefined && now - this.underWay.since > PATIENCE,
        realSpeed: this.clock?.realSpeed
      })
      const { totals, noise, collisionCount } = report
      runStore.setState({
        time,
        end,
        collision,
        ...((plotted || !this.played) && { totals, noise, collisionCount, jam, following, ...plotted }),
        ...(page && page !== 'underWay' && { page, paging })
      })
      if (jam && !this.jamWasTold) showNotice(describeJam(jam, currentExperiment()))
      this.jamWasTold ||= jam !== undefined
    }
  }

  fail(error: unknown): void {
    showError('The simulation stopped with an error.', error instanceof Error ? error.message : String(error))
    this.block('The simulation stopped with an error. Reset it, or change the set-up.')
  }

  private block(obstacle: string): void {
    this.state = 'blocked'
    updatePlayback({ obstacle, playing: false, seeking: false, realSpeed: undefined })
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
    showNotice(NO_NEXT_COLLISION)
  }

  private play(now: number): Goal {
    const { speed, pauseOnCollision } = playbackStore.getState()
    this.clock ??= new PlayClock(speed, now / 1000, this.time)
    return { to: pauseOnCollision ? 'timeOrCollision' : 'time', time: this.clock.tick(now / 1000, this.time) }
  }

  /** The worker's turn may have ended before the collision's instant was complete. */
  private pauseAt(number: number): void {
    updatePlayback({ playing: false })
    this.goTo({ to: 'collision', number })
  }
}

function countPoints({ series }: NonNullable<Report['plotted']>): number {
  const lines = [series.totals, ...series.balls.values()].flatMap((group) => Object.values(group))
  return lines.reduce((sum, { times }) => sum + times.length, 0)
}
