import type { Collision } from '../../physics/collision'
import { forbiddenOverlaps } from '../../physics/overlaps'
import { advanceToStop } from '../../physics/stop'
import type { Setup } from '../experiment'
import { ExperimentError } from '../fault'
import { briefOf, withNames } from '../lab/firstCollisions'
import { isBetweenBalls, type KeptCollision } from '../lab/records'
import { whoOverlaps } from '../names'
import { plainNumber } from '../tables/plainNumber'
import { toScene } from '../toScene'
import { describeEnd } from '../wording'
import type { Plan, Reading } from './plan'
import { readError, readResult, type Result } from './results'
import { withVariable } from './variables'
import { startRun } from '../code/startRun'

/** One run of a sweep. It goes no further than its results need. */
export function takeReading(plan: Plan, value: number): Reading {
  try {
    return runOnce(plan, withVariable(plan.setup, plan.variable.id, value))
  } catch (error) {
    if (error instanceof ExperimentError) return { results: plan.results.map(() => null), gap: error.message }
    throw error
  }
}

/** Throws an `ExperimentError` if the set-up cannot start, or its run cannot go on. */
export function runOnce(plan: Pick<Plan, 'results' | 'until'>, setup: Setup): Reading {
  const scene = toScene(setup)
  const [overlap] = forbiddenOverlaps(scene)
  if (overlap) throw new ExperimentError('conflict', `${whoOverlaps(overlap, setup)} at the start.`)

  const run = startRun(scene)
  let first: KeptCollision | undefined
  const onCollision = (collision: Collision) => {
    const brief = briefOf(collision)
    if (isBetweenBalls(brief)) first ??= withNames(setup, brief)
    return first !== undefined
  }
  if (plan.results.some(({ atEnd }) => !atEnd)) advanceToStop(run, plan.until, setup.stop, { onCollision })
  if (plan.results.some(({ atEnd }) => atEnd)) advanceToStop(run, plan.until, setup.stop)
  if (run.ended) throw new ExperimentError('conflict', describeEnd(run.ended, plainNumber(run.time)))

  const results = plan.results.map((result) => readResult(result, setup, first, run) ?? null)
  const missing = plan.results[results.indexOf(null)]
  const errors = plan.results.map((result) => readError(result, run) ?? null)
  return {
    results,
    ...(errors.some((error) => error !== null) && { errors }),
    ...(missing && { gap: whyMissing(missing, first, run.time) })
  }
}

function whyMissing({ ball, label, atEnd }: Result, first: KeptCollision | undefined, time: number): string {
  if (!atEnd && !first) return `No collision between balls by ${plainNumber(time)} s.`
  if (!atEnd && ball && !first?.balls.some(({ name }) => name === ball))
    return `${ball} takes no part in the first collision between balls.`
  return `${label} has no value.`
}
