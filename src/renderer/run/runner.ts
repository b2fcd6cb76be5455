import type { Task } from '../../experiment/recording/cursor'
import { readPage, type LogPage } from '../../experiment/recording/logPage'
import { Recording } from '../../experiment/recording/recording'
import type { Simulation } from '../../physics/simulation'
import { SEARCH_HORIZON, type Goal, type Report, type Request } from './protocol'

/** The worker's side of one run. It does the window's jobs a few milliseconds at a time. */
export class Runner {
  private readonly recording: Recording
  private moving: Task<boolean | void> | undefined
  private following: Generator<number, void> | undefined
  private paging: Task<LogPage> | undefined
  private page: LogPage | undefined

  constructor(simulation: Simulation) {
    this.recording = new Recording(simulation)
  }

  work({ goal, follow, page, wantsSeries, milliseconds }: Request): Report {
    const { recording } = this
    if (goal) this.moving = this.moveTo(goal)
    if (follow) this.following = recording.follow(follow)
    if (page) this.paging = readPage(recording.log, page, this.page)

    // A replay gets longer than the playhead, or it would never catch up with a heavy run.
    const followed = workOn(this.following, 2 * milliseconds)
    if (followed?.done) this.following = undefined
    const moved = workOn(this.moving, milliseconds)
    if (moved?.done) this.moving = undefined
    const paged = workOn(this.paging, milliseconds)
    if (paged?.done) [this.paging, this.page] = [undefined, paged.value]

    const { time, collision } = recording
    return {
      time,
      balls: time > 0 || collision ? recording.readBalls() : undefined,
      totals: recording.totals(),
      noise: recording.noise,
      collision,
      jam: recording.jam,
      end: recording.end,
      suitedSpeed: recording.suitedSpeed,
      collisionCount: recording.log.count,
      goal: this.moving ? 'underWay' : moved?.value === false ? 'missed' : 'reached',
      following: followed?.value ?? undefined,
      page: paged && (paged.done ? paged.value : 'underWay'),
      plotted: wantsSeries ? { series: recording.series(), marks: recording.log.marks } : undefined
    }
  }

  private *moveTo(goal: Goal): Task<boolean | void> {
    const { recording } = this
    switch (goal.to) {
      case 'halt':
        return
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
