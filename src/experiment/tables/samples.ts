import type { Simulation } from '../../physics/simulation'
import type { Experiment } from '../experiment'
import { ENERGY_LINES, MOMENTUM_LINES } from '../quantities/ledger'
import { xy, type Row } from './csv'

/** Four columns for each of this many balls is about all that a spreadsheet opens. */
export const MOST_BALLS_SAMPLED = 4000

export function sampleHeader({ balls }: Experiment): Row {
  const sampled = balls.length <= MOST_BALLS_SAMPLED ? balls : []
  return [
    'time (s)',
    ...ENERGY_LINES.map(({ label }) => `${label} (J)`),
    ...MOMENTUM_LINES.flatMap(({ label }) => xy(label, 'kg m/s')),
    ...sampled.flatMap(({ name }) => [...xy(name, 'm'), `${name} vx (m/s)`, `${name} vy (m/s)`])
  ]
}

export function sampleRow(simulation: Simulation): Row {
  const totals = simulation.totals()
  return [
    simulation.time,
    ...ENERGY_LINES.map((line) => line.of(totals)),
    ...MOMENTUM_LINES.flatMap((line) => line.of(totals)),
    ...(simulation.scene.balls.count <= MOST_BALLS_SAMPLED ? simulation.readBalls() : [])
  ]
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
