import { isSealed } from '../../experiment/assignment/assignment'
import type { Present } from '../../experiment/edits/present'
import type { Experiment } from '../../experiment/experiment'
import type { PageRequest } from '../../experiment/recording/log/logPage'
import { FRAMES_PER_SECOND } from '../../experiment/recording/pace'
import { sameRun } from '../../experiment/setup/alike'
import { roundNumber, rungOf } from '../../experiment/roundNumbers'
import { watch, type Store } from '../state/store'
import { Driver } from './driver'
import type { Goal } from './protocol'
import type { Running, RunState } from './runState'

/** Speeds run from a thousandth of the suited one to a thousand times it, and always take in real time. */
const RUNGS_EACH_WAY = 9

/** The controls of the run. It begins again at every edit that bears on the physics. */
export class Run {
  private readonly driver = new Driver(this.running, this.record)

  constructor(
    private readonly running: Running,
    private readonly record: Store<RunState>
  ) {
    const { app, plots, reference, selection, statistics, signal } = running
    watch([plots, reference, selection, app.show, app.watching], () => this.lookAgain(), signal)
    statistics.subscribe(() => (this.driver.wake().jobs.readingsAreStale = true))
    record.subscribe(({ end }, before) => {
      // Once a gas has settled, its statistics begin again, unless the user has restarted them.
      const settle = running.document.experiment.averages?.settle ?? 0
      if (before.end <= settle && end > settle && statistics.state.from === 0)
        statistics.set({ from: settle })
    })
  }

  /** The time that the playhead is on its way to, where that is known beforehand. */
  get destination(): number | undefined {
    return this.driver.session.goals.destination
  }

  follow(now: Experiment, before: Experiment): void {
    const hasOtherBalls = now.balls !== before.balls
    // The reason why a run is blocked names its balls.
    const isFreed = (hasOtherBalls && this.isBlocked) || isSealed(now) !== isSealed(before)
    if (isFreed || !sameRun(now, before)) this.driver.begin()
    else if (hasOtherBalls || now.runs !== before.runs) this.lookAgain()
  }

  /** From the stop, it begins again. */
  play(): void {
    const { playback } = this.running
    if (playback.state.atStop) this.goTo({ to: 'start' })
    playback.set({ playing: true })
    this.driver.steer().clock = undefined
  }

  playFrom(time: number): void {
    // The very start would put away the collision that is on show.
    this.goTo({ to: 'time', time })
    this.running.playback.set({ atStop: false })
    this.play()
  }

  /** Also gives up a seek that is under way. */
  pause(): void {
    this.goTo({ to: 'halt' })
  }

  /** Pauses, and gives the exact state at the playhead; or none, if it is hidden, or an edit or a seek comes first. */
  async present(): Promise<Present | undefined> {
    return this.running.concealment.state.concealed ? undefined : this.driver.steer().present()
  }

  reset(): void {
    if (this.isBlocked) this.driver.begin()
    else this.seek(0)
  }

  readonly seek = (time: number): void => this.goInOrder(time > 0 ? { to: 'time', time } : { to: 'start' })

  goToCollision(number: number): void {
    this.goInOrder({ to: 'collision', number })
  }

  /** Goes to the next or the previous whole frame of playback at the present speed, or of the stepped solver. */
  stepFrame(direction: 1 | -1): void {
    const { document, playback } = this.running
    if (document.experiment.physics.solver === 'stepped') return this.stepTo({ to: 'solverFrame', direction })
    const { speed } = playback.state
    const frames = (this.driver.session.destination * FRAMES_PER_SECOND) / speed
    const from = direction * Math.floor(direction * frames + 1e-6)
    this.seek(((from + direction) * speed) / FRAMES_PER_SECOND)
  }

  stepCollision(direction: 1 | -1): void {
    this.stepTo({ to: direction > 0 ? 'nextCollision' : 'previousCollision' })
  }

  setSpeed(speed: number): void {
    this.running.playback.set({ speed })
    this.driver.session.clock = undefined
  }

  turnLogPage(request: PageRequest): void {
    this.driver.wake().jobs.page = request
    this.record.set({ paging: true })
  }

  private get isBlocked(): boolean {
    return this.driver.session.stage === 'blocked'
  }

  private lookAgain(): void {
    this.driver.wake().jobs.viewIsStale = true
  }

  private stepTo(goal: Goal): void {
    if (this.running.playback.state.playing) this.pause()
    this.driver.steer().goals.add(goal)
  }

  /** An edit that is still being made would begin the run again, and lose the place. */
  private goInOrder(goal: Goal): void {
    void this.running.turns.inOrder(() => this.goTo(goal), 'seek')
  }

  private goTo(goal: Goal): void {
    this.driver.steer().goTo(goal)
    if (goal.to === 'start') this.driver.cutShort()
  }
}

/** The speeds on offer, slowest first. */
export function speeds(suitedSpeed: number): number[] {
  const suited = rungOf(suitedSpeed)
  const rungs = Array.from({ length: 2 * RUNGS_EACH_WAY + 1 }, (_, i) => suited - RUNGS_EACH_WAY + i)
  return [...new Set([...rungs, 0])].sort((a, b) => a - b).map(roundNumber)
}
