import { burstsInOrder } from '../laws/burst'
import { STATE_SIZE, type Burst, type Scene, type Stepping } from '../scene'
import { listenerOf, type AdvanceOptions, type Simulation, type Totals } from '../simulation'
import { TOUCH } from '../tolerances'
import { Surfaces } from '../space/surfaces'
import { SteppedBalls } from './balls'
import type { Collide } from './collide'
import { SteppedLedger } from './ledger'
import { Meeting } from './meeting'
import { PairGrid } from './pairGrid'
import { Responder } from './responder'
import { UserCode } from './userCode'

/** The state at T is that after floor(T/dt + this) frames, so that 0.7 s holds seven frames of 0.1 s. */
const FRAME_SLACK = 1e-9

/** Rough costs, in the budget's microseconds. */
const COST = { frame: 0.2, flight: 0.05, turn: 0.1, visit: 0.02, contact: 0.1, record: 2 }

/**
 * The game-loop solver. Each frame, every ball flies; then each pair is tested in order of index, and
 * then each ball against what is fixed. The grid only skips pairs that are apart when their turn comes.
 */
export class SteppedSimulation implements Simulation {
  time = 0
  readonly jam = undefined

  private readonly balls: SteppedBalls
  private readonly ledger: SteppedLedger
  private readonly grid: PairGrid
  private readonly fixed: Surfaces
  private readonly meeting: Meeting
  private readonly responder: Responder
  private readonly code: UserCode | undefined
  private readonly bursts: readonly Burst[]
  private fired = 0
  /** Each ball has two turns in a frame: with the later balls, and with what is fixed. */
  private turnsLeft = 0
  private spent = 0
  private readonly box = { left: 0, bottom: 0, right: 0, top: 0 }

  constructor(
    readonly scene: Scene,
    stepping: Stepping,
    collide?: Collide
  ) {
    if (stepping.response === 'code' && !collide) throw new Error('The scene’s code has not been handed in.')
    this.balls = new SteppedBalls(scene)
    this.ledger = new SteppedLedger(this.balls, scene, stepping.timeStep)
    this.grid = new PairGrid(this.balls, scene.arena)
    this.fixed = new Surfaces(scene)
    this.meeting = new Meeting(scene, this.balls, this.fixed)
    this.code = collide && new UserCode(collide, this.balls, scene.track)
    this.responder = new Responder(stepping, this.balls, this.ledger, this.meeting, this.code)
    this.bursts = burstsInOrder(scene)
  }

  get work(): number {
    return this.spent + this.grid.visits * COST.visit + (this.code?.work ?? 0)
  }

  get ended(): Simulation['ended'] {
    return this.code?.ended
  }

  get printed(): Simulation['printed'] {
    return this.code?.printed
  }

  advance(until: number, options: AdvanceOptions = {}): boolean {
    if (!(until >= this.time)) return true
    const { responder } = this
    const { budget = Infinity } = options
    responder.listener = listenerOf(options)
    responder.stopped = false
    const workLimit = this.work + budget
    let reached: boolean
    do {
      if (responder.stopped) until = this.time
      reached = !this.proceed(until)
    } while (!reached && this.work < workLimit)
    responder.listener = undefined
    if (this.ended) this.time = this.ended.time
    else if (reached) this.time = until
    return reached || this.ended !== undefined
  }

  /** Does the next piece of work. Returns false if none is left up to `until`. */
  private proceed(until: number): boolean {
    const { count } = this.scene.balls
    if (this.ended) return false
    if (this.turnsLeft > 0) {
      const turn = 2 * count - this.turnsLeft--
      if (turn < count) this.meetLaterBalls(turn)
      else this.meetFixed(turn - count)
      this.spent += COST.turn
      return true
    }

    // A burst acts at its own time, on the balls as the last frame left them.
    const burst: Burst | undefined = this.bursts[this.fired]
    if (this.isFrameDue(Math.min(until, burst?.time ?? Infinity))) {
      this.ledger.fly()
      for (let ball = 0; ball < count; ball++) this.grid.place(ball)
      this.turnsLeft = 2 * count
      this.time = Math.min(until, this.frameTime)
      this.spent += COST.frame + count * COST.flight
      return true
    }
    if (!burst || burst.time > until) return false
    this.fired++
    this.time = Math.max(this.time, burst.time)
    this.responder.burst(burst, Math.max(burst.time, this.frameTime))
    this.spent += COST.record
    return true
  }

  private get frameTime(): number {
    return this.ledger.frames * this.ledger.timeStep
  }

  /** The second test is for very long runs, in which rounding outgrows the slack. */
  private isFrameDue(time: number): boolean {
    const { frames, timeStep } = this.ledger
    return frames + 1 <= time / timeStep + FRAME_SLACK || (frames + 1) * timeStep <= time
  }

  private meetLaterBalls(ball: number): void {
    const { grid } = this
    const { found } = grid
    const mostVisits = grid.visits + this.scene.balls.count
    grid.search(ball, ball)
    for (let next = 0; next < found.length;) {
      const other = found[next++]
      if (!this.meet(ball, other)) continue
      // The ball has moved, so which of the rest it touches must be asked again. In a heap of
      // overlapping balls that soon costs more than trying them all.
      if (grid.visits > mostVisits) return this.meetAllAfter(ball, other)
      grid.search(ball, other)
      next = 0
    }
  }

  private meetAllAfter(ball: number, last: number): void {
    const { count } = this.scene.balls
    for (let other = last + 1; other < count; other++)
      if (this.balls.touch(ball, other)) this.meet(ball, other)
    this.grid.visits += count - last
  }

  /** Returns whether it moved the two. */
  private meet(ball: number, other: number): boolean {
    if (this.ended) return false
    this.meeting.ofPair(ball, other)
    if (!this.resolve()) return false
    this.grid.place(ball)
    this.grid.place(other)
    return true
  }

  /** Walls come first, then pegs, and the arena's sides last, so that a ball ends each frame inside. */
  private meetFixed(ball: number): void {
    for (let index = this.nextFixed(ball, -1); index < Infinity; index = this.nextFixed(ball, index)) {
      if (this.meeting.ofFixed(ball, index)) this.resolve()
    }
  }

  /** The first object after this one that may reach the ball where it is now, or Infinity. */
  private nextFixed(ball: number, after: number): number {
    const { box, fixed } = this
    const { x, y, radius } = this.balls
    const reach = radius[ball] + TOUCH * (radius[ball] + Math.abs(x[ball]) + Math.abs(y[ball]))
    box.left = x[ball] - reach
    box.right = x[ball] + reach
    box.bottom = y[ball] - reach
    box.top = y[ball] + reach
    const count = fixed.search(box)
    let next = Infinity
    for (let k = 0; k < count; k++) if (fixed.found[k] > after) next = Math.min(next, fixed.found[k])
    this.spent += count * COST.visit
    return next
  }

  private resolve(): boolean {
    this.spent += this.responder.listener ? COST.record : COST.contact
    return this.responder.resolve()
  }

  get collisions(): Simulation['collisions'] {
    return { ...this.responder.collisions }
  }

  readBalls(into: Float64Array = new Float64Array(this.scene.balls.count * STATE_SIZE)): Float64Array {
    return this.balls.read(into)
  }

  readTurning = () => new Float64Array(0)
  readOrientations = this.readTurning
  readWalls = this.readTurning
  pocketed = () => []
  forcesOn = () => []
  readLinks = () => []
  softContacts = () => []

  joined(): number[][] {
    return []
  }

  totals(): Totals {
    return this.ledger.totals()
  }
}
