import type { Task } from '../../../experiment/recording/cursor'
import type { Focus } from '../../../experiment/recording/focus'
import { readPage, type LogPage, type PageRequest } from '../../../experiment/recording/log/logPage'
import { FEW_BALLS } from '../../../experiment/recording/recorder'
import { Recording } from '../../../experiment/recording/recording'
import { totalsBefore, undoContacts } from '../../../experiment/recording/solverFrames'
import { viewPage } from '../../../experiment/recording/log/viewedPage'
import type { Collision } from '../../../physics/collision'
import { originOf, type Reference } from '../../../physics/measure/reference'
import { ledgerIn } from '../../../physics/measure/viewedTotals'
import type { Simulation } from '../../../physics/simulation'
import type { Frame } from '../frames'
import { SEARCH_HORIZON, type Goal, type Readings, type Report, type Request } from '../protocol'
import { Companions, type Drawn } from './companions'
import { Statistician } from './statistician'
import { Stepper } from './stepper'

/** Among more balls than this, links and overlaps are too small to draw as the run plays. */
const CROWD = 400

/** Up to this many balls, collisions are told as they are played through. */
const TOLD = 12

/** The most records of one instant that are sent to the window. */
const MOST_RECORDS = 300

/** How far the plots go on past a collision that is on show: in seconds of playback, and in collisions at most. */
const AFTERMATH = { seconds: 0.5, collisions: 100 }

/** The worker's side of one run. It does the window's jobs a few milliseconds at a time. */
export class Runner {
  private readonly recording: Recording
  private readonly companions: Companions
  private readonly statistician: Statistician
  private readonly stepper: Stepper | undefined
  private readonly crowded: boolean
  private reference: Reference = 'lab'
  private freeBody: number | undefined
  private goal: Goal | undefined
  private moving: Task<boolean | void> | undefined
  private following: Generator<number, void> | undefined
  private measuring: Generator<number, void> | undefined
  private paging: Task<LogPage> | undefined
  /** As it was read, in the lab's frame. */
  private page: LogPage | undefined
  private passed: Collision[] = []
  private readonly notePassing: ((collision: Collision) => void) | undefined
  private instant: { readonly of: Collision; readonly rest: Collision[] } | undefined
  /** How far the series that the window has reach. */
  private sent: { end: number; collisions: number; focus?: Focus } | undefined

  constructor(simulation: Simulation) {
    const { stepped, balls } = simulation.scene
    this.recording = new Recording(simulation)
    this.companions = new Companions(this.recording)
    this.statistician = new Statistician(this.recording)
    this.stepper = stepped && new Stepper(this.recording, stepped.timeStep)
    this.crowded = balls.count > CROWD
    if (balls.count <= TOLD)
      this.notePassing = (collision) => void (this.passed = [...this.passed.slice(-2), collision])
  }

  work(request: Request): Report {
    const { goal, follow, outlook, measure, page, wantsReadings, wantsStatistics, spare, milliseconds } =
      request
    const { recording } = this
    this.reference = outlook?.reference ?? this.reference
    if (outlook) this.freeBody = outlook.freeBody
    this.passed = []
    const incomparable = outlook && this.companions.look(outlook)
    if (goal) this.moving = this.moveTo((this.goal = goal))
    if (follow) this.following = recording.follow(follow)
    if (measure) this.measuring = this.statistician.begin(measure)
    if (page) this.paging = this.turnPage(page)

    // A replay gets longer than the playhead, or it would never catch up with a heavy run.
    const followed = workOn(this.following, 2 * milliseconds)
    if (followed?.done) this.following = this.sent = undefined
    const measured = workOn(this.measuring, 2 * milliseconds)
    if (measured?.done) this.measuring = undefined
    // Playback sends a goal for every frame. One left from an earlier turn is a long seek: haste beats smoothness.
    const moved = workOn(this.moving, goal ? milliseconds : 3 * milliseconds)
    if (moved?.done) this.moving = undefined
    const caught = goal || !this.moving ? workOn(this.catchUp(), 4 * milliseconds) : undefined
    const paged = workOn(this.paging, milliseconds)
    if (paged?.done) this.paging = undefined

    const { time, collision } = recording
    const drawn = caught?.done ? caught.value : {}
    return {
      time,
      frame: time > 0 || collision || recording.focus ? { ...this.frame(spare), ...drawn } : undefined,
      collision,
      restOfInstant: this.instant && this.instant.of === collision ? this.instant.rest : [],
      passed: this.passed,
      atStop: !this.moving && !this.stepper?.overlapping && recording.atStop,
      catchingUp: !caught?.done,
      incomparable,
      present: moved?.done && this.goal?.to === 'present' ? recording.present() : undefined,
      jam: recording.jam,
      ended: recording.ended,
      end: recording.end,
      suitedSpeed: recording.suitedSpeed,
      goal: this.moving ? 'underWay' : moved?.value === false ? 'missed' : 'reached',
      following: followed?.value ?? undefined,
      measuring: measured?.value ?? undefined,
      page: paged && (paged.done ? paged.value : 'underWay'),
      readings: (wantsReadings === 'onArrival' ? moved?.done : wantsReadings)
        ? this.read(wantsStatistics)
        : undefined
    }
  }

