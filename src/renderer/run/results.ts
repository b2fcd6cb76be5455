import type { Experiment } from '../../experiment/experiment'
import { frameShift } from '../../experiment/recording/paths/frameShift'
import { packBalls } from '../../experiment/toScene'
import type { Collision } from '../../physics/collision'
import {
  ballVelocities,
  centreVelocities,
  collisionIn,
  LAB,
  originOf,
  totalMass,
  type FrameVelocities,
  type Origin,
  type Reference
} from '../../physics/measure/reference'
import type { SceneBalls } from '../../physics/scene'
import type { Vector } from '../../physics/vector'
import { remembered, Store, type Readable } from '../state/store'
import type { Frame } from './frames'
import type { Previews, PreviewState } from './preview'
import { UNRUN, type Running, type RunState } from './runState'
import { comesFirst, HIDDEN, veiledCollision, veiledExperiment, veiledFrame } from './veil'

export interface ShownResults extends RunState, PreviewState {
  readonly concealed: boolean
  /** For showing. An edit starts from the document's own, which nothing is left out of. */
  readonly experiment: Experiment
  /** The same, but it holds still through a drag, which spares redraws. */
  readonly steadyExperiment: Experiment
}

/**
 * All that may be shown of a run. The canvas, the tools, the panels and the exports have no other way to it, so
 * what is kept back here cannot leak from any of them.
 */
export class Results extends Store<ShownResults> {
  private readonly packed = remembered(packBalls)
  /** Each part stays one object while its source does, so that what draws it can tell. */
  private readonly veiled = {
    experiment: remembered(veiledExperiment),
    steady: remembered(veiledExperiment),
    frame: remembered(veiledFrame),
    collision: remembered(veiledCollision),
    passed: remembered((passed: readonly Collision[]) => passed.map(veiledCollision))
  }

  constructor(
    private readonly running: Running,
    private readonly record: Readable<RunState>,
    private readonly previews: Previews
  ) {
    super({} as ShownResults)
    for (const source of [record, previews, running.concealment]) source.subscribe(() => this.refresh())
    this.refresh()
  }

  refresh(): void {
    const { experiment, gesture } = this.running.document.state
    const steady =
      gesture?.experiment.balls.length === experiment.balls.length ? gesture.experiment : experiment
    const { concealed } = this.running.concealment.state
    const run = this.record.state
    if (!concealed)
      return this.set({ ...run, ...this.previews.state, concealed, experiment, steadyExperiment: steady })
    const { id, time, end, frame, collision, passed } = run
    const { veiled } = this
    this.set({
      ...{ ...UNRUN, concealed, id, time, end, preview: undefined, imminent: false },
      steadyExperiment: veiled.steady(steady),
      experiment: veiled.experiment(experiment),
      frame: frame && veiled.frame(frame),
      collision: collision && veiled.collision(collision),
      passed: veiled.passed(passed)
    })
  }

  /** The set-up, for an export to run again. That would tell all, so it throws while results are hidden. */
  toRunAgain(): Experiment {
    if (this.state.concealed) throw new Error('Results are hidden.')
    return this.state.experiment
  }

  /** A frame of reference's origin at the playhead. For the centre of mass this sums over the balls, so ask once. */
  origin(reference = this.reference): Origin {
    return this.originIn(this.state.frame, reference)
  }

  /** How far the frame of reference has moved between the start and the playhead. */
  shift(): Vector {
    const { frame } = this.record.state
    if (this.reference === 'lab' || !frame) return LAB.position
    return frameShift(
      { ...this.state.experiment, balls: this.balls },
      this.reference,
      frame.time,
      frame.balls
    )
  }

  /** The frame's velocity just before and just after the collision at the playhead. */
  frameVelocities(): FrameVelocities {
    const { reference } = this
    const { frame, collision, restOfInstant } = this.record.state
    if (reference === 'lab' || !collision) return { before: LAB.velocity, after: LAB.velocity }
    const { before, after } =
      reference === 'centre'
        ? centreVelocities(collision, totalMass(this.balls.mass))
        : ballVelocities(reference, [collision, ...restOfInstant], this.originIn(frame, reference).velocity)
    return this.state.concealed
      ? { before: comesFirst(collision) ? before : HIDDEN, after: HIDDEN }
      : { before, after }
  }

  /** The collision at the playhead, as the frame of reference sees it. */
  viewedCollision(): Collision | undefined {
    const { collision } = this.state
    if (this.reference === 'lab' || !collision) return collision
    return collisionIn(collision, totalMass(this.balls.mass), this.frameVelocities())
  }

  private get reference(): Reference {
    return this.running.reference.state.reference
  }

  private get balls(): SceneBalls {
    return this.packed(this.running.document.experiment)
  }

  private originIn(frame: Frame | undefined, reference: Reference): Origin {
    return reference === 'lab' ? LAB : originOf(reference, frame?.balls ?? this.balls.state, this.balls.mass)
  }
}
