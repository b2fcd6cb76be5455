import { TURNING_SIZE, type Scene } from '../../physics/scene'
import type { Simulation } from '../../physics/simulation'
import type { Experiment } from '../experiment'
import { ENERGY_LINES, MOMENTUM_LINES, TERMS } from '../quantities/ledger'
import { toScene } from '../toScene'
import { xy, type Row } from './csv'
import { turningParts } from './turningParts'

/** Four columns for each of this many balls is about all that a spreadsheet opens. */
export const MOST_BALLS_SAMPLED = 4000

/** The totals that only some scenes have. They follow all the columns that every scene has. */
function extraTotals({ balls, table, pockets }: Scene) {
  const needed = { rotational: balls.inertia, friction: balls.friction ?? table, removed: pockets }
  return (['rotational', 'friction', 'removed'] as const).filter((key) => needed[key])
}

export function sampleHeader(experiment: Experiment): Row {
  const { balls } = experiment
  const scene = toScene(experiment)
  const extras = [
    ...turningParts(experiment).map(({ head }) => `${head} (rad/s)`),
    ...(scene.pockets ? ['pocketed at (s)'] : [])
  ]
  const sampled = balls.length <= MOST_BALLS_SAMPLED ? balls : []
  return [
    'time (s)',
    ...ENERGY_LINES.map(({ label }) => `${label} (J)`),
    ...MOMENTUM_LINES.flatMap(({ label }) => xy(label, 'kg m/s')),
    ...sampled.flatMap(({ name }) => [...xy(name, 'm'), `${name} vx (m/s)`, `${name} vy (m/s)`]),
    ...extraTotals(scene).map((key) => `${TERMS[key].label} (J)`),
    ...sampled.flatMap(({ name }) => extras.map((head) => `${name} ${head}`))
  ]
}

export function sampleRow(simulation: Simulation): Row {
  const totals = simulation.totals()
  const isSampled = simulation.scene.balls.count <= MOST_BALLS_SAMPLED
  return [
    simulation.time,
    ...ENERGY_LINES.map((line) => line.of(totals)),
    ...MOMENTUM_LINES.flatMap((line) => line.of(totals)),
    ...(isSampled ? simulation.readBalls() : []),
    ...extraTotals(simulation.scene).map((key) => totals[key]),
    ...(isSampled ? extraCells(simulation) : [])
  ]
}

function extraCells(simulation: Simulation): Row {
  const { balls, table, pockets } = simulation.scene
  const parts = turningParts({ physics: { spin: balls.inertia !== undefined }, table })
  const turning = simulation.readTurning()
  const dropped = new Map(simulation.pocketed().map(({ ball, time }) => [ball, time]))
  return Array.from({ length: balls.count }, (_, ball) => [
    ...parts.map(({ at }) => turning[TURNING_SIZE * ball + at]),
    ...(pockets ? [dropped.get(ball)] : [])
  ]).flat()
}

export const MOST_SAMPLES = 1e9

/** How many times `sampleTimes` gives. */
export const sampleCount = (until: number, every: number, from = 0): number =>
  Math.ceil((until - from) / every - 1e-9) + 1

/** From, from + every, from + 2 × every, …, and last of all `until`. */
export function* sampleTimes(until: number, every: number, from = 0): Generator<number> {
  for (let count = 0; count < sampleCount(until, every, from) - 1; count++) {
    // Rounded so that three tenths are 0.3, not 0.30000000000000004.
    yield Number((from + count * every).toPrecision(15))
  }
  yield until
}
