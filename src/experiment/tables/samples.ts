import { STATE_SIZE, TURNING_SIZE } from '../../physics/scene'
import type { Simulation } from '../../physics/simulation'
import type { Experiment } from '../experiment'
import { nameOf } from '../names'
import { ENERGY_LINES, ENERGY_TERMS, MOMENTUM_LINES } from '../quantities/ledger'
import { canMove } from '../setup/wall'
import { traitsOf } from '../traits'
import { xy, type Row } from './csv'
import { turningParts } from './turningParts'

/** Four columns for each of this many balls is about all that a spreadsheet opens. */
export const MOST_BALLS_SAMPLED = 4000

/** The totals that only some scenes have. They follow all the columns that every scene has. */
function extraTotals(experiment: Experiment) {
  const traits = traitsOf(experiment)
  return ENERGY_TERMS.filter(({ isExtra, needs }) => isExtra && needs && traits[needs])
}

const movingWalls = ({ walls }: Experiment) => [...walls.keys()].filter((index) => canMove(walls[index]))

const sampledLinks = <Item>(links: readonly Item[]) => (links.length <= MOST_BALLS_SAMPLED ? links : [])

export function sampleHeader(experiment: Experiment): Row {
  const { balls, pockets } = experiment
  const extras = [
    ...turningParts(experiment).map(({ head }) => `${head} (rad/s)`),
    ...(pockets.length > 0 ? ['pocketed at (s)'] : [])
  ]
  const sampled = balls.length <= MOST_BALLS_SAMPLED ? balls : []
  return [
    'time (s)',
    ...ENERGY_LINES.map(({ label }) => `${label} (J)`),
    ...MOMENTUM_LINES.flatMap(({ label }) => xy(label, 'kg m/s')),
    ...sampled.flatMap(({ name }) => [...xy(name, 'm'), `${name} vx (m/s)`, `${name} vy (m/s)`]),
    ...extraTotals(experiment).map(({ label }) => `${label} (J)`),
    ...sampled.flatMap(({ name }) => extras.map((head) => `${name} ${head}`)),
    ...movingWalls(experiment).flatMap((index) =>
      ['dx (m)', 'dy (m)', 'vx (m/s)', 'vy (m/s)'].map(
        (head) => `${nameOf(experiment, 'walls', index)} ${head}`
      )
    ),
    ...sampledLinks(experiment.links).flatMap((_, index) =>
      ['length (m)', 'tension (N)'].map((head) => `${nameOf(experiment, 'links', index)} ${head}`)
    )
  ]
}

export function sampleRow(experiment: Experiment, simulation: Simulation): Row {
  const totals = simulation.totals()
  const walls = simulation.readWalls()
  const isSampled = simulation.scene.balls.count <= MOST_BALLS_SAMPLED
  return [
    simulation.time,
    ...ENERGY_LINES.map((line) => line.of(totals)),
    ...MOMENTUM_LINES.flatMap((line) => line.of(totals)),
    ...(isSampled ? simulation.readBalls() : []),
    ...extraTotals(experiment).map((line) => line.of(totals)),
    ...(isSampled ? extraCells(experiment, simulation) : []),
    ...movingWalls(experiment).flatMap((index) => [
      ...walls.subarray(index * STATE_SIZE, (index + 1) * STATE_SIZE)
    ]),
    ...sampledLinks(simulation.readLinks()).flatMap(({ length, tension }) => [length, tension])
  ]
}

function extraCells(experiment: Experiment, simulation: Simulation): Row {
  const { balls, pockets } = experiment
  const parts = turningParts(experiment)
  const turning = simulation.readTurning()
  const dropped = new Map(simulation.pocketed().map(({ ball, time }) => [ball, time]))
  return balls.flatMap((_, ball) => [
    ...parts.map(({ at }) => turning[TURNING_SIZE * ball + at]),
    ...(pockets.length > 0 ? [dropped.get(ball)] : [])
  ])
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