  private *catchUp(): Task<Drawn & Pick<Frame, 'step'>> {
    const { recording, stepper } = this
    const { collision } = recording
    const drawn = yield* this.companions.catchUp()
    const shown = !this.crowded || collision || this.goal?.to === 'solverFrame'
    const contacts = stepper && shown ? (yield* stepper.contacts()).slice(0, MOST_RECORDS) : []
    const phase = stepper?.overlapping ? 'overlap' : 'corrected'
    return { ...drawn, step: contacts.length > 0 ? { phase, contacts } : undefined }
  }

  private balls(into?: Float64Array): Float64Array {
    const balls = this.recording.readBalls(into)
    undoContacts(balls, this.stepper?.overlapping ?? [])
    return balls
  }

  private frame(spare: Float64Array | undefined): Frame {
    const { recording, freeBody } = this
    return {
      time: recording.time,
      balls: this.balls(spare),
      joined: this.crowded ? [] : recording.joined(),
      ...recording.extras(),
      focus: recording.focus,
      ...(freeBody !== undefined && { forces: recording.freeBody(freeBody) })
    }
  }

  private read(wantsStatistics: boolean): Readings {
    const { recording, reference } = this
    const { end, log, noise, scene, focus } = recording
    let totals = totalsBefore(recording.totals(), this.stepper?.overlapping ?? [], scene)
    if (reference !== 'lab') {
      const { velocity } = originOf(reference, this.balls(), scene.balls.mass)
      totals = ledgerIn(reference, scene.balls)(totals, velocity)
    }
    const errors = this.companions.comparison?.errors()
    const statistics = wantsStatistics ? this.statistician.read() : undefined
    const readings = {
      totals,
      noise,
      errors,
      statistics,
      printed: recording.printed,
      collisionCount: log.count
    }
    if (this.sent?.end === end && this.sent.collisions === log.count && this.sent.focus === focus)
      return readings
    this.sent = { end, collisions: log.count, focus }
    return { ...readings, series: recording.series(), marks: log.marks }
  }

  private *turnPage(request: PageRequest): Task<LogPage> {
    const page = yield* readPage(this.recording.log, request, this.page)
    const viewed = yield* viewPage(page, this.reference, this.recording)
    this.page = page
    return viewed
  }

  private *moveTo(goal: Goal): Task<boolean | void> {
    const { recording, stepper } = this
    if (stepper && goal.to !== 'solverFrame' && goal.to !== 'halt') stepper.overlapping = undefined
    const found = yield* this.seek(goal)
    const { collision } = recording
    if (collision && collision !== this.instant?.of) {
      const later = yield* recording.log.after(collision.number, MOST_RECORDS, undefined, collision.time)
      this.instant = { of: collision, rest: later.filter(({ time }) => time === collision.time) }
    }
    if (found && collision) yield* this.recordAftermath(collision)
    return found
  }

  /** A step in a plot can be read only with some line after it. In a crowd, one collision makes no step to see. */
  private *recordAftermath({ time }: Collision): Task {
    const { recording } = this
    if (recording.scene.balls.count > FEW_BALLS) return
    yield* recording.recordAhead(time + AFTERMATH.seconds * recording.suitedSpeed, AFTERMATH.collisions)
  }

  private *seek(goal: Goal): Task<boolean | void> {
    const { recording, stepper } = this
    switch (goal.to) {
      case 'halt':
      case 'present':
        return yield* recording.finishInstant()
      case 'start':
        return recording.rewind()
      case 'time':
        return yield* recording.seek(goal.time, goal.played ? this.notePassing : undefined)
      case 'timeOrCollision':
        return yield* recording.seekUntilCollision(goal.time)
      case 'timeOrFirstCollision':
        return yield* recording.seekUntilFirstCollision(goal.time, this.notePassing)
      case 'solverFrame':
        return yield* goal.direction > 0 ? stepper!.forward() : stepper!.back()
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
