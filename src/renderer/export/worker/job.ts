import type { Experiment } from '../../../experiment/experiment'
import { toScene } from '../../../experiment/toScene'
import { forbiddenOverlaps } from '../../../physics/overlaps'
import type { Simulation } from '../../../physics/simulation'
import { startRun } from '../../../experiment/code/startRun'

export interface Step<Piece> {
  /** How much of the job is done, from 0 to 1. */
  readonly share: number
  readonly piece?: Piece
}

/** Work that hands over its result piece by piece, and yields every few milliseconds even without one. */
export type Job<Piece> = Generator<Step<Piece>, void, void>

/** In simulated seconds. The experiment's `stop` may end it sooner. */
export interface Span {
  readonly from: number
  readonly until: number
}

/** A worker does one job, which has one run. */
let run: Simulation | undefined

/** Why that run stopped short, if it did. */
export const ending = () => run?.ended

/** An export runs the experiment afresh, which gives the same bits as the run in the window. */
export function simulate(experiment: Experiment): Simulation {
  const scene = toScene(experiment)
  if (forbiddenOverlaps(scene).length > 0) throw new Error('Balls overlap at the start.')
  return (run = startRun(scene))
}

/** Does a task of the run, reporting the share of `until` that a clock has reached. */
export function* timed<Result>(
  task: Generator<unknown, Result, void>,
  clock: { readonly time: number },
  until: number
): Generator<Step<never>, Result, void> {
  for (;;) {
    const step = task.next()
    if (step.done) return step.value
    yield { share: clock.time / until || 0 }
  }
}
