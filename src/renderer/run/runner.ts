import type { Task } from '../../experiment/recording/cursor'
import { readPage, type LogPage } from '../../experiment/recording/logPage'
import { Recording } from '../../experiment/recording/recording'
import { STATE_SIZE } from '../../physics/scene'
import type { Simulation } from '../../physics/simulation'
import type { Frame } from './frames'
import { SEARCH_HORIZON, type Goal, type Readings, type Report, type Request } from './protocol'

/** Among more balls than this, the links of stuck groups are too small to draw. */
const CROWD = 400

/** The worker's side of one run. It does the window's jobs a few milliseconds at a time. */
export class Runner {
  private readonly recording: Recording
  private goal: Goal | undefined
  private moving: Task<boolean | void> | undefined
  private following: Generator<number, void> | undefined
  private paging: Task<LogPage> | undefined
  private page: LogPage | undefined
  /** How far the series that the window has reach. */
  private sent: { end: number; collisions: number } | undefined

  constructor(simulation: Simulation) {
    this.recording = new Recording(simulation)
  }

  work({ goal, follow, page, wantsReadings, spare, milliseconds }: Request): Report {
    const { recording } = this
    if (goal) this.moving = this.moveTo((this.goal = goal))
    if (follow) this.following = recording.follow(follow)
    if (page) this.paging = readPage(recording.log, page, this.page)

    // A replay gets longer than the playhead, or it would never catch up with a heavy run.
    const followed = workOn(this.following, 2 * milliseconds)
    if (followed?.done) this.following = this.sent = undefined
    // Playback sends a goal for every frame. One left from an earlier turn is a long seek: haste beats smoothness.
    const moved = workOn(this.moving, goal ? milliseconds : 3 * milliseconds)
    if (moved?.done) this.moving = undefined
    const paged = workOn(this.paging, milliseconds)
    if (paged?.done) [this.paging, this.page] = [undefined, paged.value]

    const { time, collision } = recording
    return {
      time,
      frame: time > 0 || collision ? this.frame(spare) : undefined,
      collision,
      present: moved?.done && this.goal?.to === 'present' ? recording.present() : undefined,
      jam: recording.jam,
      end: recording.end,
      suitedSpeed: recording.suitedSpeed,
      goal: this.moving ? 'underWay' : moved?.value === false ? 'missed' : 'reached',
      following: followed?.value ?? undefined,
      page: paged && (paged.done ? paged.value : 'underWay'),
      readings: (wantsReadings === 'onArrival' ? moved?.done : wantsReadings) ? this.read() : undefined
    }
  }

  private frame(spare: Float64Array | undefined): Frame {
    const { recording } = this
    const balls = recording.readBalls(spare)
    return {
      time: recording.time,
      balls,
      joined: balls.length > CROWD * STATE_SIZE ? [] : recording.joined()
    }
  }

  private read(): Readings {
    const { recording } = this
    const { end, log, noise } = recording
    const readings = { totals: recording.totals(), noise, collisionCount: log.count }
    if (this.sent?.end === end && this.sent.collisions === log.count) return readings
    this.sent = { end, collisions: log.count }
    return { ...readings, series: recording.series(), marks: log.marks }
  }

  private *moveTo(goal: Goal): Task<boolean | void> {
    const { recording } = this
    switch (goal.to) {
      case 'halt':
      case 'present':
        return yield* recording.finishInstant()
      case 'start':
        return recording.rewind()
      case 'time':
        return yield* recording.seek(goal.time)
      case 'timeOrCollision':
        return yield* recording.seekUntilCollision(goal.time)
      case 'collision':
        return yield* recording.seekCollision(goal.number)
      case 'nextCollision':
        return yield* recording.seekNextCollision(SEARCH_HORIZON * recording.suitedSpeed)
      case 'previousCollision':
        if (!(yield* recording.seekPreviousCollision())) recording.rewind()
    }
  }
}

function workOn<Progress, Result>(task: Generator<Progress, Result> | undefined, milliseconds: number) {
  if (!task) return
  const deadline = performance.now() + milliseconds
  for (;;) {
    const step = task.next()
    if (step.done || performance.now() >= deadline) return step
  }
}
