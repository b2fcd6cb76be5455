import { STATE_SIZE } from '../../physics/scene'
import type { Simulation } from '../../physics/simulation'
import { shortestOffset } from '../../physics/periodic'
import type { Task } from './cursor'
import { Line, type Points } from './lines/line'
import { FRAMES_PER_SECOND } from './pace'
import { Recording } from './recording'
import type { Replay } from './replay'
import { framesAt } from './solverFrames'

/** How far the stepped solver's balls are from the exact solver's: the farthest, and the root mean square. */
export type ErrorPoints = Record<'largest' | 'typical', Points>

/** The time between measurements grows to this share of the run so far. */
const COARSEST = 1 / 1024

/** The exact run beside a stepped one. They are compared at the stepped solver's frames. */
export class Comparison {
  private readonly exact: Recording
  private readonly stepped: Replay
  private readonly timeStep: number
  private readonly largest = new Line()
  private readonly typical = new Line()
  private nextFrame = 0
  private latest = { time: 0, largest: 0, typical: 0 }

  /** `exact` is at its start, and has no stop: it must go wherever the stepped run does. */
  constructor(
    private readonly recording: Recording,
    exact: Simulation
  ) {
    this.exact = new Recording(exact)
    this.stepped = recording.replay()
    this.timeStep = recording.scene.stepped!.timeStep
  }

  /** Where the exact solver has the balls, at the stepped solver's latest frame up to a time. */
  *ghostsAt(time: number): Task<Float64Array> {
    yield* this.exact.seek(framesAt(time, this.timeStep) * this.timeStep)
    return this.exact.readBalls()
  }

  /** Measures the error up to a recorded time. If this is dropped half done, the next call carries on. */
  *measureUpTo(end: number): Task {
    const { timeStep, stepped } = this
    while (this.nextFrame <= framesAt(end, timeStep)) {
      const time = this.nextFrame * timeStep
      yield* stepped.goTo(time)
      const ghosts = yield* this.ghostsAt(time)
      this.measure(time, stepped.cursor.simulation.readBalls(), ghosts)
      const spacing = Math.max(this.recording.suitedSpeed / FRAMES_PER_SECOND, time * COARSEST)
      this.nextFrame += Math.max(1, Math.floor(spacing / timeStep))
      yield
    }
  }

  errors(): ErrorPoints {
    const { time, largest, typical } = this.latest
    return {
      largest: this.largest.pointsUpTo(time, largest),
      typical: this.typical.pointsUpTo(time, typical)
    }
  }

  private measure(time: number, balls: Float64Array, ghosts: Float64Array): void {
    const { arena } = this.recording.scene
    let [most, sum] = [0, 0]
    for (let at = 0; at < balls.length; at += STATE_SIZE) {
      const [dx, dy] = shortestOffset(arena, [balls[at] - ghosts[at], balls[at + 1] - ghosts[at + 1]])
      const squared = dx * dx + dy * dy
      most = Math.max(most, squared)
      sum += squared
    }
    this.latest = {
      time,
      largest: Math.sqrt(most),
      typical: Math.sqrt(sum && (sum * STATE_SIZE) / balls.length)
    }
    this.largest.add(time, this.latest.largest)
    this.typical.add(time, this.latest.typical)
  }
}
