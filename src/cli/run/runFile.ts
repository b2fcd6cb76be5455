import type { Experiment } from '../../experiment/experiment'
import type { Override } from '../../experiment/override'
import { COLLISION_HEADER, collisionRows } from '../../experiment/tables/collisions'
import { MOST_BALLS_SAMPLED, sampleHeader, sampleRow, sampleTimes } from '../../experiment/tables/samples'
import type { Collision } from '../../physics/collision'
import { createSimulation } from '../../physics/createSimulation'
import { advanceToStop, hasStopped } from '../../physics/stop'
import { magnitude } from '../../physics/vector'
import { Refusal } from '../refusal'
import { loadFile } from './loadFile'
import { openCsvFiles, Printer } from './outputs'
import { Progress } from './progress'
import { Report, stateAsJson } from './report'

export interface RunOptions {
  readonly until?: number
  readonly set?: Override[]
  readonly json?: boolean
  readonly samples?: string
  readonly every?: number
  readonly collisions?: string
}

/** The work between two writes. It bounds how much output waits in memory. */
const BUDGET = 5000
const MOST_SAMPLES = 1e9
/** A run that waits for a collision gives up after this many default durations. */
const PATIENCE = 1000

export async function runFile(file: string, options: RunOptions): Promise<void> {
  const { experiment, scene } = await loadFile(file, options.set)
  const usual = defaultDuration(experiment)
  const stop = options.until === undefined ? (experiment.stop ?? { time: usual }) : { time: options.until }
  const until = stop.time ?? PATIENCE * usual
  const times = readingTimes(until, (stop.time ?? usual) / 100, options)
  const [samples, collisions] = await openCsvFiles(file, [options.samples, options.collisions])
  const files = [samples, collisions].filter((csv) => csv !== undefined)

  const simulation = createSimulation(scene)
  const start = simulation.totals()
  const report = new Report(experiment)
  const printer = new Printer()
  const progress = new Progress(stop)
  const isListing = () => !options.json && !printer.isClosed

  function onCollision(collision: Collision): void {
    if (isListing()) {
      if (process.stdout.isTTY) progress.hide()
      printer.add(report.collision(collision))
    }
    if (collisions) for (const row of collisionRows(experiment, collision)) collisions.add(row)
  }

  if (isListing()) printer.add(report.heading(stop))
  collisions?.add(COLLISION_HEADER)
  samples?.add(sampleHeader(experiment))
  if (samples && experiment.balls.length > MOST_BALLS_SAMPLED) {
    console.error(`With over ${MOST_BALLS_SAMPLED} balls, the samples hold the totals and no single balls.`)
  }

  try {
    for (const time of times) {
      for (let isThere = false; !isThere;) {
        // With no listener, the engine makes no records and runs at full speed.
        const listener = isListing() || collisions ? onCollision : undefined
        isThere = advanceToStop(simulation, time, stop, { budget: BUDGET, onCollision: listener })
        if (isThere) samples?.add(sampleRow(simulation))
        for (const output of [printer, ...files]) await output.flush()
        // Files are still finished when the reader of the list has gone.
        if (printer.isClosed && files.length === 0) return
        progress.show(simulation)
      }
      if (hasStopped(simulation, stop)) break
    }
  } finally {
    progress.hide()
    for (const csv of files) await csv.close()
  }

  printer.add(options.json ? stateAsJson(experiment, simulation) : report.ledger(start, simulation))
  await printer.flush()
  if (simulation.jam) console.error(report.jam(simulation.jam))
  if (!hasStopped(simulation, stop)) {
    console.error(
      `Collision ${stop.collisions} between balls had not come by ${until} s. --until runs longer.`
    )
  }
}

function readingTimes(
  until: number,
  usualInterval: number,
  { samples, every }: RunOptions
): Iterable<number> {
  if (samples === undefined) {
    if (every !== undefined)
      throw new Refusal('--every sets the time between samples, so it needs --samples OUT.csv.')
    return [until]
  }
  if (every !== undefined && until / every > MOST_SAMPLES) {
    throw new Refusal(
      `--every ${every} would make over a billion samples. It must be at least ${until / MOST_SAMPLES}.`
    )
  }
  return sampleTimes(until, every ?? usualInterval)
}

/** 10 s, or the power of ten below it in which the fastest ball crosses the arena at most 1,000 times. */
function defaultDuration({ arena, balls }: Experiment): number {
  const fastest = balls.reduce((most, ball) => Math.max(most, magnitude(ball.velocity)), 0)
  const longest = (1000 * Math.max(arena.width, arena.height)) / fastest
  return Number(`1e${Math.min(1, Math.floor(Math.log10(longest)))}`)
}
