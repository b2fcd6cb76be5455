import type { Collision } from '../../physics/collision'
import { forbiddenOverlaps } from '../../physics/overlaps'
import type { Simulation } from '../../physics/simulation'
import { advanceToStop } from '../../physics/stop'
import type { Setup } from '../experiment'
import { ExperimentError, orFault } from '../fault'
import { GasGauge, sweptLength } from '../gas/gauge'
import { briefOf, withNames } from '../lab/firstCollisions'
import { isBetweenBalls, type KeptCollision } from '../lab/records'
import { whoOverlaps } from '../names'
import { regionPath, type GasAverage } from '../quantities/region'
import { finish } from '../recording/cursor'
import { plainNumber } from '../tables/plainNumber'
import { toScene } from '../toScene'
import { describeEnd } from '../wording'
import type { Plan, Reading } from './plan'
import { readResult, type Result } from './results'
import { withVariable } from './variables'
import { startRun } from '../code/startRun'

/** One run of a sweep. It goes no further than its results need. */
export function takeReading(plan: Plan, value: number): Reading {
  const reading = orFault(() => runOnce(plan, withVariable(plan.setup, plan.variable.id, value)))
  if (reading instanceof ExperimentError)
    return { results: plan.results.map(() => null), gap: reading.message }
  return reading
}

/** Throws an `ExperimentError` if the set-up cannot start, or its run cannot go on. */
export function runOnce(plan: Pick<Plan, 'results' | 'until'>, setup: Setup): Reading {
  const scene = toScene(setup)
  const [overlap] = forbiddenOverlaps(scene)
  if (overlap) throw new ExperimentError(`${whoOverlaps(overlap, setup)} at the start.`)

  const run = startRun(scene)
  let first: KeptCollision | undefined
  const onCollision = (collision: Collision) => {
    const brief = briefOf(collision)
    if (isBetweenBalls(brief)) first ??= withNames(setup, brief)
    return first !== undefined
  }
  if (plan.results.some(({ atEnd }) => !atEnd)) advanceToStop(run, plan.until, setup.stop, { onCollision })
  if (plan.results.some(({ atEnd, average }) => atEnd && !average)) advanceToStop(run, plan.until, setup.stop)
  checkEnd(run)
  const averages = plan.results.some(({ average }) => average) ? averagesOf(setup, plan.until) : undefined

  const results = plan.results.map(
    (result) =>
      (result.average ? averages!.get(result.id)?.value : readResult(result, setup, first, run)) ?? null
  )
  const missing = plan.results[results.indexOf(null)]
  const errors = plan.results.map(({ id }) => averages?.get(id)?.error ?? null)
  return {
    results,
    ...(averages && { errors }),
    ...(missing && { gap: whyMissing(missing, first, run.time) })
  }
}

function checkEnd({ ended, time }: Simulation): void {
  if (ended) throw new ExperimentError(describeEnd(ended, plainNumber(time)))
}

function averagesOf(setup: Setup, until: number): Map<string, GasAverage> {
  const gauge = new GasGauge(setup, sweptLength(setup, until))
  finish(gauge.advance(until))
  checkEnd(gauge.simulation)
  return new Map(gauge.read().map((average) => [regionPath(average), average]))
}

function whyMissing(
  { ball, label, atEnd, average }: Result,
  first: KeptCollision | undefined,
  time: number
): string {
  if (average) return `${label} has no value: the region is empty, or the run ends before it has settled.`
  if (!atEnd && !first) return `No collision between balls by ${plainNumber(time)} s.`
  if (!atEnd && ball && !first?.balls.some(({ name }) => name === ball))
    return `${ball} takes no part in the first collision between balls.`
  return `${label} has no value.`
}
